// Loads and bundles plugins once. A module cannot be imported twice in one thread, so each save gets a new one.
import { parentPort, workerData } from 'node:worker_threads';
import { bundlePack } from '@peachgarden/authoring/bundle';
import { InputError } from '@peachgarden/engine';
import type { Catalog, Message } from '@peachgarden/engine';
import * as esbuild from 'esbuild';
import { nodeLoader } from '../../plugins/loader.js';

/** The module for the page, or what is wrong; either way, the files and folders whose change would matter. */
export type Bundled = { readonly files: readonly string[] } & (
  { readonly code: string } | { readonly problem: Message; readonly catalog?: Catalog }
);

async function build(specs: readonly string[]): Promise<Bundled> {
  const files: string[] = [];
  const loader = nodeLoader((path) => void files.push(path));
  try {
    const loaded = await loader.load(specs);
    files.push(...loaded.targets.flatMap(({ folder }) => folder ?? []));
    return { files, code: await bundlePack(esbuild.build, loader, loaded) };
  } catch (error) {
    if (error instanceof InputError) return { files, problem: error.detail, catalog: error.catalog };
    return { files, problem: { key: 'cli.error.unexpected', params: { reason: String(error) } } };
  } finally {
    await esbuild.stop();
  }
}

parentPort?.postMessage(await build(workerData as string[]));
