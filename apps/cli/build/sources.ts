// `peachgarden new` copies the tutorial's files and the built-in plugins' sources, so the package has to carry them.
import { readFileSync, readdirSync } from 'node:fs';
import type { Rolldown } from 'tsdown';

const ROOT = new URL('../../../', import.meta.url);
const FOLDERS = ['examples/tutorial', 'packages/ai/src', 'packages/boards/src', 'packages/cards/src'];
const LEFT_OUT = /^packages\/(.*\.(test|fixture)\.ts$|cards\/src\/(testing|lessons)\/)/;

/** Writes `sources.json`: the text of each file, by its path in the repository. */
export const shipSources: Rolldown.Plugin = {
  name: 'ship-sources',
  generateBundle() {
    const paths = FOLDERS.flatMap((folder) =>
      readdirSync(new URL(folder, ROOT), { recursive: true, encoding: 'utf8' }).map(
        (path) => `${folder}/${path.replaceAll('\\', '/')}`,
      ),
    );
    const files = paths
      .filter((path) => /\.(ts|json)$/.test(path) && !LEFT_OUT.test(path))
      .sort()
      .map((path) => [path, readFileSync(new URL(path, ROOT), 'utf8').replaceAll('\r\n', '\n')]);
    this.emitFile({ type: 'asset', fileName: 'sources.json', source: JSON.stringify(Object.fromEntries(files)) });
  },
};
