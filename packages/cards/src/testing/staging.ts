import type { Param, PreparedGame, Registry } from '@peachgarden/engine';
import { chained, faceDown, prepareTable } from '@peachgarden/kingdoms';
import type { General, Handle, Host, Seat, Step } from '@peachgarden/kingdoms';
import { PHASES, gainSkill, openGame, setMark, writable } from '@peachgarden/kingdoms/inspect';
import type { State, Zone } from '@peachgarden/kingdoms/inspect';
import { roleRules } from '../modes/identity/mode.js';
import { ROLES, unfixedRoles } from '../modes/identity/roles.js';
import type { Role } from '../modes/identity/roles.js';
import { marksOf, pilesOf } from './kept.js';
import { LETTERS, checkOneOf } from './setup.js';
import type { ScenarioSetup, SeatSetup } from './setup.js';
import { Stock } from './stock.js';

const USUAL_ROLES: readonly Role[] = ['lord', 'renegade', 'loyalist', 'rebel', 'rebel', 'rebel', 'loyalist', 'rebel'];

/** A seat that names no role keeps its usual one if that is still free. */
function rolesOf(seats: readonly SeatSetup[]): (Role | undefined)[] {
  for (const { role } of seats) if (role) checkOneOf('The role', role, ROLES);
  const free = unfixedRoles(
    seats.length,
    seats.map(({ role }) => role ?? ''),
  );
  const take = (index: number): Role | undefined => (index < 0 ? undefined : free.splice(index, 1)[0]);
  return seats
    .map(({ role }, seat) => role ?? take(free.indexOf(USUAL_ROLES[seat] as Role)))
    .map((role) => role ?? take(0));
}

function lay({ cards }: State, names: readonly string[], zone: Zone): void {
  for (const name of names) {
    const named = cards.drawPile.cards.find((card) => cards.face(card).name === name) as Handle;
    cards.move(named, cards.drawPile, zone, zone.seenBy);
  }
}

/** Refuses equipment and delayed tricks that could never lie together. */
function checkZones({ cards }: State, seat: Seat): void {
  for (const zone of [seat.equipmentZone, seat.judgementZone]) {
    const faces = zone.cards.map((card) => cards.face(card));
    const places = faces.map((face) => (zone === seat.equipmentZone ? face.type.slot : face.type.delayed && face.id));
    const odd = faces.find((_, index) => !places[index] || places.indexOf(places[index]) < index);
    if (odd) throw new Error(`${odd.name} has no place in the ${zone.name} zone of ${LETTERS[seat.index]}.`);
  }
}

function setCondition(state: State, seat: Seat, { hp = seat.maxHp, ...given }: SeatSetup): void {
  if (!Number.isInteger(hp) || hp < 1 || hp > seat.maxHp) {
    throw new Error(`The hp of ${LETTERS[seat.index]} must be from 1 to ${seat.maxHp}, not ${hp}.`);
  }
  state.setAlive(seat, !given.dead);
  writable(seat).hp = seat.alive ? hp : 0;
  writable(seat).roleShown = !seat.alive || seat.role === 'lord' || state.seats.length === 2;
  if (given.chained) setMark(state, seat, chained, 1);
  if (given.faceDown) setMark(state, seat, faceDown, 1);
  seat.changed = { kingdom: given.kingdom ?? (seat.player as General).kingdoms?.[0] };
  for (const id of given.skills ?? []) gainSkill(state, seat, state.book.skill(id));
}

/** Shows every seat the hands, the roles and the top of the draw pile. */
function showAll({ seats, host, cards }: State, top: number): void {
  const everyone = seats.reduce((mask, seat) => mask | seat.bit, 0);
  host.shareHands(seats);
  for (const seat of seats) writable(seat).roleShown = true;
  for (const card of cards.drawPile.cards.toReversed().slice(0, top)) cards.known[card] = everyone;
}

/** A game whose set-up lays out a position in place of a deal. */
export function stage(
  registry: Registry,
  setup: ScenarioSetup,
  seats: readonly SeatSetup[],
  names: readonly Param[] = LETTERS.slice(0, seats.length),
): PreparedGame {
  const { turn = 'A', phase = 'play' } = setup;
  checkOneOf('The phase', phase, PHASES);
  const duel = setup.game === 'duel';
  const roles = duel ? [] : rolesOf(seats);
  const lists = seats.map((seat) => [
    seat.hand,
    seat.equipment,
    seat.judgements,
    ...pilesOf(registry, seat).map(([, cards]) => cards),
  ]);
  const stock = new Stock(registry, [...lists.flat(), setup.pile, setup.discards]);
  const held = lists.map((zones) => zones.map((cards) => stock.names(cards)));
  const [pile, discards] = [stock.names(setup.pile), stock.names(setup.discards)];
  const players = seats.map(
    ({ general = 'soldier' }) => registry.player(typeof general === 'string' ? general : general.id) as General,
  );

  function setSeat(state: State, seat: Seat, given: SeatSetup): void {
    const zones = [
      seat.handZone,
      seat.equipmentZone,
      seat.judgementZone,
      ...pilesOf(registry, given).map(([kind]) => seat.pileZone(kind)),
    ];
    writable(seat).role = roles[seat.index];
    state.host.seatGeneral(seat, players[seat.index] as General, given.maxHp);
    zones.forEach((zone, index) => lay(state, held[seat.index]?.[index] ?? [], zone));
    checkZones(state, seat);
    setCondition(state, seat, given);
    for (const [mark, value] of marksOf(registry, given)) setMark(state, seat, mark, value);
  }

  function setUp({ state }: Host): Step | undefined {
    const { cards, log } = state;
    // The position is given, so nothing in it is an event.
    state.log = undefined;
    seats.forEach((given, index) => setSeat(state, state.seats[index] as Seat, given));
    lay(state, discards, cards.discards);
    lay(state, pile.toReversed(), cards.drawPile);
    if (setup.open) showAll(state, pile.length);
    state.regularSeat = LETTERS.indexOf(turn);
    state.turnSeat = state.seats[state.regularSeat] as Seat;
    state.turns = 1;
    state.phase = PHASES.indexOf(phase);
    state.begun = true;
    state.log = log;
    return setup.gameStart ? openGame(state, state.actionOrder()) : undefined;
  }

  return prepareTable({
    cards: registry.cards,
    generals: [...new Set([...players, ...(setup.unused ?? []).map((id) => registry.player(id))])],
    players: registry.players,
    mode: { ...(duel ? { rescue: false } : roleRules(seats.length)), setUp },
    names,
    deck: stock.deck(setup.onlyThese ?? false),
    leastCards: 0,
  });
}
