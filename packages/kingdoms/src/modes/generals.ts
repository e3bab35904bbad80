import type { Action, AskWindow, Message, Param, PickView, Random } from '@peachgarden/engine';
import type { Flow } from '../abilities/step.js';
import type { General } from '../define/general.js';
import { seatParam } from '../log/params.js';
import { OptionPrompt } from '../prompts/option-prompt.js';
import { zonePick } from '../prompts/picks.js';
import { chooseKingdoms } from '../rules/kingdom.js';
import { NONE, among, joined } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import { changeLineUp, heldBy, lineUpOf, linedUp, nextGeneral } from './line-up.js';
import { fits, letterOf, maxHp, seatGeneral } from './seating.js';

/** How to ask a seat for its general. These are functions, because the offers can be dealt afresh while it thinks. */
export interface GeneralRequest {
  question(): Message;
  /** What to say about one of the offers. */
  describe(general: General): Param;
}

export const generalAction = ({ id }: General): Action => zonePick('player', id);
export const nameOf = ({ id }: General): Message => ({ key: `player.${id}.name` });

/** The pool less every general that is seated, on offer or drafted, shuffled. */
export function unseen(state: State, random: Random): General[] {
  const taken = linedUp(state);
  for (const { player } of state.seats) if (player !== undefined) taken.push(player);
  for (const offered of state.offers) for (const general of offered) taken.push(general);
  return random.shuffle(state.layout.pool.filter((general) => !among(taken, general)));
}

/** Tells everyone what a seat did, and those who see its hand with which generals. */
export function tellSecretly(
  state: State,
  seat: Seat,
  what: string,
  generals: readonly General[],
  word = nameOf,
): void {
  if (!state.log) return;
  const [key, to] = [`${state.layout.id}.${what}`, seatParam(seat)];
  const seats = state.seats.filter((other) => other.seesHandOf(seat)).map((other) => other.index);
  const secret = { key: `${key}-these`, params: { to, generals: generals.map((it) => word(it)) }, seats };
  state.log.listener({ key, params: { to }, secret });
}

function tellAllies(state: State, seat: Seat, what: 'offered' | 'picked', generals: readonly General[]): void {
  if (seat.handZone.seenBy !== seat.bit) tellSecretly(state, seat, what, generals);
}

export function tellOffers(state: State, seat: Seat): void {
  const offered = state.offers[seat.index] ?? NONE;
  const key = `${state.layout.id}.described`;
  const describe = (it: General): Message => ({ key, params: { name: nameOf(it), summary: summary(state, it, seat) } });
  if (offered.length) tellSecretly(state, seat, 'offered', offered, describe);
}

/** Adds to the secret offers of some seats. If few generals are left, each gets fewer. */
export function offerGenerals(state: State, seats: readonly Seat[], count: number, always: readonly General[]): void {
  const choosing = state.seats.filter((seat) => seats.includes(seat) && !state.layout.fixed[seat.index]);
  const left = unseen(state, state.random).filter((general) => !among(always, general));
  const each = Math.min(count, Math.floor(left.length / choosing.length));
  state.alwaysOffered = always;
  let dealt = 0;
  state.offers = state.seats.map((seat) => {
    const before = state.offers[seat.index] ?? NONE;
    return choosing.includes(seat) ? joined(joined(before, always), left.slice(dealt, (dealt += each))) : before;
  });
  for (const seat of choosing) tellAllies(state, seat, 'offered', state.offers[seat.index] ?? NONE);
}

/** Deals afresh the offers and line-ups that a seat cannot know. The result depends on nothing else that is secret. */
export function redealGenerals(state: State, viewer: Seat, random: Random): void {
  const { offers, alwaysOffered: always, lineUps } = state;
  if (!always && lineUps.length === 0) return;
  const hidden = state.seats.filter((seat) => !viewer.seesHandOf(seat));
  const lined = hidden.filter((seat) => lineUps[seat.index]).map((seat) => ({ seat, ...lineUpOf(state, seat) }));
  const known = (seat: number): boolean => !hidden.includes(state.seats[seat] as Seat);
  for (const { seat } of lined) changeLineUp(state, seat, { faceDown: NONE });
  if (always) state.offers = offers.map((offered, seat) => (known(seat) ? offered : NONE));
  // A general that the viewer has seen in a pile is in nobody's line-up.
  const inPiles = state.seats.flatMap((seat) => seat.kept.filter(({ shown }) => shown || seat === viewer));
  const placed = [...(always ?? NONE), ...inPiles.map(({ general }) => general)];
  const left = unseen(state, random).filter((general) => !placed.includes(general));
  for (const { seat, faceDown, waiting } of lined) {
    changeLineUp(state, seat, { faceDown: left.splice(0, faceDown.length) });
    changeLineUp(state, seat, { waiting: random.shuffle(heldBy(state, seat)).slice(0, waiting.length) });
  }
  if (!always) return;
  state.offers = offers.map((offered, seat) => {
    const kept = always.filter((general) => offered.includes(general));
    return known(seat) ? offered : [...kept, ...left.splice(0, offered.length - kept.length)];
  });
}

