import { randomUUID } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';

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
  /** The edition of a server that has rooms. */
  readonly rooms: string;
}

const MARK = '<pg-site';

/**
 * The page asks which edition the server has, so a save that comes while it is loading is not missed. It holds no
 * connection open, since a browser gives all the tabs of one server only six.
 */
const RELOADER = `const edition = new URL(import.meta.url).search.slice(1);
const check = async () => {
  const latest = await fetch('edition', { cache: 'no-store' }).then((reply) => reply.ok && reply.text()).catch(() => false);
  if (latest && latest !== edition) location.reload();
  else setTimeout(check, latest ? 600 : 3000);
};
check();
`;

/** The built site, with any packs named in its own markup. */
export function assemble({ packs = new Map(), give = [], live, rooms }: Partial<Additions>): Site {
  const folder = new URL('./site/', import.meta.url);
  const site = new Map<string, string | Uint8Array>(
    readdirSync(folder).map((name) => [name, readFileSync(new URL(name, folder))]),
  );
  const attribute = (name: string, values: readonly string[]): string =>
    values.length ? ` ${name}="${values.join()}"` : '';
  const edition = randomUUID();
  const page = String(site.get('index.html'))
    .replace(
      MARK,
      MARK +
        attribute('plugins', [...packs.keys()]) +
        attribute('give', give) +
        attribute('rooms', rooms ? [rooms] : []),
    )
    .replace('</head>', live ? `<script type="module" src="reload.js?${edition}"></script></head>` : '</head>');
  for (const [path, code] of packs) site.set(path, code);
  if (live) site.set('reload.js', RELOADER).set('edition', edition);
  return site.set('index.html', page);
}
