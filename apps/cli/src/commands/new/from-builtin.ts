import { posix } from 'node:path';
import { InputError } from '@peachgarden/engine';
import type { Card, Player, Plugin, PluginType } from '@peachgarden/engine';
import { copyTest } from './copy-test.js';
import { identifierOf, titleOf } from './draft.js';
import type { Draft } from './draft.js';
import { shippedSources } from './shipped-sources.js';

const SPECIFIER = /(?<=from ')[^']+(?=')/g;
const PUBLIC: Readonly<Record<string, string>> = {
  '@peachgarden/kingdoms': 'peachgarden/cards',
  '@peachgarden/engine': 'peachgarden',
};
const DEFINES: Readonly<Record<PluginType, RegExp>> = {
  card: /defineCard\(/,
  player: /definePlayer\(/,
  opponent: /defineOpponent\(/,
  game: /define(Game|Mode)\(|implements Game/,
};

/** The file that an import in a shipped file names, if that is shipped too. */
function neighbour(path: string, specifier: string): string | undefined {
  const target = posix.join(posix.dirname(path), specifier).replace(/\.js$/, '.ts');
  return specifier.startsWith('.') && target in shippedSources() ? target : undefined;
}

/** A file, followed by all that it imports from beside it. */
function closure(main: string): string[] {
  const paths = new Set([main]);
  for (const path of paths) {
    for (const specifier of shippedSources()[path]?.match(SPECIFIER) ?? [])
      paths.add(neighbour(path, specifier) ?? path);
  }
  return [...paths];
}

function withPublicImports(path: string): string {
  return (shippedSources()[path] as string).replace(SPECIFIER, (specifier) =>
    neighbour(path, specifier) ? specifier : (PUBLIC[specifier] ?? specifier),
  );
}

function mainFile(type: PluginType, id: string): string {
  const candidates = Object.entries(shippedSources()).filter(
    ([path, code]) => path.startsWith('packages/') && DEFINES[type].test(code),
  );
  const [path] =
    candidates.find(([, code]) => new RegExp(`^  (id:|readonly id =) '${id}'`, 'm').test(code)) ??
    candidates.find(([, code]) => new RegExp(`\\(\\s*'${id}',`).test(code)) ??
    [];
  if (!path) throw new InputError('new.error.source', { id });
  return path;
}

/** A copy joins every deck, so its copies become one plain list. A basic card keeps answering to its original's id. */
function reviseCard(code: string, { id, kind, copies = [] }: Card): string {
  const [list = []] = (Array.isArray(copies) ? [copies] : Object.values(copies)) as (readonly string[])[];
  const few = list.slice(0, 4).map((copy) => `'${copy}'`);
  const plain = code.replace(/^( {2}\/\/ prettier-ignore\n)? {2}copies: \{[^}]*\}/m, `  copies: [${few.join(', ')}]`);
  if (kind !== 'basic') return plain;
  return plain.includes('  traits: [')
    ? plain.replace('  traits: [', `  traits: ['${id}', `)
    : plain.replace("  kind: 'basic',\n", `$&  traits: ['${id}'],\n`);
}

/** Gives the plugin its new id and name, and a new id to each of its skills, marks and piles. */
function reviseMain(code: string, type: PluginType, original: Plugin, id: string): string {
  const refersToItself = type === 'opponent' || (type === 'card' && (original as Card).kind !== 'basic');
  const own = new RegExp(`${refersToItself ? '' : '(?<=\\bid(?::| =) )'}'${original.id}'`, 'g');
  const revised = code
    .replace(/(?<=\bid: ')[\w-]+/g, (part) => (part === original.id || type === 'game' ? part : `${id}-${part}`))
    .replace(own, `'${id}'`);
  if (type === 'card') return reviseCard(revised, original as Card);
  // A general that is never offered would be silently missing.
  return (original as Player & { reserved?: boolean }).reserved
    ? revised.replace(/^ {2}reserved: true,\n/m, '')
    : revised;
}

/** Replaces the plugin's own names. They come last in a file, after those of its skills and marks. */
function renamed(code: string, { text }: Plugin, id: string): string {
  return Object.values(text).reduce((result, { name }) => {
    const at = result.lastIndexOf(`name: '${name}'`);
    return at < 0 ? result : `${result.slice(0, at)}name: '${titleOf(id)}'${result.slice(at + name.length + 8)}`;
  }, code);
}

/** A built-in plugin's source under another name: one file if it is one, and otherwise a folder with an index. */
export function fromBuiltin(type: PluginType, id: string, original: Plugin): Draft {
  const main = mainFile(type, original.id);
  const paths = closure(main);
  const code = reviseMain(withPublicImports(main), type, original, id);
  const [, exported = '', isList] =
    /^export const (\w+) = define(?:Card|Player|Opponent|Game|Mode)\(/m.exec(code) ??
    /^export class (\w+) implements Game/m.exec(code) ??
    /^export const (\w+): readonly \w+(\[\])/m.exec(code) ??
    [];
  const identifier = identifierOf(id, type, `${code} expect test scenario registry series`);
  const draft = { type, id, identifier };

  if (paths.length === 1) {
    const whole = renamed(code, original, id).replace(`export const ${exported} =`, `export const ${identifier} =`);
    const files = { [`${id}.ts`]: whole, [`${id}.test.ts`]: copyTest(draft, original, `./${id}.js`) };
    return { ...draft, entry: `${id}.ts`, files };
  }
  let root = posix.dirname(main);
  while (!paths.every((path) => path.startsWith(`${root}/`))) root = posix.dirname(root);
  const source = `./${posix.relative(root, main).replace(/\.ts$/, '.js')}`;
  const index = isList
    ? `import { ${exported} } from '${source}';\n\nexport const ${identifier} = ${exported}.find(({ id }) => id === '${id}')!;\n`
    : `export { ${exported} as ${identifier} } from '${source}';\n`;
  const copied = paths.map((path): [string, string] => [
    `${id}/${posix.relative(root, path)}`,
    renamed(path === main ? code : withPublicImports(path), original, id),
  ]);
  const files = {
    ...Object.fromEntries(copied),
    [`${id}/index.ts`]: index,
    [`${id}/index.test.ts`]: copyTest(draft, original, './index.js'),
  };
  return { ...draft, entry: `${id}/index.ts`, files };
}
