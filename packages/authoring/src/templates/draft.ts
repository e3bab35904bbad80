import { parse } from '@babel/parser';
import type { Node } from '@babel/types';
import type { PluginType } from '@peachgarden/engine';
import MagicString from 'magic-string';
import { filesInMemory } from '../source/files.js';
import { Source } from '../source/source.js';

/** The text of some files, by their paths. */
export type Texts = Readonly<Record<string, string>>;

/** A mode is a game on the Three Kingdoms rules. */
export const pluginType = (type: PluginType | 'mode'): PluginType => (type === 'mode' ? 'game' : type);

/** A new plugin, in TypeScript. */
export interface Draft {
  readonly type: PluginType;
  readonly id: string;
  /** The name under which it is exported. */
  readonly identifier: string;
  /** The file that exports it. */
  readonly entry: string;
  readonly files: Texts;
}

/** A parsed file whose parts can be replaced, with its layout and comments kept. */
export class Revision extends Source {
  readonly code = new MagicString(this.text);

  constructor(texts: Texts, path: string) {
    super(filesInMemory(texts), path.replace(/^\/?/, '/'));
  }

  replace({ start, end }: Pick<Node, 'start' | 'end'>, text: string): void {
    this.code.overwrite(start ?? 0, end ?? 0, text);
  }
}

/** `fire-trap` as `Fire Trap`. */
export function titleOf(id: string): string {
  return id.replace(/(^|-)(.)/g, (_, gap: string, first: string) => (gap ? ' ' : '') + first.toUpperCase());
}

/** `fire-trap` as `fireTrap`, or as `fireTrapCard` if the language or the code around it has that name already. */
export function identifierOf(id: string, type: string, taken: (name: string) => unknown): string {
  const camel = id.replace(/-(.)/g, (_, first: string) => first.toUpperCase());
  if (/^\d/.test(camel)) return type + camel;
  try {
    parse(`const ${camel} = 0;`, { sourceType: 'module' });
    if (!taken(camel)) return camel;
  } catch {
    // It is a reserved word.
  }
  return camel + titleOf(type);
}
