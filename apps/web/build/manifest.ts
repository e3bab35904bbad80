import { LOCALES, Registry, engineMessages } from '@peachgarden/engine';
import type { Pack } from '@peachgarden/engine';
import { describe } from '@peachgarden/live/library';
import { builtinPacks, createRegistry, packsNeededBy } from '@peachgarden/packs';
import { drawCard, drawPlayer } from '../src/art/draw.js';
import type { Library } from '../src/protocol.js';
import { fetchText } from '../src/text/first.js';
import type { Manifest } from '../src/worker/packs.js';

export { builtinPacks };

const registry = createRegistry();

/** Every built-in text and picture, so that a screen which only lists plugins need fetch none of their code. */
export const library = describe(registry);

const shown = library.games.flatMap(({ cards = [] }) => cards.map(({ id }) => id));

function only<T>(values: Readonly<Record<string, T>> = {}, keep: (key: string) => boolean): Record<string, T> {
  return Object.fromEntries(Object.entries(values).filter(([key]) => keep(key)));
}

/** Only what the tiles of the home screen show. Their words are in `firstText`. */
const home: Library = {
  games: library.games.map((game) => ({ ...game, options: undefined })),
  opponents: library.opponents,
  content: { cards: only(library.content.cards, (id) => shown.includes(id)), catalog: {} },
};

const tileKeys = new Set([
  ...library.games.flatMap(({ id }) => [`game.${id}.name`, `game.${id}.rule`]),
  ...library.opponents.map((id) => `opponent.${id}.name`),
  ...shown.map((id) => `card.${id}.name`),
]);
/** The worker sends the words of its small plugins and its errors, and each built-in mode has its own. */
const ELSEWHERE = /^(card|player|mode|error\.mode)\./;
const ERRORS = only(engineMessages.en, (key) => /^(error|replay)\./.test(key));
const first = new Registry([registry.packOf(registry.game('duel')) as Pack]).catalog;

/** By language: the page's own text, the tiles', and all that the built-in worker leaves to the page. */
export const firstText: Record<string, Record<string, string>> = {};
for (const locale of LOCALES) {
  firstText[locale] = {
    ...(await fetchText(locale)),
    ...only(library.content.catalog[locale], (key) => tileKeys.has(key)),
    ...only(first[locale], (key) => !ELSEWHERE.test(key) && !(key in ERRORS)),
  };
}

function own<Plugin extends { id: string }>(pack: Pack, plugins: readonly Plugin[]): Plugin[] {
  return plugins.filter((plugin) => registry.packOf(plugin as never) === pack);
}

const names = builtinPacks.map((pack) => {
  const sets = own(pack, registry.players).flatMap(({ set }) => (set ? [set, 'all'] : []));
  return [...new Set([...own(pack, [...registry.cards, ...registry.players]).map(({ id }) => id), ...sets])];
});

/** Lets the page list the built-in games, and fetch only the packs that a set-up names. */
export const manifest: Manifest = {
  home,
  packs: builtinPacks.map((pack) => ({
    games: own(pack, registry.games).map(({ id }) => id),
    needs: packsNeededBy(pack).map((needed) => builtinPacks.indexOf(needed)),
    // Any opponent may be called on, in any game.
    always: own(pack, registry.opponents).length > 0,
  })),
  names: () => Promise.resolve(names),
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
