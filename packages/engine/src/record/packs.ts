import type { Registry } from '../plugins/registry.js';
import type { Message } from '../text/message.js';
import type { MatchRecord } from './format.js';

const MOST_NAMED = 10;

/** A missing or changed pack is the likeliest reason for a record to differ, so it is named after the problem. */
export function withPacks(problem: Message, record: MatchRecord, registry: Registry): Message {
  const packs = record.packs
    .filter(({ id, version }) => !registry.packs.some((pack) => pack.id === id && pack.version === version))
    .map(({ id, version }) => `${id} ${version}`);
  return packs.length ? { key: 'replay.packs', params: { problem, packs: packs.slice(0, MOST_NAMED) } } : problem;
}
