import type { Message, Param } from '@peachgarden/engine';
import type { Cause } from '../abilities/activation.js';
import { seatParam } from '../log/params.js';
import type { Seat } from '../table/seat.js';

/** Names seats and their cards to one reader, who is "you". */
export class Reader {
  constructor(readonly seat: Seat) {}

  /** For the start of a sentence. */
  subject(seat: Seat): Param {
    return seat === this.seat ? { key: 'reader.subject' } : seatParam(seat);
  }

  object(seat: Seat): Param {
    return seat === this.seat ? { key: 'reader.object' } : seatParam(seat);
  }

  /** A card or a skill with its user, for the start of a sentence or for its middle. */
  whose({ user, name }: Cause, place: 'subject' | 'object'): Message {
    return { key: user === this.seat ? `reader.own-${place}` : 'reader.whose', params: { by: seatParam(user), name } };
  }
}

/** Says that a seat is dying, and how much HP would save it. */
export function dying({ victim }: { readonly victim: Seat }, reader: Reader): Message {
  const key = victim === reader.seat ? 'situation.you-dying' : 'situation.dying';
  return { key, params: { to: seatParam(victim), count: 1 - victim.hp } };
}

/** The card that a trait stands for. A trait that is no card's id is shown as it is. */
export function wantedCard(trait: string): Param {
  return { key: `card.${trait}.name` };
}
