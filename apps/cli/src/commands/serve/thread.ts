// What each of a server's table threads loads: the operator's plugins, and no others.
import { readFileSync } from 'node:fs';
import { inlined } from '@peachgarden/authoring/bundle';
import { tracePacks } from '@peachgarden/authoring/load';
import type { DeckCard } from '@peachgarden/engine';
import { describe } from '@peachgarden/live/library';
import { createRegistry } from '@peachgarden/packs';
import { serveTables } from '@peachgarden/server/thread';

/** What the command line gave the server. */
export interface Operator {
  readonly plugin?: readonly string[];
  readonly deck?: readonly DeckCard[];
}

/** A page cannot read the server's disk, so a picture that lies there travels inside the library. */
const inline = (url: string): string => inlined(readFileSync(new URL(url)));

await serveTables<Operator>(async ({ plugin, deck }, trace) => {
  const { packs = [] } = plugin ? await (await import('../../plugins/loader.js')).nodeLoader().load(plugin) : {};
  tracePacks(packs, trace);
  const registry = createRegistry(...packs);
  const library = (): string =>
    JSON.stringify(describe(registry), (field, value: unknown) =>
      field === 'picture' && typeof value === 'string' && value.startsWith('file:') ? inline(value) : value,
    );
  return { registry, deck, library };
});
