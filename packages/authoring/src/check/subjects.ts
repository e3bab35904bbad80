import { InputError, createMatch, parseCardName } from '@peachgarden/engine';
import type { Game, MatchConfig, MatchRecord, Pack, Plugin, PluginType, Registry } from '@peachgarden/engine';
import { LISTS, TYPES } from '../load/gather.js';

/** A plugin under test. */
export interface Subject {
  readonly type: PluginType;
  readonly plugin: Plugin;
}

/** What to play, with nobody seated yet. */
export type Setup = Pick<MatchConfig, 'game' | 'options' | 'deck' | 'give' | 'pool'>;

/** The plugins of some packs that are in a registry, which leaves out any that were replaced. */
export function subjectsOf(registry: Registry, packs: readonly Pack[]): Subject[] {
  return TYPES.flatMap((type) =>
    (registry[LISTS[type]] as readonly Plugin[])
      .filter((plugin) => packs.includes(registry.packOf(plugin) as Pack))
      .map((plugin) => ({ type, plugin })),
  );
}

const idsOf = (subjects: readonly Subject[], wanted: PluginType): string[] =>
  subjects.flatMap(({ type, plugin }) => (type === wanted ? [plugin.id] : []));

/** A game's defaults; then with every switch on and the most seats; then with the fewest. */
function variants({ options = {} }: Game): Record<string, unknown>[] {
  const switches = Object.entries(options).flatMap(([name, spec]) =>
    spec.type === 'boolean' ? [[name, !spec.default] as const] : [],
  );
  const { players } = options;
  if (players?.type !== 'integer') return switches.length ? [{}, Object.fromEntries(switches)] : [{}];
  return [{}, { ...Object.fromEntries(switches), players: players.max }, { players: players.min }];
}

/** Whatever is dealt at the start is soon used, so a few turns at a small table meet it in a fraction of the time. */
function briefVariant(game: Game, seats: number): Record<string, unknown> {
  const within = (name: string, wanted: number): object => {
    const spec = game.options?.[name];
    return spec?.type === 'integer' ? { [name]: Math.max(spec.min, Math.min(spec.max, wanted)) } : {};
  };
  return { ...variants(game)[1], ...within('players', seats), ...within('turnLimit', 2 * seats) };
}

/** The option with which a game lets each seat's player, or its role, be fixed. */
function seating({ options = {} }: Game, of: string): string | undefined {
  return Object.entries(options).find(([, spec]) => spec.type === 'list' && spec.perSeat && spec.of === of)?.[0];
}

function dealt(registry: Registry, setup: Setup): MatchRecord | undefined {
  try {
    return createMatch(registry, { ...setup, seed: 0 }).record();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/**
 * Set-ups that bring some cards and players into play at once: each card starts in every hand, and each player has a
 * seat. Those in `without` are left out of the deck and the pool, so that a fault cannot be theirs.
 */
export function stagings(
  registry: Registry,
  games: readonly Game[],
  group: readonly Subject[],
  without: readonly Subject[],
  brief: boolean,
): Setup[] {
  const [cards, players] = [idsOf(group, 'card'), idsOf(group, 'player')];
  const others = without.filter((subject) => !group.includes(subject) && !subject.plugin.replaces);
  const [otherCards, otherPlayers] = [idsOf(others, 'card'), idsOf(others, 'player')];
  return games.flatMap((game) =>
    (brief ? [briefVariant(game, Math.max(3, players.length))] : variants(game)).flatMap((variant, index): Setup[] => {
      const plain = dealt(registry, { game: game.id, options: variant });
      const [seated, roles] = [seating(game, 'player'), seating(game, 'role')];
      if (!plain?.deck || (!cards.length && !seated)) return [];
      const options = { ...variant };
      if (seated && players.length) options[seated] = players.slice(0, plain.seats.length);
      // Some skills exist only for the lord.
      if (roles && players.length && (brief || index > 0)) options[roles] = ['lord'];
      const deck = plain.deck.flatMap((name) => parseCardName(name) ?? []).filter(({ id }) => !otherCards.includes(id));
      const give = plain.seats.flatMap((_, seat) => cards.map((card) => ({ card, seat })));
      const pool = plain.pool?.filter((id) => !otherPlayers.includes(id));
      const setup = { game: game.id, options, deck, give, pool };
      return dealt(registry, setup) ? [setup] : [];
    }),
  );
}

/** A set-up of a game for the conformance suite, which takes long over each pick. */
export function briefSetup(registry: Registry, game: Game): Setup {
  const setup = { game: game.id, options: briefVariant(game, 4) };
  return dealt(registry, setup)?.deck ? setup : { game: game.id };
}

/** Set-ups of a game itself. Its defaults always count, so that a game that refuses them is found out. */
export function gameSetups(registry: Registry, game: Game): Setup[] {
  const setups = variants(game).map((options) => ({ game: game.id, options }));
  return setups.filter((setup, index) => index === 0 || dealt(registry, setup));
}
