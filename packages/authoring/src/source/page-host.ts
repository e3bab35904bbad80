import type { Node } from '@babel/types';
import MagicString from 'magic-string';
import { transform } from 'sucrase';
import { inlined } from './inlined.js';
import type { Host } from './loader.js';
import { nameOf } from './source.js';
import type { Source, Sources } from './source.js';

const LOOPS = ['ForStatement', 'ForInStatement', 'ForOfStatement', 'WhileStatement', 'DoWhileStatement'] as const;
/** How many turns of loops pass between looks at the clock, and how many milliseconds between reports. */
const REPORT = { turns: 64, ms: 250 };
/** Taken before `check` lays its traps on the clock. */
const { now } = Date;

type Module = (exports: object, require: (name: string) => unknown, turn: (line: number) => void) => Promise<void>;

/** The decorators of a class and of its constructor's parameters are only functions, and can be called after it. */
function callDecorators(source: Source, code: MagicString): void {
  const textOf = ({ start, end }: Node): string => source.text.slice(start ?? 0, end ?? 0);
  for (const owner of source.all('ClassDeclaration')) {
    const name = nameOf(owner.id);
    const made = owner.body.body.find((member) => member.type === 'ClassMethod' && member.kind === 'constructor');
    const parameters = made?.type === 'ClassMethod' ? made.params : [];
    for (const [index, node] of [...parameters, owner].entries()) {
      for (const decorator of ('decorators' in node && node.decorators) || []) {
        const given = node === owner ? name : `${name}, undefined, ${index}`;
        code.overwrite(decorator.start ?? 0, decorator.end ?? 0, textOf(decorator).replace(/./g, ''));
        code.appendLeft(owner.end ?? 0, `;(${textOf(decorator.expression)})(${given});`);
      }
    }
  }
}

/** A module as a function. Every line stays where it was, so a stack needs no map. */
function compile(source: Source): Module {
  const code = new MagicString(source.text);
  callDecorators(source, code);
  for (const { start, end, meta } of source.all('MetaProperty'))
    if (meta.name === 'import') code.overwrite(start ?? 0, end ?? 0, `({ url: 'file://${source.path}' })`);
  for (const { body, loc } of LOOPS.flatMap((type) => source.all(type)))
    code.appendLeft(body.start ?? 0, `{ $turn(${loc?.start.line});`).appendLeft(body.end ?? 0, '}');
  const plain = transform(String(code), { transforms: ['typescript', 'imports'], disableESTransforms: true }).code;
  return (0, eval)(`(async function (exports, require, $turn) {${plain}\n})\n//# sourceURL=${source.path}`) as Module;
}

/**
 * Loads plugins where there is no Node, from `filesInMemory`. It runs them with all the rights of its thread, and needs
 * `eval`. No stack can be read from a worker that is stuck, so `looping` is told now and then which loop is turning.
 */
export function pageHost(given: Pick<Host, 'files' | 'api' | 'builtins'>, looping?: (where: string) => void): Host {
  const { files, api } = given;
  const modules = new Map<string, object>();
  let [turns, reported] = [0, now()];
  const run = async (path: string, sources: Sources): Promise<object | undefined> => {
    const source = sources.get(path);
    if (!source || modules.has(path)) return modules.get(path);
    const exports = {};
    modules.set(path, exports);
    const imported = new Map<string, object | undefined>();
    for (const { specifier, path: file } of source.imports)
      imported.set(specifier, await (file ? run(file, sources) : Promise.resolve(api.get(specifier)?.())));
    const require = (name: string): object => {
      const module = imported.get(name);
      if (!module) throw new Error(`Cannot find module '${name}'`);
      return module;
    };
    await compile(source)(exports, require, (line) => {
      if (++turns % REPORT.turns || now() - reported < REPORT.ms) return;
      reported = now();
      looping?.(`${source.name}:${line}`);
    });
    return exports;
  };
  return {
    ...given,
    folders: ['/'],
    url: (path) => inlined(files.read(path)),
    run,
    trace: (stack) => stack.replace(/^file:\/\//, ''),
  };
}
