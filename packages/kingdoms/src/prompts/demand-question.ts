import type { Message } from '@peachgarden/engine';
import { seatParam } from '../log/params.js';
import type { Demand } from '../rules/demand.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import { Aim } from '../table/use.js';
import { declined, explained } from './cause-question.js';
import type { Question } from './prompt.js';
import { Reader, dying, wantedCard } from './reader.js';

function rescueQuestion(victim: Seat, reader: Reader): Question {
  const whom = victim === reader.seat ? 'you-dying' : 'dying';
  return {
    message: { key: `prompt.${whom}`, params: { window: dying({ victim }, reader) } },
    decline: { key: `decline.${whom}`, params: { to: seatParam(victim) } },
  };
}

/** `last` is the trick, or the latest in a chain of responses to it. */
function trickQuestion(state: State, last: Aim, reader: Reader): Question {
  const responses: Aim[] = [];
  let trick = last;
  for (; trick.use.answering; trick = trick.use.answering) responses.push(trick);
  const [to, { due }] = [reader.object(trick.target), trick.use];
  const named = (aim: Aim, place: 'subject' | 'object') => (aim.use.due ? aim.name : reader.whose(aim, place));
  const answered = last.use.answering;
  const window: Message = answered
    ? {
        key: 'situation.answered',
        params: { by: reader.subject(last.user), card: last.name, answers: named(answered, 'object') },
      }
    : { key: due ? 'situation.due' : 'window.trick', params: { card: named(trick, 'subject'), to } };
  // Only of responses that cancel is it known what they leave of the trick.
  const decline: Message = responses.every(({ card }) => card.is('cancels'))
    ? { key: `decline.${responses.length % 2 ? 'cancelled' : due ? 'due' : 'trick'}`, params: { card: trick.name, to } }
    : { key: 'decline.response', params: { card: last.name } };
  const topic = `${state.turns}.${state.phase}.${state.actions}.${trick.card.id}`;
  return { message: { key: 'prompt.trick', params: { window } }, decline, topic };
}

function wording({ seat, mode, target, cause, against }: Demand): string {
  if (against && against !== seat && !(cause instanceof Aim && cause.user === against)) return 'play-against';
  const own = cause?.user === seat ? 'own-' : '';
  return target ? `${own}use-on` : mode === 'use' ? 'cancel' : `${own}play-card`;
}

/** Words a demand from the names and texts of the cards involved. */
export function demandQuestion(state: State, demand: Demand): Question {
  const { seat, trait, target, cause, left, occasion, against } = demand;
  if (occasion === 'dying') return rescueQuestion(target as Seat, new Reader(seat));
  if (occasion) return trickQuestion(state, cause as Aim, new Reader(seat));
  const params = {
    wanted: wantedCard(trait),
    ...(cause && { cause: cause.name, by: seatParam(cause.user) }),
    ...(target && { to: seatParam(target) }),
    ...(against && { rival: seatParam(against) }),
  };
  const one = { key: `prompt.${wording(demand)}`, params };
  const message = left > 1 ? { key: 'prompt.several', params: { message: one, count: left } } : one;
  return { message: explained(cause, seat, message), decline: declined(cause, seat) };
}
