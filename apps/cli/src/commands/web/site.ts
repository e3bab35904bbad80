import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Failure, systemCause } from '../../frame/errors.js';
import { writeAtomically } from '../../frame/files.js';

/** Every file of a site, by its path. The server answers from this alone, so it can reach nothing else on the disk. */
export type Site = ReadonlyMap<string, string | Uint8Array>;

/** What a site holds beyond the built-in one. */
export interface Additions {
  /** Packs built for the page, by path. */
  readonly packs: ReadonlyMap<string, string>;
  /** Checked ids of cards that start in the first seat's hand. */
  readonly give: readonly string[];
  /** The page reloads when the server says so. */
  readonly live: boolean;
}

/** The path of the stream on which the server names the edition of the site that it now has. */
export const CHANGES = 'changes';

const MARK = '<pg-site';

/** The page compares editions, so a save that comes while it is loading is not missed. */
const reloader = (edition: string): string =>
  `new EventSource('${CHANGES}').onmessage = ({ data }) => data === '${edition}' || location.reload();\n`;

/** The built site, with any packs named in its own markup. */
export function assemble({ packs, give, live }: Additions): Site {
  const folder = new URL('./site/', import.meta.url);
  const site = new Map<string, string | Uint8Array>(
    readdirSync(folder).map((name) => [name, readFileSync(new URL(name, folder))]),
  );
  const attribute = (name: string, values: readonly string[]): string =>
    values.length ? ` ${name}="${values.join()}"` : '';
  const page = String(site.get('index.html'))
    .replace(MARK, MARK + attribute('plugins', [...packs.keys()]) + attribute('give', give))
    .replace('</head>', `${live ? '<script type="module" src="reload.js"></script>' : ''}</head>`);
  for (const [path, code] of packs) site.set(path, code);
  const edition = randomUUID();
  if (live) site.set('reload.js', reloader(edition)).set(CHANGES, `data: ${edition}\n\n`);
  return site.set('index.html', page);
}

/** Writes a site into a folder. It replaces an earlier one, and refuses to replace anything else. */
export function publish(site: Site, folder: string): void {
  try {
    const page = join(folder, 'index.html');
    const ours = existsSync(page) && readFileSync(page, 'utf8').includes(MARK);
    const taken = ours ? undefined : [...site.keys()].map((path) => join(folder, path)).find(existsSync);
    if (taken) throw new Failure('web.error.occupied', { path: taken });
    // The page goes first, since it is what marks the folder as ours if the rest is interrupted.
    for (const path of new Set(['index.html', ...site.keys()])) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeAtomically(join(folder, path), site.get(path) ?? '');
    }
  } catch (error) {
    throw error instanceof Failure
      ? error
      : new Failure('cli.error.write', { path: folder, cause: systemCause(error) });
  }
}
