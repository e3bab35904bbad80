import { CARD, InputError, PLAYER, findId, injectAll, injectable, mergeCatalogs } from '@peachgarden/engine';
import type {
  Card,
  Game,
  GameSetup,
  OptionSpecs,
  OptionValues,
  Params,
  PreparedGame,
  Provided,
} from '@peachgarden/engine';
import type { General, SkillDefinition } from '../define/general.js';
import { rulesMessages } from '../log/messages.js';
import { MAX_SEATS } from '../prompts/picks.js';
import { TURN_LIMIT } from '../rules/turn.js';
import { deckOf } from './deck.js';
import { letterOf } from './seating.js';
import { modeMessages } from './messages.js';
import type { Mode } from './mode.js';
import { prepareTable } from './prepare.js';

/** The set that is played when none is named. Stored matches rely on that, so neither it nor its content may change. */
const DEFAULT_SET = 'standard';
/** The order in which the printed sets came out. Any others are listed after them. */
const PRINTED_SETS = [DEFAULT_SET, 'wind', 'fire', 'forest', 'mountain', 'gods'];

function sharedOptions(generals: readonly General[]) {
  const choices = generals.map((general) => general.id);
  const present = [DEFAULT_SET, ...generals.flatMap((general) => general.set ?? [])];
  const sets = [...new Set([...PRINTED_SETS.filter((set) => present.includes(set)), ...present])];
  const players = { type: 'list', choices, of: 'player' } as const;
  return {
    sets: {
      type: 'list',
      max: sets.length,
      choices: sets,
      of: 'set',
      all: true,
      whenEmpty: DEFAULT_SET,
      text: { en: 'Sets of generals: Standard, unless others are named', 'zh-CN': '武将包：未指定时为标准版' },
    },
    maneuvering: {
      type: 'boolean',
      default: false,
      text: {
        en: 'Add the Maneuvering cards: fire, thunder, wine and chains',
        'zh-CN': '加入军争篇：火、雷、酒与连环',
      },
    },
    generals: {
      ...players,
      max: MAX_SEATS,
      perSeat: true,
      text: { en: 'Who each seat plays as', 'zh-CN': '各座位的武将' },
    },
    ban: { ...players, max: choices.length, text: { en: 'Generals that are never offered', 'zh-CN': '禁用的武将' } },
    turnLimit: {
      type: 'integer',
      min: 1,
      max: 100_000,
      default: TURN_LIMIT,
      text: { en: 'Turns until a draw', 'zh-CN': '判为平局的回合数' },
    },
  } as const satisfies OptionSpecs;
}

type Shared = ReturnType<typeof sharedOptions>;

/** A game on these rules. It has the options `sets`, `maneuvering`, `generals`, `ban` and `turnLimit` besides its own. */
export interface ModeDefinition<Specs extends OptionSpecs = OptionSpecs> extends Omit<Game<Specs>, 'prepare'> {
  /** The skills that it gives to seats, so that their text is known. */
  readonly grants?: readonly SkillDefinition[];
  /** How many play. A function may throw `InputError`. */
  readonly seats: number | ((setup: GameSetup<OptionValues<Specs>>) => number);
  /** The fewest generals that the pool must hold, if one for each seat is not enough. */
  readonly leastGenerals?: number;
  /** What the mode decides for itself. A function is called once for a whole series, so it must keep no state. */
  readonly rules: Mode | ((options: OptionValues<Specs>, seats: number) => Mode);
}

function prepareMode<Specs extends OptionSpecs>(
  game: ModeDefinition<Specs> & { readonly leastGenerals: number },
  cards: readonly Card[],
  players: readonly General[],
  setup: GameSetup<OptionValues<Specs> & OptionValues<Shared>>,
): PreparedGame {
  const { options, deck, give } = setup;
  const { generals, ban, maneuvering, turnLimit }: OptionValues<Shared> = options;
  const refusal = (reason: string, params: Params): InputError =>
    new InputError(`error.${game.id}.${reason}`, params, modeMessages(game.id));
  const size = typeof game.seats === 'number' ? game.seats : game.seats(setup);
  for (const [name, spec] of Object.entries({ ...sharedOptions([]), ...game.options } as OptionSpecs)) {
    const count = spec.type === 'list' && spec.perSeat ? (options[name] as string[]).length : 0;
    if (count > size) throw refusal('seats', { name, count, players: size });
  }
  const banned = generals.find((id) => ban.includes(id));
  if (banned) throw refusal('banned', { general: banned });

  const sets = options.sets.length ? options.sets : [DEFAULT_SET];
  const known = players.map(({ id }) => id);
  const stored = setup.pool?.map((id) => findId({ key: 'type.player' }, id, known));
  const dealt = players.filter(({ id, set, reserved }) =>
    stored ? stored.includes(id) : !reserved && (set === undefined || sets.includes(set)),
  );
  const pool = dealt.filter(({ id }) => !ban.includes(id) && !generals.includes(id));
  const fixed = Array.from({ length: size }, (_, seat) => players.find(({ id }) => id === generals[seat]));
  const needed = fixed.filter((general) => !general).length;
  const least = game.leastGenerals;
  if (pool.length < least) throw refusal('few-generals', { count: pool.length, needed: least });
  if (pool.length < needed) throw refusal('pool', { count: pool.length, needed });

  const mode = typeof game.rules === 'function' ? game.rules(options, size) : game.rules;
  const table = prepareTable({
    game,
    cards,
    players,
    generals: [...pool, ...fixed.filter((general) => general !== undefined)],
    fixed,
    mode: { turnLimit, ...mode },
    names: fixed.map((_, seat) => ({ key: `${game.id}.seat`, params: { letter: letterOf(seat) } })),
    deck: deck ?? deckOf(cards, [DEFAULT_SET, ...sets, ...(maneuvering ? ['maneuvering'] : [])]),
    give,
  });
  return { ...table, pool: dealt.map(({ id }) => id) };
}

/** Defines a game on these rules: a `Game` plugin that is dealt every registered card and general of the sets in play. */
export function defineMode<const Specs extends OptionSpecs>(definition: ModeDefinition<Specs>): Provided<Game> {
  const { seats, rules, leastGenerals = 0, ...described } = definition;
  if (!seats || !rules) throw new Error(`The mode "${definition.id}" needs the field "${seats ? 'rules' : 'seats'}".`);

  @injectable()
  class ModeGame {
    constructor(
      @injectAll(CARD, { isOptional: true }) private readonly cards: Card[],
      @injectAll(PLAYER, { isOptional: true }) private readonly players: General[],
    ) {
      const messages = mergeCatalogs(rulesMessages, modeMessages(definition.id), definition.messages);
      Object.assign(this, described, { messages, options: { ...definition.options, ...sharedOptions(players) } });
    }

    prepare(setup: never): PreparedGame {
      return prepareMode({ ...definition, leastGenerals }, this.cards, this.players, setup);
    }
  }
  return ModeGame as never;
}
