import type { AskWindow, Message, Param, Random } from '@peachgarden/engine';
import type { Flow } from '../abilities/step.js';
import type { General } from '../define/general.js';
import { seatParam } from '../log/params.js';
import { OptionPrompt } from '../prompts/option-prompt.js';
import { chooseKingdoms } from '../rules/kingdom.js';
import { fits } from '../rules/skills.js';
import { NONE } from '../table/face.js';
import { writable } from '../table/seat.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';

const PICK = 'player:';

/** How to ask a seat for its general. These are functions, because the offers can be dealt afresh while it thinks. */
export interface GeneralRequest {
  question(): Message;
  /** What to say about one of the offers. */
  describe(general: General): Param;
}

/** The generals that wait to take a seat, next first, and all that the others may think them to be. */
export interface LineUp {
  readonly waiting: readonly General[];
  readonly among: readonly General[];
}

/** What a seat is called until its general is shown. */
export function letterOf(seat: number): string {
  return String.fromCharCode(65 + seat);
}

const nameOf = ({ id }: General): Message => ({ key: `player.${id}.name` });
const maxHp = ({ mode }: State, general: General, seat: Seat): number => mode.maxHp?.(general, seat) ?? general.hp;

/** Gives a seat a general's skills and full HP. */
export function seatGeneral(state: State, seat: Seat, general: General, hp = maxHp(state, general, seat)): void {
  writable(seat).player = general;
  writable(seat).hp = writable(seat).maxHp = hp;
  const { skills = NONE, id } = general;
  if (skills.length + seat.skills.length === 0) return;
  seat.skills = skills.filter((skill) => fits(skill, seat)).map((skill) => state.book.skill(skill, id));
  state.refresh(seat);
}

/** The pool less every general that is seated or on offer, shuffled. */
function unseen({ layout, seats, offers }: State, random: Random): General[] {
  const taken = new Set(seats.map((seat) => seat.player));
  for (const offered of offers) for (const general of offered) taken.add(general);
  return random.shuffle(layout.pool.filter((general) => !taken.has(general)));
}

/** Those who see a seat's hand also see what it is offered, and what it picks. */
function tellAllies(state: State, seat: Seat, what: 'offered' | 'picked', generals: readonly General[]): void {
  const { seenBy } = seat.handZone;
  if (seenBy === seat.bit) return;
  const [key, to] = [`${state.layout.id}.${what}`, seatParam(seat)];
  const seats = state.seats.filter((other) => other.bit & seenBy).map((other) => other.index);
  const secret = { key: `${key}-these`, params: { to, generals: generals.map(nameOf) }, seats };
  state.log?.listener({ key, params: { to }, secret });
}

/** Adds to the secret offers of some seats. If few generals are left, each gets fewer. */
export function offerGenerals(state: State, seats: readonly Seat[], count: number, always: readonly General[]): void {
  const choosing = state.seats.filter((seat) => seats.includes(seat) && !state.layout.fixed[seat.index]);
  const left = unseen(state, state.random).filter((general) => !always.includes(general));
  const each = Math.min(count, Math.floor(left.length / choosing.length));
  state.alwaysOffered = always;
  state.offers = state.seats.map((seat) => {
    const before = state.offers[seat.index] ?? NONE;
    return choosing.includes(seat) ? [...before, ...always, ...left.splice(0, each)] : before;
  });
  for (const seat of choosing) tellAllies(state, seat, 'offered', state.offers[seat.index] ?? NONE);
}

/** Deals afresh the offers and line-ups that a seat cannot know. The result depends on nothing else that is secret. */
export function redealGenerals(state: State, viewer: Seat, random: Random): void {
  const { seats, offers, alwaysOffered: always, lineUps } = state;
  if (lineUps.length) {
    state.lineUps = lineUps.map((lineUp, seat) => {
      if (!lineUp || seat === viewer.index) return lineUp;
      return { ...lineUp, waiting: random.shuffle([...lineUp.among]).slice(0, lineUp.waiting.length) };
    });
  }
  if (!always) return;
  const sees = (seat: number): boolean => ((seats[seat] as Seat).handZone.seenBy & viewer.bit) !== 0;
  state.offers = offers.map((offered, seat) => (sees(seat) ? offered : NONE));
  const left = unseen(state, random).filter((general) => !always.includes(general));
  state.offers = offers.map((offered, seat) => {
    const kept = always.filter((general) => offered.includes(general));
    return sees(seat) ? offered : [...kept, ...left.splice(0, offered.length - kept.length)];
  });
}

/** Has a seat pick among its offers in secret. The pick moves to the front of them, so a re-deal hides it too. */
export function* askGeneral(state: State, seat: Seat, request: GeneralRequest, window?: AskWindow): Flow {
  const offers = (): readonly General[] => state.offers[seat.index] ?? [];
  const offered = (action: string): General => offers()[prompt.actions.indexOf(action)] as General;
  const prompt: OptionPrompt = new OptionPrompt(seat, {
    id: 'player',
    list: () => offers().map(({ id }) => PICK + id),
    question: () => ({ message: request.question() }),
    show(action) {
      const general = offered(action);
      return { action, kind: 'player', id: general.id, label: nameOf(general), detail: request.describe(general) };
    },
  });
  prompt.window = window;
  prompt.open();
  if (prompt.actions.length === 0) throw new Error(`Seat ${seat.index} has been offered no general.`);
  yield prompt;
  const picked = offered(prompt.answer);
  state.offers = state.offers.with(seat.index, [picked, ...offers().filter((general) => general !== picked)]);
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
  const { waiting, among } = state.lineUps[seat.index] as LineUp;
  const next = waiting[0] as General;
  state.lineUps = state.lineUps.with(seat.index, {
    waiting: waiting.slice(1),
    among: among.filter((it) => it !== next),
  });
  seatGeneral(state, seat, next);
  state.setAlive(seat, true);
  state.log?.tell({ type: 'enters', to: seat.index, player: next.id, hp: seat.hp });
  seat.name = nameOf(next);
}
