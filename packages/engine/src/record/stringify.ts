import type { MatchRecord } from './format.js';

/** A record as the text of a file: JSON, with one choice or event to a line. */
export function stringifyRecord(record: MatchRecord): string {
  const fields = Object.entries(record)
    .filter(([, value]) => value !== undefined)
    .map(([field, value]: [string, unknown]) => {
      const long = (field === 'choices' || field === 'events') && Array.isArray(value) && value.length > 0;
      const text = long
        ? `[\n${value.map((item) => `    ${JSON.stringify(item)}`).join(',\n')}\n  ]`
        : JSON.stringify(value);
      return `  ${JSON.stringify(field)}: ${text}`;
    });
  return `{\n${fields.join(',\n')}\n}\n`;
}
