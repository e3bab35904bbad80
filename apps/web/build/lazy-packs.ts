import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createServer } from 'vite';
import type { Plugin } from 'vite';
import type * as Described from './manifest.js';

const MANIFEST = 'virtual:manifest';
const LIBRARY = 'virtual:data/library';
const NAMES = 'virtual:data/names';
const FACES = '/src/art/first-faces.ts';
const FIRST_TEXT = '/src/text/first.ts';
const TEXT = 'virtual:text/';
const PACK = 'virtual:pack/';
const list = fileURLToPath(new URL('../../../packages/packs/src/index.ts', import.meta.url));

/** The source of the manifest, of the library, of the first faces and text, and of one module for each pack in the list that both apps share. */
async function generate(publish: (name: string, svg: string) => string): Promise<Map<string, string>> {
  const server = await createServer({
    configFile: false,
    logLevel: 'error',
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
  });
  try {
    const described = fileURLToPath(new URL('./manifest.ts', import.meta.url));
    const { builtinPacks, firstFaces, firstText, library, manifest } = (await server.ssrLoadModule(
      described,
    )) as typeof Described;
    const modules = new Map([
      [LIBRARY, `export default ${JSON.stringify(library)};`],
      [NAMES, `export default ${JSON.stringify(await manifest.names())};`],
    ]);
    const faces = firstFaces.map(({ name, svg }) => `${JSON.stringify(name)}: ${publish(name, svg)}`);
    modules.set(FACES, `export const firstFaces = {${faces.join()}};`);
    const languages = Object.entries(firstText).map(([locale, text]) => {
      modules.set(TEXT + locale, `export default ${JSON.stringify(text)};`);
      return `'${locale}': () => import('${TEXT}${locale}')`;
    });
    modules.set(
      FIRST_TEXT,
      `export const fetchText = async (locale) => (await {${languages.join()}}[locale]()).default;`,
    );
    for (const [, specifier = ''] of readFileSync(list, 'utf8').matchAll(/ from '([^']+)'/g)) {
      const file = (await server.environments.ssr.pluginContainer.resolveId(specifier, list))?.id ?? specifier;
      for (const [name, value] of Object.entries(await server.ssrLoadModule(file))) {
        const pack = builtinPacks.find((each) => each === value);
        if (pack) modules.set(PACK + pack.id, `export { ${name} as default } from ${JSON.stringify(file)};`);
      }
    }
    const loaders = builtinPacks.map(({ id }) => {
      if (!modules.has(PACK + id)) throw new Error(`The pack "${id}" must be imported into ${list}, not made there.`);
      return `() => import(${JSON.stringify(PACK + id)})`;
    });
    return modules.set(
      MANIFEST,
      `export const manifest = { home: ${JSON.stringify(manifest.home)}, packs: ${JSON.stringify(manifest.packs)}, names: async () => (await import('${NAMES}')).default };\nexport const loaders = [${loaders.join()}];`,
    );
  } finally {
    await server.close();
  }
}

/** Turns the one list of built-in packs into chunks that load on demand, with a manifest that says when. */
export function lazyPacks(): Plugin {
  let modules: Promise<Map<string, string>> | undefined;
  return {
    name: 'lazy-packs',
    resolveId: (id) =>
      [MANIFEST, LIBRARY, NAMES, PACK, TEXT].some((start) => id.startsWith(start)) ? `\0${id}` : undefined,
    async load(id) {
      const publish = (name: string, source: string): string => {
        this.emitFile({ type: 'asset', fileName: `${name}.svg`, source });
        // Beside the script, wherever that is served from, in the form that other people's bundlers recognise.
        return `new URL(/* @vite-ignore */ './${name}.svg', import.meta.url).href`;
      };
      const name = id.startsWith('\0virtual:') ? id.slice(1) : [FACES, FIRST_TEXT].find((file) => id.endsWith(file));
      return name ? (await (modules ??= generate(publish))).get(name) : undefined;
    },
  };
}
