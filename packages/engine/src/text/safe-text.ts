// Control characters start escape sequences or move the cursor; the rest reorder or break the line that they are in.
// eslint-disable-next-line no-control-regex
const UNSAFE = /[\u0000-\u001f\u007f-\u009f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;

/** Text as one line that a terminal, page or spreadsheet will only show. What would act on it becomes U+FFFD, and a line break a space. */
export function safeText(text: string): string {
  return text.replace(UNSAFE, (char) => ('\t\n\r'.includes(char) ? ' ' : '\ufffd'));
}

/** JSON that parses to the same value, with everything that could act on a terminal written as an escape. */
export function safeJson(value: unknown): string {
  return JSON.stringify(value, undefined, 2).replace(UNSAFE, (char) =>
    char === '\n' ? char : `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
