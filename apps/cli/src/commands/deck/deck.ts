import { deckRows, stringifyDeck } from '@peachgarden/authoring/deck';
import { InputError, createMatch, parseCardName } from '@peachgarden/engine';
import type { Context } from '../../frame/command.js';
import { matchConfig } from '../../frame/match-flags.js';
import type { MatchFlags } from '../../frame/match-flags.js';

/** Prints the deck that the same options would deal from. */
export async function main(context: Context<MatchFlags>): Promise<void> {
  const { registry, out, flags } = context;
  const { game, deck: names } = createMatch(registry, await matchConfig(context, [])).record();
  if (!names) throw new InputError('error.no-deck', { game });
  const deck = names.flatMap((name) => parseCardName(name) ?? []);
  if (flags.json) out.json({ game, size: deck.length, cards: deckRows(deck) });
  else out.write(stringifyDeck(deck));
}
