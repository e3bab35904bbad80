// The manifest is committed, and this keeps it true. After changing an element, run `vitest run --update` here.
import { readFileSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';

const SCRIPT = 'apps/cli/dist/site/peach-garden.js';

interface Member {
  readonly name: string;
  readonly description?: string;
  readonly privacy?: string;
  readonly static?: boolean;
}
interface Declaration extends Member {
  readonly tagName?: string;
  readonly members?: readonly Member[];
  readonly events?: readonly Member[];
}
interface Analyzer {
  create(input: { modules: unknown[]; plugins: unknown[] }): { modules: { declarations: Declaration[] }[] };
  ts: { createSourceFile(name: string, text: string, target: number, parents: boolean): unknown };
  litPlugin(): unknown[];
}

/** The analyzer brings its own TypeScript, and has no types for its plugins. */
function load(path: string): Promise<Analyzer> {
  return import(
    pathToFileURL(createRequire(import.meta.url).resolve(`@custom-elements-manifest/analyzer/${path}`)).href
  ) as Promise<Analyzer>;
}

async function publicElements(): Promise<Declaration[]> {
  const [analyzer, lit] = await Promise.all([load('index.js'), load('src/features/framework-plugins/lit/lit.js')]);
  const folder = new URL('../src/elements/', import.meta.url);
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /(?<!test)\.ts$/.test(name),
  );
  const modules = files
    .sort()
    .map((name) => analyzer.ts.createSourceFile(name, readFileSync(new URL(name, folder), 'utf8'), 99, true));
  const declarations = analyzer
    .create({ modules, plugins: lit.litPlugin() })
    .modules.flatMap((module) => module.declarations);
  const documented = ({ name, description, privacy, static: shared }: Member): boolean =>
    Boolean(name && description && !privacy && !shared);
  return declarations
    .filter(({ tagName }) => tagName)
    .map((element) => ({
      ...element,
      members: element.members?.filter(documented),
      events: element.events?.filter(documented),
    }));
}

it('has a custom-elements manifest that describes every exported element as it is', async () => {
  const declarations = await publicElements();
  const exported = [
    ...readFileSync(new URL('../src/index.ts', import.meta.url), 'utf8').matchAll(/export \{ (\w+Element) \}/g),
  ];
  expect(declarations.map(({ name }) => name).sort()).toEqual(exported.map(([, name]) => name).sort());

  const exports = declarations.flatMap(({ name, tagName }) => [
    { kind: 'js', name, declaration: { name, module: SCRIPT } },
    { kind: 'custom-element-definition', name: tagName, declaration: { name, module: SCRIPT } },
  ]);
  const manifest = {
    schemaVersion: '1.0.0',
    modules: [{ kind: 'javascript-module', path: SCRIPT, declarations, exports }],
  };
  // The base classes are not exported, so what they give is listed as each element's own.
  const text = JSON.stringify(
    manifest,
    (key, value: unknown) => (['inheritedFrom', 'superclass'].includes(key) ? undefined : value),
    2,
  );
  await expect(`${text}\n`).toMatchFileSnapshot('../custom-elements.json');
});
