import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { normalizePath, parseSync } from 'vite';
import type { Plugin } from 'vite';
import type { Part } from '../src/worker/packs.js';

interface Modules {
  readonly files: readonly string[];
  /** The only importers that get stand-ins. By default, all but the files themselves. */
  readonly by?: readonly string[];
}

const PACKAGES = normalizePath(fileURLToPath(new URL('../../../packages/', import.meta.url)));

function filesIn(folder: string, names: string): string[] {
  const files = names.split(' ').map((name) => `${PACKAGES}${folder}/${name}${name.includes('.') ? '' : '.ts'}`);
  for (const file of files) if (!existsSync(file)) throw new Error(`${file} is listed as deferred, and is gone.`);
  return files;
}

/**
 * The modules that the built-in worker starts without. Their importers get stand-ins, which are bound to the real
 * exports when the worker asks for that part. Until then a function throws, and data is empty.
 */
const PARTS: Record<Part | 'text', Modules> = {
  bots: {
    files: filesIn(
      'ai/src',
      'solve search/deepen search/tree search/information-tree strategist/strategy learned/weights',
    ),
    by: filesIn('ai/src', 'index levels mcts minimax strategist/opponent'),
  },
  // What only skills, other cards, other modes and searches call.
  rules: {
    files: [
      ...filesIn('kingdoms/src/abilities', 'ability listing triggers'),
      ...filesIn('kingdoms/src/modes', 'choose-line-ups draft generals line-up'),
      ...filesIn('kingdoms/src/position', 'audit evaluate features redeal'),
      ...filesIn(
        'kingdoms/src/prompts',
        'conversion-form option-prompt situation skill-question spec-form spec-prompt',
      ),
      ...filesIn('kingdoms/src/rules', 'asking claim forms handling judgement laying leaving marks point-duel skills'),
      ...filesIn('cards/src/modes/duel', 'weights.json'),
    ],
  },
  errors: { files: filesIn('engine/src/text', 'messages') },
  // The worker never asks for this part: the page has its text, in one language at a time.
  text: {
    files: [
      ...filesIn('kingdoms/src/log', 'messages'),
      ...filesIn('cards/src/modes/duel', 'text'),
      ...filesIn('ai/src/coach', 'messages'),
    ],
  },
};

const LOADERS = 'virtual:parts';
const PART = 'virtual:part/';
const STAND_IN = '\0stand-in:';
const EARLY = '\0stand-in';

interface Node {
  readonly type: string;
  readonly id?: { readonly name: string };
  readonly init?: Node;
  readonly declaration?: Node;
  readonly declarations?: readonly Node[];
}

const isData = (file: string): boolean => /(messages\.ts|text\.ts|\.json)$/.test(file);

/** What a file exports that can be stood in for. To import anything else from it fails the build. */
function namesIn(file: string): string[] {
  if (file.endsWith('.json')) return ['default'];
  return (parseSync(file, readFileSync(file, 'utf8')).program.body as readonly Node[])
    .flatMap(({ type, declaration }) => (type === 'ExportNamedDeclaration' && declaration) || [])
    .flatMap((declaration) => declaration.declarations ?? declaration)
    .filter(({ type, init }) =>
      isData(file) ? init : /^(Function|Class)Declaration|^ArrowFunction/.test(init?.type ?? type),
    )
    .flatMap(({ id }) => id?.name ?? []);
}

/** Data is filled in place, since a game may have kept hold of it. */
function standIn(file: string): string {
  const names = namesIn(file);
  const bind = (name: string): string => (isData(file) ? `Object.assign(_${name}, $${name});` : `_${name} = $${name};`);
  return `import early from ${JSON.stringify(EARLY)};
${names.map((name) => `let _${name} = ${isData(file) ? '{}' : 'early'}; export { _${name} as ${name} };`).join('\n')}
export function bind(${names.map((name) => `$${name}`).join()}) { ${names.map(bind).join('')} }`;
}

function binder(part: Part): string {
  const lines = PARTS[part].files.map((file, index) => {
    const real = namesIn(file).map((name) => `real${index}.${name}`);
    return `import * as real${index} from ${JSON.stringify(file)};
import { bind as bind${index} } from ${JSON.stringify(`${STAND_IN}${file}.js`)};
bind${index}(${real.join()});`;
  });
  return lines.join('\n');
}

/** Keeps what a first move does not need out of the worker's first files. The sources, and so Node, stay synchronous. */
export function deferred(): Plugin {
  return {
    name: 'deferred',
    enforce: 'pre',
    async resolveId(id, importer) {
      if (id === LOADERS || id.startsWith(PART)) return `\0${id}`;
      if (id.startsWith(EARLY)) return id;
      if (!id.startsWith('.') || !importer?.startsWith(PACKAGES)) return undefined;
      const file = (await this.resolve(id, importer))?.id ?? '';
      const modules = Object.values(PARTS).find(({ files }) => files.includes(file));
      const replaced = modules && (modules.by?.includes(importer) ?? !modules.files.includes(importer));
      return replaced ? `${STAND_IN}${file}.js` : undefined;
    },
    load(id) {
      if (id === EARLY) return `export default function () { throw new Error('Code was run before it was fetched.'); }`;
      if (id.startsWith(`\0${PART}`)) return binder(id.slice(PART.length + 1) as Part);
      if (id === `\0${LOADERS}`) {
        const parts = Object.keys(PARTS).filter((part) => part !== 'text');
        return `export const parts = {${parts.map((part) => `${part}: () => import('${PART}${part}')`).join()}};`;
      }
      const file = id.startsWith(STAND_IN) && id.slice(STAND_IN.length, -'.js'.length);
      return file ? standIn(file) : undefined;
    },
  };
}
