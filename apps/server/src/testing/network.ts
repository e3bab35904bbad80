import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Random } from '@peachgarden/engine';
import { WebSocket, WebSocketServer } from 'ws';
import type { RawData } from 'ws';

/** The chance of each mishap, for each message. */
export interface Mishaps {
  readonly drop: number;
  readonly delay: number;
  readonly repeat: number;
  readonly cut: number;
}

const LONGEST_DELAY_MS = 200;

/** A proxy on loopback that mistreats what it carries. Each connection goes to any of `servers`, as behind a balancer. */
export async function badNetwork(
  servers: readonly string[],
  random: Random,
  chances: Mishaps,
): Promise<{ readonly url: string; readonly counts: Record<keyof Mishaps, number>; close(): void }> {
  const counts = { drop: 0, delay: 0, repeat: 0, cut: 0 };
  const strikes = (mishap: keyof Mishaps): boolean => random.fraction() < chances[mishap] && ++counts[mishap] > 0;

  const proxy = createServer((incoming, outgoing) => {
    const { url = '', method, headers } = incoming;
    const far = request(new URL(url, random.pick(servers)), { method, headers, agent: false }, (answer) => {
      // The server has acted, and its answer is lost.
      if (url.endsWith('/join') && strikes('delay')) outgoing.destroy();
      else answer.pipe(outgoing.writeHead(answer.statusCode ?? 502, answer.headers));
    });
    incoming.pipe(far.on('error', () => outgoing.writeHead(502).end()));
  });

  const sockets = new WebSocketServer({ server: proxy }).on('connection', (near, { url = '' }) => {
    const far = new WebSocket(new URL(url, random.pick(servers).replace('http', 'ws')));
    const cut = (): void => void [near, far].forEach((socket) => socket.terminate());
    const carry = (from: WebSocket, to: WebSocket): void => {
      let sent = Promise.resolve();
      let greeted = false;
      from.on('error', cut).on('close', () => void sent.then(cut));
      from.on('message', (data: RawData) => {
        if (strikes('cut')) return cut();
        if (strikes('drop')) return;
        const wait = strikes('delay') ? random.below(LONGEST_DELAY_MS) : 0;
        // The first message each way is the transport's own greeting, which a socket cannot repeat.
        const times = greeted && strikes('repeat') ? 2 : 1;
        greeted = true;
        sent = sent.then(async () => {
          if (wait) await new Promise((resolve) => setTimeout(resolve, wait));
          for (let time = 0; time < times && to.readyState === WebSocket.OPEN; time++) to.send(data);
        });
      });
    };
    carry(near, far);
    carry(far, near);
  });

  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}/`,
    counts,
    close() {
      for (const socket of sockets.clients) socket.terminate();
      proxy.close().closeAllConnections();
    },
  };
}
