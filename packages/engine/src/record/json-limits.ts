/**
 * The most values, objects and lists that a JSON file may hold. Parsing takes some twenty times the size of a file of
 * tiny values, so a limit on bytes does not bound memory. 64 MB of real choices and events stays below this.
 */
export const MAX_JSON_VALUES = 8_000_000;

/** What a JSON text would take to parse, found without parsing it. */
export interface JsonSize {
  /** Objects and lists count once for themselves, and once more as a value of another. */
  readonly values: number;
  readonly nesting: number;
  /** Whether the text stops with brackets open. */
  readonly open: boolean;
}

/** Measures a JSON text in one pass, with no allocation. */
export function measureJson(text: string): JsonSize {
  let [values, depth, nesting, quoted] = [0, 0, 0, false];
  for (let index = 0; index < text.length; index++) {
    const char = text[index];
    if (char === '"') quoted = !quoted;
    else if (quoted) index += char === '\\' ? 1 : 0;
    else if (char === ',') values++;
    else if (char === '}' || char === ']') depth--;
    else if (char === '{' || char === '[') {
      values++;
      nesting = Math.max(nesting, ++depth);
    }
  }
  return { values, nesting, open: depth > 0 };
}