/** A general as a pick, with what it would be in a seat. */
export function generalPick(
  state: State,
  general: General,
  seat: Seat,
  detail = summary(state, general, seat),
): PickView {
  return { action: generalAction(general), kind: 'player', id: general.id, label: nameOf(general), detail };
}

/** Has a seat pick among its offers in secret. The pick moves to the front of them, so a re-deal hides it too. */
export function* askGeneral(state: State, seat: Seat, request: GeneralRequest, window?: AskWindow): Flow {
  const offers = (): readonly General[] => state.offers[seat.index] ?? [];
  const offered = (action: string): General => offers()[prompt.actions.indexOf(action)] as General;
  const prompt: OptionPrompt = new OptionPrompt(seat, {
    id: 'player',
    list: () => offers().map(generalAction),
    question: () => ({ message: request.question() }),
    show(action) {
      const general = offered(action);
      return generalPick(state, general, seat, request.describe(general));
    },
  });
  prompt.window = window;
  prompt.open();
  if (prompt.actions.length === 0) throw new Error(`Seat ${seat.index} has been offered no general.`);
  yield prompt;
  const picked = offered(prompt.answer);
  const reordered = [picked];
  for (const general of offers()) if (general !== picked) reordered.push(general);
  state.offers = state.offers.map((others, index) => (index === seat.index ? reordered : others));
  tellAllies(state, seat, 'picked', [picked]);
}

/** A general's HP and skills, as this seat would have them. */
function summary(state: State, general: General, seat: Seat): Param {
  const key = `${state.layout.id}.offer`;
  return (general.skills ?? [])
    .filter((skill) => fits(skill, seat))
    .reduce<Param>(
      (before, { id, text }) => {
        const rule = Object.values(text).some(({ rule }) => rule) ? { key: `skill.${id}.rule` } : '';
        return { key: `${key}-skill`, params: { before, skill: { key: `skill.${id}.name` }, rule } };
      },
      { key, params: { hp: maxHp(state, general, seat) } },
    );
}

/** Shows who a seat plays as, and calls it by that name. */
export function showGeneral(state: State, seat: Seat, general: General): void {
  const { id, fixed } = state.layout;
  const name = nameOf(general);
  seatGeneral(state, seat, general);
  state.log?.listener({ key: `${id}.shows`, params: { to: seatParam(seat), player: name, hp: seat.hp } });
  const shared = fixed.filter((other) => other === general).length > 1;
  seat.name = shared ? { key: `${id}.namesake`, params: { name, letter: letterOf(seat.index) } } : name;
}

/** Some seats each pick one of their offers in secret, and then show them together. */
export function* chooseGenerals(state: State, seats: readonly Seat[], question?: (seat: Seat) => Message): Flow {
  const { id, fixed } = state.layout;
  const choosing = seats.filter((seat) => !fixed[seat.index]);
  const window = { seats: choosing.map(({ index }) => index), response: false };
  for (const seat of choosing) {
    const request: GeneralRequest = {
      question: () => question?.(seat) ?? { key: `${id}.choose` },
      describe: (general) => summary(state, general, seat),
    };
    yield* askGeneral(state, seat, request, window);
  }
  for (const seat of seats) showGeneral(state, seat, (fixed[seat.index] ?? state.offers[seat.index]?.[0]) as General);
  state.offers = state.offers.map((offered, seat) => (seats.includes(state.seats[seat] as Seat) ? NONE : offered));
  yield* chooseKingdoms(state, seats);
}

/** Puts the next general of a dead seat's line-up in its place. */
export function bringOn(state: State, seat: Seat): void {
  const next = nextGeneral(state, seat);
  seatGeneral(state, seat, next);
  state.setAlive(seat, true);
  state.log?.tell({ type: 'enters', to: seat.index, player: next.id, hp: seat.hp });
  seat.name = nameOf(next);
}
