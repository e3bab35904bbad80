import { CARD, InputError, PLAYER, findId, injectAll, injectable, mergeCatalogs } from '@peachgarden/engine';
import type {
  Card,
  Game,
  GameSetup,
  OptionSpecs,
  OptionValues,
  Params,
  PreparedGame,
  Weights,
} from '@peachgarden/engine';
import { deckOf, prepareTable, rulesMessages } from '@peachgarden/kingdoms';
import type { General } from '@peachgarden/kingdoms';
import { letterOf } from './generals.js';
import { identityMode } from './mode.js';
import { MAX_PLAYERS, MIN_PLAYERS, ROLES } from './roles.js';
import { identityMessages, identityText } from './text.js';
import weights from './weights.json' with { type: 'json' };

const DEFAULT_PLAYERS = 5;

/** Two seats come up most, because their games are short and show a card's worth most plainly. */
const TRAINING_TABLES = [false, true].flatMap((maneuvering) =>
  [2, 5, 2, 3, 2, 8, 2, 4, 2, 5, 2, maneuvering ? 6 : 7].map((players) => ({ players, maneuvering })),
);

function identityOptions(generals: readonly General[]) {
  const choices = generals.map((general) => general.id);
  return {
    players: {
      type: 'integer',
      min: MIN_PLAYERS,
      max: MAX_PLAYERS,
      text: { en: 'Players: 5, or as many as are named', 'zh-CN': '人数：默认为 5，或所列对手的个数' },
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
      type: 'list',
      max: MAX_PLAYERS,
      perSeat: true,
      choices,
      of: 'player',
      text: { en: 'Who each seat plays as', 'zh-CN': '各座位的武将' },
    },
    roles: {
      type: 'list',
      max: MAX_PLAYERS,
      perSeat: true,
      choices: ROLES,
      of: 'role',
      text: { en: 'Each seat’s role', 'zh-CN': '各座位的身份' },
    },
    ban: {
      type: 'list',
      max: choices.length,
      choices,
      of: 'player',
      text: { en: 'Generals that are never offered', 'zh-CN': '禁用的武将' },
    },
    turnLimit: {
      type: 'integer',
      min: 1,
      max: 100_000,
      default: 1000,
      text: { en: 'Turns until a draw', 'zh-CN': '判为平局的回合数' },
    },
  } as const satisfies OptionSpecs;
}

type IdentityOptions = ReturnType<typeof identityOptions>;

const refusal = (reason: string, params: Params): InputError =>
  new InputError(`error.identity.${reason}`, params, identityMessages);

function tableSize({ options, seats }: GameSetup<OptionValues<IdentityOptions>>): number {
  const players = options.players ?? seats ?? DEFAULT_PLAYERS;
  if (players < MIN_PLAYERS || players > MAX_PLAYERS)
    throw refusal('players', { players, min: MIN_PLAYERS, max: MAX_PLAYERS });
  for (const name of ['generals', 'roles'] as const) {
    if (options[name].length > players) throw refusal('seats', { name, count: options[name].length, players });
  }
  return players;
}

/** The full game: hidden roles, generals, and the Standard deck with any card that names no set. */
@injectable()
export class Identity implements Game<IdentityOptions> {
  readonly id = 'identity';
  readonly text = identityText;
  readonly messages = mergeCatalogs(rulesMessages, identityMessages);
  readonly picksStarter = true;
  readonly rival = 'strategist';
  readonly weights: Weights = weights;
  readonly training = { games: 12_000, options: TRAINING_TABLES };
  readonly options: IdentityOptions;

  constructor(
    @injectAll(CARD, { isOptional: true }) private readonly cards: Card[],
    @injectAll(PLAYER, { isOptional: true }) private readonly generals: General[],
  ) {
    this.options = identityOptions(generals);
  }

  prepare(setup: GameSetup<OptionValues<IdentityOptions>>): PreparedGame {
    const { options, deck, give } = setup;
    const players = tableSize(setup);
    const seats = Array.from({ length: players }, (_, seat) => seat);
    const banned = options.generals.find((id) => options.ban.includes(id));
    if (banned) throw refusal('banned', { general: banned });

    const known = this.generals.map((general) => general.id);
    const allowed = setup.pool?.map((id) => findId({ key: 'type.player' }, id, known));
    const dealt = this.generals.filter(({ id, reserved }) => (allowed ? allowed.includes(id) : !reserved));
    const pool = dealt.filter(({ id }) => !options.ban.includes(id) && !options.generals.includes(id));
    const fixed = seats.map((seat) => this.generals.find(({ id }) => id === options.generals[seat]));
    const needed = fixed.filter((general) => !general).length;
    if (pool.length < needed) throw refusal('pool', { count: pool.length, needed });

    const roles = seats.map((seat) => options.roles[seat] ?? '');
    const table = prepareTable({
      cards: this.cards,
      generals: [...pool, ...fixed.filter((general) => general !== undefined)],
      mode: identityMode(roles, { pool, fixed }, options.turnLimit),
      names: seats.map((seat) => ({ key: 'identity.seat', params: { letter: letterOf(seat) } })),
      deck: deck ?? deckOf(this.cards, ['basic', 'standard', ...(options.maneuvering ? ['maneuvering'] : [])]),
      give,
    });
    return { ...table, pool: dealt.map((general) => general.id) };
  }
}
