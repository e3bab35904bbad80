import type { IncomingMessage, Server } from 'node:http';
import { connect } from 'node:net';
import { pipeline } from 'node:stream';
import type { Duplex } from 'node:stream';
import { matchMaker } from '@colyseus/core';

const ADDRESSES = 'peachgarden:processes';

type Upgrade = (request: IncomingMessage, socket: Duplex, head: Buffer) => void;

/**
 * Passes a socket on to the process that runs its room. So any process can stand behind one address, with no sticky
 * sessions, and a page never connects to another origin.
 */
export async function relaySockets(server: Server, host: string, port: number): Promise<() => Promise<unknown>> {
  const { presence, processId } = matchMaker;
  const [own] = server.listeners('upgrade') as [Upgrade];

  const relay = async (request: IncomingMessage, socket: Duplex, head: Buffer, owner: string): Promise<void> => {
    const address = await presence.hget(ADDRESSES, owner);
    if (!address) return void socket.destroy();
    const far = connect({ ...(JSON.parse(address) as { host: string; port: number }), noDelay: true });
    const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${String(value)}\r\n`);
    far.write(`GET ${request.url} HTTP/1.1\r\n${headers.join('')}\r\n`);
    far.write(head);
    pipeline(socket, far, socket, () => far.destroy());
  };

  server.removeAllListeners('upgrade').on('upgrade', (request: IncomingMessage, socket: Duplex, head: Buffer) => {
    const [, owner = processId] = /\/([\w-]+)\/[\w-]+\?/.exec(request.url ?? '') ?? [];
    if (owner === processId) return own.call(server, request, socket, head);
    socket.on('error', () => socket.destroy());
    // A process that has died may have left its address to this one, which must not then pass the socket to itself.
    if (request.headers['x-relayed']) return void socket.destroy();
    request.headers['x-relayed'] = '1';
    relay(request, socket, head, owner).catch(() => socket.destroy());
  });
  await presence.hset(ADDRESSES, processId, JSON.stringify({ host, port }));
  return async () => presence.hdel(ADDRESSES, processId);
}
