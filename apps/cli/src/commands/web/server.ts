import { once } from 'node:events';
import { createServer } from 'node:http';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { isIP } from 'node:net';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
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

/** Gives the address for this machine, then those that other devices can use. Throws `Failure` with the cause if it cannot listen. */
export async function listen(server: Server, wanted: number, host: string): Promise<string[]> {
  try {
    await once(server.listen(wanted, host), 'listening');
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') throw new Failure('web.error.taken', { port: wanted });
    if (code === 'EADDRNOTAVAIL' || syscall === 'getaddrinfo') throw new Failure('web.error.host', { host });
    throw new Failure('web.error.listen', { port: wanted, cause: systemCause(error) });
  }
  const { address, port } = server.address() as AddressInfo;
  const outward = Object.values(networkInterfaces())
    .flatMap((found = []) => found)
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map((each) => each.address)
    // A home network comes before the bridges of containers and the addresses of VPNs.
    .sort((a, b) => Number(b.startsWith('192.168.')) - Number(a.startsWith('192.168.')));
  const hosts = address === '0.0.0.0' || address === '::' ? ['127.0.0.1', ...outward] : [address];
  return hosts.map((each) => `http://${each.includes(':') ? `[${each}]` : each}:${port}/`);
}

/** Answers a request for one of a site's files. */
export function answer(site: Site, url = '', { method, headers }: IncomingMessage, response: ServerResponse): void {
  const path = url.replace(/^\/|\?.*$/gs, '') || 'index.html';
  const body = site.get(path);
  if (method !== 'GET' && method !== 'HEAD') {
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

/** Serves whichever site is the present one, to any address, `localhost` and these `names`. Others get the `refusal`. */
export function siteServer(site: () => Site, names: readonly string[], refusal: string): Server {
  return createServer((request, response) => {
    if (answersTo(request.headers.host, names)) answer(site(), request.url, request, response);
    else response.writeHead(403, { 'content-type': 'text/plain; charset=utf-8' }).end(refusal);
  });
}
