import type { CardFace, Param, SeenEvent, TableEvent } from '@peachgarden/engine';
import type { Seat } from '../table/seat.js';
import { seatParam } from './params.js';

/** The events whose keys begin with `table`. Those of the others begin with `rules`. */
const TABLE_EVENTS = new Set<TableEvent['type']>([
  ...(['draws', 'gains', 'gives', 'takes', 'discards', 'strips', 'places', 'stores', 'returns', 'clears'] as const),
  ...(['reshuffles', 'damage', 'loses-hp', 'recovers', 'activates', 'marks', 'unmarks'] as const),
]);

/** The end of an event's key: its type, and which of that type's sentences fits. Records hold these keys. */
function sentence(event: TableEvent): string {
  const { type } = event;
  if ('converted' in event) {
    const aim = event.type !== 'uses' ? '' : event.named !== undefined ? '-naming' : event.aimed ? '-on' : '';
    return type + aim + (event.converted ? '-as' : '');
  }
  switch (type) {
    case 'damage':
      return event.nature === 'normal' ? type : `${event.nature}-damage`;
    case 'activates':
      return event.targets ? 'activates-on' : type;
    case 'claims':
      return event.targets ? 'claims-on' : type;
    case 'point-duel':
      return event.winner === undefined ? 'point-duel-tied' : type;
    case 'draws-generals':
      return event.players ? 'draws-generals-these' : type;
    case 'becomes':
      return `becomes-${event.gender}`;
    case 'marks':
      return event.value === undefined ? type : 'marks-count';
    case 'dies':
      return event.role ? 'dies-as' : type;
    default:
      return 'count' in event && 'cards' in event ? `${type}-cards` : type;
  }
}

const seat = (index: number, seats: readonly Seat[]): Param => seatParam(seats[index] as Seat);
const card = (face: CardFace): Param => ({ card: face });
const name = (named: { name: Param }): Param => named.name;

/** How each field of an event is put into words. Any other stands as it is, and `null` marks those that are left out. */
const PARAMS: Record<string, ((value: never, seats: readonly Seat[]) => Param) | null> = {
  ...{ type: null, nature: null, converted: null, aimed: null, gender: null },
  ...{
    by: seat,
    from: seat,
    to: seat,
    named: seat,
    winner: seat,
    card,
    answers: card,
    against: card,
    skill: name,
    mark: name,
  },
  targets: (targets: number[], seats) => targets.map((target) => seat(target, seats)),
  cards: (cards: CardFace[]) => cards.map(card),
  role: (id: string) => ({ key: `role.${id}.name` }),
  player: (id: string) => ({ key: `player.${id}.name` }),
  players: (ids: string[]) => ids.map((id) => ({ key: `player.${id}.name` })),
  kingdom: (id: string) => ({ key: `kingdom.${id}` }),
  phase: (id: string) => ({ key: `phase.${id}` }),
};

/** By sentence, so that every event of a kind shares one string. */
const keys = new Map<string, string>();

/** An event with its wording. Seats are called by the names that they have now. */
export function worded(event: TableEvent, seats: readonly Seat[]): SeenEvent {
  const end = sentence(event);
  let key = keys.get(end);
  if (!key) keys.set(end, (key = `${TABLE_EVENTS.has(event.type) ? 'table' : 'rules'}.${end}`));
  let params: Record<string, Param> | undefined;
  for (const field in event) {
    const word = PARAMS[field];
    const value = event[field as never];
    if (word !== null) (params ??= {})[field] = word ? word(value, seats) : value;
  }
  return Object.assign({}, event, params ? { key, params } : { key });
}
