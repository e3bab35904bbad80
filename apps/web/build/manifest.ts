import { LOCALES, Random, Registry, Translator, createMatch } from '@peachgarden/engine';
import type { Pack } from '@peachgarden/engine';
import { builtinPacks, createRegistry } from '@peachgarden/packs';
import type { Library } from '../src/protocol.js';
import { describe } from '@peachgarden/live/library';
import type { Manifest } from '../src/worker/packs.js';

export { builtinPacks };

/** A seeded match as people would read it, with all that it was dealt from; undefined if the packs cannot play it. */
function transcript(packs: readonly Pack[], game: string): string | undefined {
  try {
    const registry = new Registry(packs);
    const match = createMatch(registry, { game, seed: 1 });
    const random = new Random(1);
    while (!match.outcome) match.apply(random.pick(match.actions()));
    const { deck, pool } = match.record();
    const log = LOCALES.map((locale) => new Translator(locale, registry.catalog).text(match.events('all')));
    return JSON.stringify([deck, pool, log]);
  } catch {
    return undefined;
  }
}

/** Leaves out each pack in turn, for good if the game plays the same without it. Any opponent may be called on. */
function needs(game: string): number[] {
  const whole = transcript(builtinPacks, game);
  let kept = builtinPacks;
  for (const pack of builtinPacks.toReversed()) {
    const fewer = kept.filter((other) => other !== pack);
    if (!pack.opponents?.length && whole && transcript(fewer, game) === whole) kept = fewer;
  }
  return kept.map((pack) => builtinPacks.indexOf(pack));
}

/** Only what the tiles of the home screen show. */
function forHome({ games, opponents, content }: Library): Library {
  const shown = games.flatMap(({ cards = [] }) => cards.map(({ id }) => id));
  const keys = new Set([
    ...games.flatMap(({ id }) => [`game.${id}.name`, `game.${id}.rule`]),
    ...opponents.map((id) => `opponent.${id}.name`),
    ...shown.map((id) => `card.${id}.name`),
  ]);
  const only = <T>(values: Readonly<Record<string, T>> = {}, keep: (key: string) => boolean): Record<string, T> =>
    Object.fromEntries(Object.entries(values).filter(([key]) => keep(key)));
  return {
    games: games.map((game) => ({ ...game, options: undefined })),
    opponents,
    content: {
      cards: only(content.cards, (id) => shown.includes(id)),
      catalog: Object.fromEntries(LOCALES.map((tag) => [tag, only(content.catalog[tag], (key) => keys.has(key))])),
    },
  };
}

/** Describes the built-in registry, so that the page can list its games and fetch only the packs that one needs. */
export function createManifest(): Manifest {
  const registry = createRegistry();
  const plugins = [...registry.cards, ...registry.players];
  return {
    library: forHome(describe(registry)),
    provides: builtinPacks.map((pack) => plugins.filter((each) => registry.packOf(each) === pack).map(({ id }) => id)),
    needs: Object.fromEntries(registry.games.map(({ id }) => [id, needs(id)])),
  };
}
