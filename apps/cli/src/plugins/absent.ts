import { createMatch, parseCardName } from '@peachgarden/engine';
import type { MatchConfig, MatchRecord, Message, Registry } from '@peachgarden/engine';
import { isLoaded } from '../frame/registry.js';

/** The opponents are left out, since a tournament names more of them than there are seats. */
function dealOf(registry: Registry, config: MatchConfig): MatchRecord | undefined {
  try {
    return createMatch(registry, { ...config, opponents: undefined }).record();
  } catch {
    // The command meets whatever is wrong with its own set-up, and reports that.
    return undefined;
  }
}

/** A note for each loaded card or general that a card game, as it is set up, would never deal. */
export function absentPlugins(registry: Registry, config: MatchConfig): Message[] {
  const record = dealOf(registry, config);
  if (!record?.deck) return [];
  const { game, deck, pool = [], give = [], options } = record;
  const dealt = new Set([...deck.map((name) => parseCardName(name)?.id), ...give.map(({ card }) => card)]);
  const seated = [...pool, ...Object.values(options).flat()];
  const [option] =
    Object.entries(registry.game(game).options ?? {}).find(
      ([, spec]) => spec.type === 'list' && spec.of === 'player' && spec.perSeat,
    ) ?? [];
  const cards = registry.cards.filter((card) => isLoaded(registry, card) && !dealt.has(card.id));
  const players = registry.players.filter(
    (player) => isLoaded(registry, player) && !player.replaces && !seated.includes(player.id),
  );
  const notes: Message[] = [];
  if (cards.length) notes.push({ key: 'cli.absent.cards', params: { ids: cards.map(({ id }) => id), game } });
  if (players[0] && option) {
    notes.push({ key: 'cli.absent.players', params: { ids: players.map(({ id }) => id), id: players[0].id, option } });
  }
  return notes;
}
