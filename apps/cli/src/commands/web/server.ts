import { once } from 'node:events';
import { createServer } from 'node:http';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { isIP } from 'node:net';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { Failure, systemCause } from '../../frame/errors.js';
import type { Site } from './site.js';

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
};
/** A worker takes its policy from its own response, not from the page. */
const WORKER_POLICY = "default-src 'none'; script-src 'self'";
const LOOPBACK = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;

/**
 * Any website can point a name of its own at this machine, and then read the answers as its own. It cannot do that
 * with an address, or with a name that is not its own. A name with a leading dot takes in the names under it.
 */
function answersTo(host: string | undefined, names: readonly string[]): boolean {
  // Every browser sends one.
  if (host === undefined) return true;
  const name = host.toLowerCase().replace(/:\d*$/, '');
  const matches = (allowed: string): boolean =>
    allowed.startsWith('.') ? `.${name}`.endsWith(allowed) : name === allowed;
  return (
    isIP(name.replace(/^\[(.*)\]$/, '$1')) !== 0 ||
    ['.localhost', ...names].some((allowed) => matches(allowed.toLowerCase()))
  );
}

/** Serves one site from memory. */
export class SiteServer {
  #site: Site;
  readonly #server = createServer((request, response) => this.#answer(request, response));

  /** It answers to any address, and to `localhost` and these `names`. `refusal` is what it tells a request for another. */
  constructor(
    site: Site,
    private readonly names: readonly string[],
    private readonly refusal: string,
  ) {
    this.#site = site;
  }

  /** Gives the address that it listens on. Throws `Failure` with the cause if it cannot. */
  async listen(port: number, host: string): Promise<AddressInfo> {
    try {
      await once(this.#server.listen(port, host), 'listening');
      return this.#server.address() as AddressInfo;
    } catch (error) {
      const { code, syscall } = error as NodeJS.ErrnoException;
      if (code === 'EADDRINUSE') throw new Failure('web.error.taken', { port });
      if (code === 'EADDRNOTAVAIL' || syscall === 'getaddrinfo') throw new Failure('web.error.host', { host });
      throw new Failure('web.error.listen', { port, cause: systemCause(error) });
    }
  }

  /** Serves another site from now on. Open pages find that out, and reload. */
  replace(site: Site): void {
    this.#site = site;
  }

  close(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  #answer({ method, url = '', headers }: IncomingMessage, response: ServerResponse): void {
    const path = url.replace(/^\/|\?.*$/gs, '') || 'index.html';
    const body = this.#site.get(path);
    if (!answersTo(headers.host, this.names)) {
      response.writeHead(403, { 'content-type': 'text/plain; charset=utf-8' }).end(this.refusal);
    } else if (method !== 'GET' && method !== 'HEAD') {
      response.writeHead(405, { allow: 'GET, HEAD' }).end();
    } else if (body === undefined) {
      response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found');
    } else {
      // Any page may embed the game. An author's unpublished packs go only to pages on this machine.
      const shared = !path.startsWith('plugins/') || LOOPBACK.test(headers.origin ?? '');
      response.writeHead(200, {
        'content-type': TYPES[extname(path)] ?? 'application/octet-stream',
        'cache-control': 'no-cache',
        'x-content-type-options': 'nosniff',
        ...(shared && { 'access-control-allow-origin': '*' }),
        ...(path.endsWith('worker.js') && { 'content-security-policy': WORKER_POLICY }),
      });
      response.end(body);
    }
  }
}
