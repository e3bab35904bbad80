import { InputError, blame } from '../errors.js';
import type { Catalog } from '../text/message.js';
import { engineMessages } from '../text/messages.js';
import type { Card } from './card.js';
import { mergeCatalogs, pluginCatalog } from './catalog.js';
import { findId } from './find-id.js';
import type { Game } from './game.js';
import { CARD, GAME, OPPONENT, PLAYER, createContainer } from './injection.js';
import { HUMAN } from './opponent.js';
import type { Opponent } from './opponent.js';
import { API_VERSION } from './pack.js';
import type { Pack, Provided } from './pack.js';
import type { Player } from './player.js';
import { byId } from './plugin.js';
import type { Plugin, PluginType } from './plugin.js';

const ID = /^[a-z0-9]+(-[a-z0-9]+)*$/;

interface Entry<T> {
  readonly plugin: T;
  readonly pack: Pack;
}

function checkId(type: PluginType, { plugin: { id }, pack }: Entry<Plugin>): void {
  const params = { type: { key: `type.${type}` }, id: String(id), pack: pack.id };
  if (typeof id !== 'string' || !ID.test(id)) throw new InputError('error.bad-id', params);
  // Ids index plain objects in JSON output, where "constructor" is taken.
  if (id in Object.prototype || (type === 'opponent' && id === HUMAN))
    throw new InputError('error.reserved-id', params);
}

/** Of two plugins with one id, the one that says it replaces the other, whichever was loaded first. */
function survivor<T extends Plugin>(type: PluginType, first: Entry<T>, second: Entry<T>): Entry<T> {
  if (!first.plugin.replaces !== !second.plugin.replaces) return first.plugin.replaces ? first : second;
  const params = { type: { key: `type.${type}` }, id: first.plugin.id, first: first.pack.id, second: second.pack.id };
  throw new InputError('error.duplicate', params);
}

const skillsOf = ({ skills = [], grants = [] }: Plugin & Pick<Player, 'skills'>): Plugin[] => [...skills, ...grants];

/** The plugins that are left once those of the packs that give way have done so. */
function standing<T extends Plugin>(entries: readonly Entry<T>[]): Entry<T>[] {
  const firm = entries.flatMap(({ plugin, pack }) => (pack.givesWay ? [] : [plugin]));
  const ids = new Set(firm.map(({ id }) => id));
  // A plugin that replaces another may bring its own version of a skill, which clashes with nothing.
  const skills = new Map(firm.flatMap((plugin) => (plugin.replaces ? [] : skillsOf(plugin))).map((it) => [it.id, it]));
  const clashes = (plugin: T): boolean =>
    ids.has(plugin.id) || skillsOf(plugin).some((skill) => (skills.get(skill.id) ?? skill) !== skill);
  return entries.filter(({ plugin, pack }) => !pack.givesWay || !clashes(plugin));
}

function find<T extends Plugin>(type: PluginType, plugins: readonly T[], typed: string): T {
  const ids = plugins.map((plugin) => plugin.id);
  return plugins[ids.indexOf(findId({ key: `type.${type}` }, typed, ids))] as T;
}

/** Every plugin of some packs, wired once by a container of its own. Each list is in order of id. */
export class Registry {
  readonly packs: readonly Pack[];
  readonly cards: readonly Card[];
  readonly players: readonly Player[];
  readonly opponents: readonly Opponent[];
  readonly games: readonly Game[];
  readonly #container = createContainer();
  readonly #origins = new Map<Plugin, Pack>();
  #catalog: Catalog | undefined;

  /** Throws `InputError` for a duplicate or malformed id, and for a pack that needs a newer API. */
  constructor(packs: readonly Pack[]) {
    this.packs = [...new Set(packs)];
    for (const { id, api = 1 } of this.packs) {
      if (api > API_VERSION) throw new InputError('error.newer-api', { pack: id, api, supported: API_VERSION });
    }
    this.cards = this.#register('card', CARD, (pack) => pack.cards);
    this.players = this.#register('player', PLAYER, (pack) => pack.players);
    this.opponents = this.#register('opponent', OPPONENT, (pack) => pack.opponents);
    this.games = this.#register('game', GAME, (pack) => pack.games);
  }

  /** Finds a card by id, in any letter case. An unknown id throws `InputError` with the nearest known one. */
  card(id: string): Card {
    return find('card', this.cards, id);
  }

  /** As `card`, for a player. */
  player(id: string): Player {
    return find('player', this.players, id);
  }

  /** As `card`, for an opponent. */
  opponent(id: string): Opponent {
    return find('opponent', this.opponents, id);
  }

  /** As `card`, for a game. */
  game(id: string): Game {
    return find('game', this.games, id);
  }

  /** The pack that a registered plugin came from. */
  packOf(plugin: Plugin): Pack | undefined {
    return this.#origins.get(plugin);
  }

  /** All the text of the engine and of every plugin, for a `Translator`. */
  get catalog(): Catalog {
    return (this.#catalog ??= mergeCatalogs(
      engineMessages,
      ...this.games.map((game) => game.messages),
      ...this.packs.map((pack) => pack.messages),
      pluginCatalog('card', this.cards),
      pluginCatalog('player', this.players),
      pluginCatalog('skill', [
        ...[...this.cards, ...this.players, ...this.games].flatMap((plugin) => plugin.grants ?? []),
        ...this.players.flatMap((player) => player.skills ?? []),
      ]),
      pluginCatalog('opponent', this.opponents),
      pluginCatalog('game', this.games),
    ));
  }

  /** @internal Constructs a class with what this registry can inject. */
  construct<T>(provided: new () => T): T {
    return this.#container.resolve(provided);
  }

  #register<T extends Plugin>(
    type: PluginType,
    token: string,
    listed: (pack: Pack) => readonly Provided<T>[] | undefined,
  ): T[] {
    const given = new Map<Provided<T>, Entry<T>>();
    for (const pack of this.packs) {
      for (const provided of listed(pack) ?? []) {
        if (given.has(provided)) continue;
        const entry = { plugin: this.#construct(provided, pack), pack };
        checkId(type, entry);
        given.set(provided, entry);
      }
    }
    const entries = new Map<string, Entry<T>>();
    for (const entry of standing([...given.values()])) {
      const earlier = entries.get(entry.plugin.id);
      entries.set(entry.plugin.id, earlier ? survivor(type, earlier, entry) : entry);
    }
    for (const { plugin, pack } of [...entries.values()].sort((a, b) => byId(a.plugin, b.plugin))) {
      this.#container.register(token, { useValue: plugin });
      this.#origins.set(plugin, pack);
    }
    return entries.size ? this.#container.resolveAll<T>(token) : [];
  }

  #construct<T extends Plugin>(provided: Provided<T>, pack: Pack): T {
    if (typeof provided !== 'function') return provided;
    try {
      return this.construct(provided as new () => T);
    } catch (error) {
      throw blame(pack.id, error);
    }
  }
}
