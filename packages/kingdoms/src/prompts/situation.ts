// What has happened to give an ability its chance. Only public facts of the built-in windows are told.
import type { Message, Params } from '@peachgarden/engine';
import type { Chance } from '../abilities/activation.js';
import type { Damage, Judgement } from '../define/happenings.js';
import { WINDOWS } from '../define/windows.js';
import type { Moment, Windows } from '../define/windows.js';
import { faceParam, seatParam, textField } from '../log/params.js';
import type { Demand } from '../rules/demand.js';
import type { Seat } from '../table/seat.js';
import { Aim } from '../table/use.js';
import type { Use } from '../table/use.js';
import { Reader, dying, wantedCard } from './reader.js';

/** A card with more targets than this is told without them, to keep the prompt short. */
const MAX_NAMED = 3;

const tell = (what: string, params: Params): Message => ({ key: `situation.${what}`, params });

function used({ use: { user, card, targets, answering } }: { readonly use: Use }, reader: Reader): Message {
  const aimed = !answering && targets.length <= MAX_NAMED && targets.some((target) => target !== user);
  const to = targets.map((target) => reader.object(target));
  return tell(aimed ? 'used-on' : 'used', { by: reader.subject(user), card: faceParam(card), to });
}

function aimed({ aim }: { readonly aim: Aim }, reader: Reader): Message {
  return tell('aimed', { by: reader.subject(aim.user), card: aim.name, to: reader.object(aim.target) });
}

const damaged =
  (tense: 'would' | 'did') =>
  ({ damage: { from, to, amount } }: { readonly damage: Damage }, reader: Reader): Message =>
    from && from !== to
      ? tell(`${tense}-deal`, { by: reader.subject(from), to: reader.object(to), amount })
      : tell(`${tense}-take`, { to: reader.subject(to), amount });

function died({ victim }: { readonly victim: Seat }, reader: Reader): Message {
  return tell('died', { to: reader.subject(victim) });
}

function turnedUp({ judgement: { seat, face, reason } }: { readonly judgement: Judgement }, reader: Reader): Message {
  return tell(reason ? 'judged-for' : 'judged', {
    by: reader.subject(seat),
    card: faceParam(face),
    cause: reason?.name ?? '',
  });
}

/** Adds which cards matter, and for a delayed trick whether this one is among them. */
function retrial(moment: Moment<'retrial'>, reader: Reader): Message {
  const { reason, face } = moment.judgement;
  const delayed = reason instanceof Aim && reason.use.due && reason.card.type.delayed;
  const rule = textField(reason?.text, 'judged') ?? textField(reason?.text, 'rule') ?? '';
  return tell(delayed ? (delayed.hits(face) ? 'hits' : 'misses') : 'matters', {
    judged: turnedUp(moment, reader),
    rule,
  });
}

function needed({ need }: Moment<'need'>, reader: Reader): Message | false {
  const { seat, trait, cause } = need as Demand;
  const wanted = wantedCard(trait);
  return (
    cause !== undefined && tell('asks', { cause: reader.whose(cause, 'subject'), to: reader.object(seat), wanted })
  );
}

const SITUATIONS: { readonly [Name in keyof Windows]?: (moment: Moment<Name>, reader: Reader) => Message | false } = {
  beforePhase: ({ table: { turnSeat }, phase }, { seat }) =>
    tell(turnSeat === seat ? 'own-phase' : 'phase', { by: seatParam(turnSeat), phase: { key: `phase.${phase}` } }),
  afterPhase: ({ seat, phase }, reader) =>
    seat !== reader.seat && tell('phase-over', { by: seatParam(seat), phase: { key: `phase.${phase}` } }),
  cardDeclared: used,
  cardUsed: used,
  useFinished: used,
  cardPlayed: ({ played }) => tell('played', { card: faceParam(played.card) }),
  becomingTarget: aimed,
  targetFixed: aimed,
  targeted: aimed,
  cancelled: ({ aim }, reader) =>
    tell('stopped', { to: reader.subject(aim.target), card: reader.whose(aim, 'object') }),
  need: needed,
  dealingDamage: damaged('would'),
  takingDamage: damaged('would'),
  afterDealing: damaged('did'),
  afterDamage: damaged('did'),
  recovering: ({ recovery: { to, amount } }, reader) => tell('would-recover', { to: reader.subject(to), amount }),
  recovered: ({ recovery: { to, amount } }, reader) => tell('did-recover', { to: reader.subject(to), amount }),
  dying,
  rescue: dying,
  dies: died,
  death: died,
  retrial,
  judged: turnedUp,
  cardsLost: ({ loss }, reader) => tell('lost', { by: reader.subject(loss.seat), count: loss.hand + loss.equipment }),
  cardsGained: ({ gainer, count }, reader) => tell('gained', { by: reader.subject(gainer), count }),
};

/** The name of a chance's window, unless it is a pack's own. */
export function windowOf(chance: Chance | undefined): keyof Windows | undefined {
  return (Object.keys(WINDOWS) as (keyof Windows)[]).find((name) => WINDOWS[name] === chance?.window);
}

/** What a seat should know of a chance before it is asked about it. */
export function situation(chance: Chance | undefined, seat: Seat): Message | undefined {
  const name = windowOf(chance);
  return (name && SITUATIONS[name]?.(chance?.moment as never, new Reader(seat))) || undefined;
}
