import { CARD, PLAYER, findId, injectAll, injectable, mergeCatalogs } from '@peachgarden/engine';
import type {
  Card,
  Game,
  GameSetup,
  OptionSpecs,
  OptionValues,
  Param,
  PreparedGame,
  Weights,
} from '@peachgarden/engine';
import { deckOf, prepareTable, rulesMessages } from '@peachgarden/kingdoms';
import type { General, Mode, Seat } from '@peachgarden/kingdoms';
import { duelMessages, duelText } from './text.js';
import weights from './weights.json' with { type: 'json' };

const DEFAULT_PLAYER = 'soldier';
const SIDES = ['east', 'west'];

function duelOptions(players: readonly General[]) {
  const choices = players.map((player) => player.id);
  return {
    names: { type: 'list', max: 2, perSeat: true, text: { en: 'A name for each seat', 'zh-CN': '各座位的名字' } },
    generals: {
      type: 'list',
      max: 2,
      perSeat: true,
      choices,
      of: 'player',
      text: { en: 'Who each seat plays as', 'zh-CN': '各座位的武将' },
    },
    hp: {
      type: 'integer',
      min: 1,
      max: 100,
      text: { en: 'HP, in place of the player’s own', 'zh-CN': '体力（取代武将自身的体力）' },
    },
    killsPerTurn: {
      type: 'integer',
      min: 0,
      max: 100,
      default: 1,
      text: { en: 'Kills allowed in a turn', 'zh-CN': '每回合可用【杀】的次数' },
    },
    rescue: {
      type: 'boolean',
      default: false,
      text: { en: 'The dying may use Peach', 'zh-CN': '濒死时可以使用【桃】' },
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

type DuelOptions = ReturnType<typeof duelOptions>;

function duelMode(players: readonly General[], { hp, rescue, turnLimit }: OptionValues<DuelOptions>): Mode {
  return {
    rescue,
    turnLimit,
    setUp(host) {
      const [east, west] = host.table.seats as [Seat, Seat];
      for (const seat of host.table.seats) {
        const player = players[seat.index] as General;
        host.seatGeneral(seat, player, hp ?? player.hp);
      }
      host.tell?.({
        key: 'duel.begins',
        params: { east: host.mention(east), west: host.mention(west), eastHp: east.hp, westHp: west.hp },
      });
    },
  };
}

/** Two seats and the basic cards, with any card that names no set. */
@injectable()
export class Duel implements Game<DuelOptions> {
  readonly id = 'duel';
  readonly text = duelText;
  readonly messages = mergeCatalogs(rulesMessages, duelMessages);
  readonly rival = 'strategist';
  readonly weights: Weights = weights;
  readonly training = { games: 10_000 };
  readonly options: DuelOptions;

  constructor(
    @injectAll(CARD, { isOptional: true }) private readonly cards: Card[],
    @injectAll(PLAYER, { isOptional: true }) private readonly players: General[],
  ) {
    this.options = duelOptions(players);
  }

  prepare({ options, deck, give }: GameSetup<OptionValues<DuelOptions>>): PreparedGame {
    const ids = this.players.map((player) => player.id);
    const chosen = SIDES.map((_, seat) =>
      findId({ key: 'type.player' }, options.generals[seat] || DEFAULT_PLAYER, ids),
    );
    const players = chosen.map((id) => this.players[ids.indexOf(id)] as General);
    const names = chosen.map((id, seat): Param => {
      const nameless = id === DEFAULT_PLAYER || chosen[0] === chosen[1];
      return options.names[seat] || { key: nameless ? `duel.${SIDES[seat]}` : `player.${id}.name` };
    });
    return prepareTable({
      cards: this.cards,
      generals: players,
      players: this.players,
      limits: { kill: options.killsPerTurn },
      mode: duelMode(players, options),
      names,
      deck: deck ?? deckOf(this.cards, ['basic']),
      give,
    });
  }
}
