// Loads and bundles plugins once. A module cannot be imported twice in one thread, so each save gets a new one.
import { parentPort, workerData } from 'node:worker_threads';
import { InputError } from '@peachgarden/engine';
import type { Catalog, Message } from '@peachgarden/engine';
import { Importer } from '../../plugins/importer.js';
import { loadPlugins } from '../../plugins/load-plugins.js';
import { bundle } from './bundle.js';

/** The module for the page, or what is wrong; either way, the files and folders whose change would matter. */
export type Bundled = { readonly files: readonly string[] } & (
  { readonly code: string } | { readonly problem: Message; readonly catalog?: Catalog }
);

async function build(specs: readonly string[]): Promise<Bundled> {
  const importer = new Importer();
  try {
    const loaded = await loadPlugins(specs, importer);
    const { code, files } = bundle(loaded);
    return { code, files: [...files, ...loaded.targets.flatMap(({ folder }) => folder ?? [])] };
  } catch (error) {
    const imported = [...importer.sources.values()].flatMap(({ imports }) => imports.flatMap(({ path }) => path ?? []));
    const files = [...importer.sources.keys(), ...imported, ...importer.missing];
    if (error instanceof InputError) return { files, problem: error.detail, catalog: error.catalog };
    return { files, problem: { key: 'cli.error.unexpected', params: { reason: String(error) } } };
  }
}

parentPort?.postMessage(await build(workerData as string[]));
