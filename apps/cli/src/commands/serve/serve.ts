import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { InputError } from '@peachgarden/engine';
import { startServer } from '@peachgarden/server';
import type { Storage } from '@peachgarden/server';
import { renderUnicodeCompact } from 'uqr';
import type { Context } from '../../frame/command.js';
import { Failure, report, systemCause } from '../../frame/errors.js';
import { integerFlag } from '../../frame/match-flags.js';
import type { RegistryFlags } from '../../frame/registry.js';
import { readDeck } from '../../match/deck-file.js';
import { answer, listen } from '../web/server.js';
import { assemble } from '../web/site.js';
import type { Operator } from './thread.js';

const USUAL_PORT = 7700;
const USUAL_FOLDER = 'peachgarden-rooms';
/** After this, a server that is still waiting for its store ends all the same. */
const CLOSING_MS = 8000;

interface Flags extends RegistryFlags {
  readonly port?: string;
  readonly host?: string;
  readonly data?: string;
  readonly deck?: string;
  readonly proxies?: string;
  readonly roomsPerHour?: string;
  readonly redis?: string;
}

function storageFailure(storage: Storage, error: unknown): Failure {
  if ('redis' in storage) return new Failure('serve.error.redis', { cause: (error as Error).message });
  const locked = (error as { code?: string }).code === 'SQLITE_BUSY';
  return new Failure(`serve.error.${locked ? 'locked' : 'data'}`, { ...storage, cause: systemCause(error) });
}

/** Serves until it is interrupted. Pages get the operator's plugins as data, and none of their code. */
export async function main({ registry, out, err, flags }: Context<Flags>): Promise<void> {
  const port = integerFlag('--port', flags.port, 0, 65535) ?? USUAL_PORT;
  if (flags.redis !== undefined && flags.data !== undefined) throw new InputError('serve.error.both');
  const storage = flags.redis === undefined ? { folder: flags.data || USUAL_FOLDER } : { redis: flags.redis };
  const operator: Operator = {
    plugin: flags.plugin,
    deck: flags.deck === undefined ? undefined : readDeck(flags.deck, registry),
  };

  const hash = createHash('sha256').update(JSON.stringify(registry.catalog));
  for (const body of assemble({}).values()) hash.update(body);
  const edition = hash.digest('hex').slice(0, 16);
  const site = assemble({ rooms: edition });

  let urls: string[] = [];
  const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  const close = await startServer({
    storage,
    edition,
    proxies: integerFlag('--proxies', flags.proxies, 0, 10),
    roomsPerHour: integerFlag('--rooms-per-hour', flags.roomsPerHour, 1, 1_000_000),
    networkUrl: () => urls[1],
    thread: { url: new URL('./table-thread.js', import.meta.url), data: operator },
    report: (error) => report(error, err),
    storageError: (error) => storageFailure(storage, error),
    // The site has no folders, so whatever path a proxy leaves before a file's name can be passed over.
    site: (request, response) => answer(site, request.url?.replace(/^[^?]*\//, '/'), request, response),
    async listen(server) {
      urls = await listen(server, port, flags.host || '127.0.0.1');
      return new URL(urls[1] ?? urls[0] ?? '').hostname.replace(/^\[|\]$/g, '');
    },
  });

  const [url = '', ...network] = urls;
  if (flags.json) out.json({ url, network });
  else {
    out.line({ key: 'web.serving', params: { url } });
    for (const other of network) out.line({ key: 'web.network', params: { url: other } });
    const open = network[0] ?? (/\/\/(127\.|\[::1\])/.test(url) ? undefined : url);
    if (open) out.write(`${renderUnicodeCompact(open)}\n`);
    else if (!flags.proxies) out.line({ key: 'serve.local' });
    out.line({ key: 'web.stop' });
  }
  await stopped;
  setTimeout(() => process.exit(), CLOSING_MS).unref();
  await close();
}
