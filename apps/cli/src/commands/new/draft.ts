import { parse } from '@babel/parser';
import type { PluginType } from '@peachgarden/engine';

/** Files to write, by their paths. */
export type Files = Readonly<Record<string, string>>;

/** A new plugin, in TypeScript. */
export interface Draft {
  readonly type: PluginType;
  readonly id: string;
  /** The name under which it is exported. */
  readonly identifier: string;
  /** The file that exports it. */
  readonly entry: string;
  readonly files: Files;
}

/** `fire-trap` as `Fire Trap`. */
export function titleOf(id: string): string {
  return id.replace(/(^|-)(.)/g, (_, gap: string, first: string) => (gap ? ' ' : '') + first.toUpperCase());
}

/** `fire-trap` as `fireTrap`, or as `fireTrapCard` if the language or the code around it has that name already. */
export function identifierOf(id: string, type: string, code: string): string {
  const camel = id.replace(/-(.)/g, (_, first: string) => first.toUpperCase());
  if (/^\d/.test(camel)) return type + camel;
  const bare = code.replace(/\/\*[^]*?\*\/|\/\/.*|'[^'\n]*'/g, '');
  try {
    parse(`const ${camel} = 0;`, { sourceType: 'module' });
    if (!new RegExp(`(?<![\\w.])${camel}\\b`).test(bare)) return camel;
  } catch {
    // It is a reserved word.
  }
  return camel + titleOf(type);
}
