import { safeText } from '@peachgarden/engine';
import Papa from 'papaparse';
import { writeOutput } from '../frame/outputs.js';

/** What a spreadsheet would take for a formula, also after spaces and in full-width forms. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

/** A row by column name. Columns that it lacks stay empty. */
export type CsvRow = Readonly<Record<string, string | number | boolean | undefined>>;

/** Writes rows for a spreadsheet. Text stays text, and the byte order mark makes Excel read Chinese names. */
export function writeCsv(path: string, rows: readonly CsvRow[]): void {
  const fields = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  const tidy = (value: CsvRow[string]): CsvRow[string] => {
    if (typeof value === 'string') return safeText(value);
    return typeof value === 'number' && !Number.isInteger(value) ? Number(value.toFixed(6)) : value;
  };
  const data = rows.map((row) => fields.map((field) => tidy(row[field])));
  writeOutput(path, `\ufeff${Papa.unparse({ fields: fields.map(safeText), data }, { escapeFormulae: FORMULA })}\r\n`);
}
