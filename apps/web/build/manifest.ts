import { LOCALES } from '@peachgarden/engine';
import type { Pack } from '@peachgarden/engine';
import { describe } from '@peachgarden/live/library';
import { builtinPacks, createRegistry, packsNeededBy } from '@peachgarden/packs';
import { drawCard, drawPlayer } from '../src/art/draw.js';
import type { Library } from '../src/protocol.js';
import type { Manifest } from '../src/worker/packs.js';

export { builtinPacks };

const registry = createRegistry();

/** Every built-in text and picture, so that a screen which only lists plugins need fetch none of their code. */
export const library = describe(registry);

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

/** Lets the page list the built-in games, and fetch only the packs that a set-up names. */
export const manifest: Manifest = {
  home: forHome(library),
  packs: builtinPacks.map((pack) => {
    const own = <Plugin extends { id: string }>(plugins: readonly Plugin[]): Plugin[] =>
      plugins.filter((plugin) => registry.packOf(plugin as never) === pack);
    const sets = own(registry.players).flatMap(({ set }) => (set ? [set, 'all'] : []));
    const ids = own([...registry.cards, ...registry.players]).map(({ id }) => id);
    return {
      games: own(registry.games).map(({ id }) => id),
      names: [...new Set([...ids, ...sets])].join(' '),
      needs: packsNeededBy(pack).map((needed) => builtinPacks.indexOf(needed)),
      // Any opponent may be called on, in any game.
      always: own(registry.opponents).length > 0,
    };
  }),
};

/** The home screen's cards, and all that a pack which needs no other can show, as SVG. They spare a first game the art's code. */
export const firstFaces = Object.entries({ card: registry.cards, player: registry.players }).flatMap(
  ([type, plugins]) =>
    plugins
      .filter(
        (plugin) => manifest.home.content.cards?.[plugin.id] ?? !packsNeededBy(registry.packOf(plugin) as Pack).length,
      )
      .map(({ id }) => {
        const { cards, players } = library.content;
        return {
          name: `${type}-${id}`,
          svg: type === 'card' ? drawCard(id, cards?.[id]) : drawPlayer(id, players?.[id]),
        };
      }),
);
