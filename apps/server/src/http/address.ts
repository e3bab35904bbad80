import type { IncomingMessage } from 'node:http';

/**
 * The address that limits are counted against. A header is believed only as far as the operator's own proxies wrote
 * it. An IPv6 address counts by its first half, since one subscriber has all of the second.
 */
export function addressOf({ socket, headers }: IncomingMessage, proxies = 0): string {
  const forwarded = String(headers['x-forwarded-for'] ?? '').split(',');
  const address = ((proxies && forwarded.at(-proxies)?.trim()) || socket.remoteAddress) ?? '';
  if (!address.includes(':') || address.includes('.')) return address;
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  return [...head, ...Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('0'), ...tail]
    .slice(0, 4)
    .join(':');
}
