import type { Feature, FeatureSink } from '@peachgarden/engine';
import { heldFace } from '../abilities/altered.js';
import type { CardType } from '../abilities/card-type.js';
import { query } from '../abilities/queries.js';
import { chained } from '../define/mark.js';
import { QUERIES } from '../define/queries.js';
import { distance, range } from '../rules/distance.js';
import { canTarget } from '../rules/legality.js';
import { NONE } from '../table/face.js';
import type { Face, Handle } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';

const derived = (guess: number, spread: number, ...names: string[]): Feature => ({
  names,
  guess,
  spread,
  inputs: names,
  since: 2,
  sort: 'derived',
});

const EMPTY_HAND = derived(0, 0.15, 'empty-hand');
/** No card that cancels an attack, for each blow that it is from death. */
const UNGUARDED = derived(-0.1, 0.2, 'unguarded');
/** Rescues that it holds, and that its allies hold, for each blow that it is from death. */
const OWN_RESCUES = derived(0.1, 0.2, 'rescues:own');
const ALLIED_RESCUES = derived(0.2, 0.2, 'rescues:allied');
/** Some enemy is within its range, and the share of them that are. */
const IN_RANGE = derived(0.2, 0.2, 'in-range');
const IN_RANGE_SHARE = derived(0.1, 0.2, 'in-range:share');
/** It holds an attack that it could make, and the further ones that its limit allows. */
const ARMED = derived(0.05, 0.1, 'armed');
const VOLLEY = derived(0.3, 0.15, 'volley');
/** The share of its enemies that have it within range, and that share for each blow that it is from death. */
const EXPOSED = derived(-0.1, 0.2, 'exposed');
const EXPOSED_FRAIL = derived(-0.1, 0.2, 'exposed:frail');
/** Attacks held by enemies that have it within range, for each blow that it is from death. */
const THREATENED = derived(-0.1, 0.15, 'threatened');
const CHAINED_ALLIES = derived(-0.1, 0.1, 'chained:allies');
const CHAINED_ENEMIES = derived(0, 0.1, 'chained:enemies');

const madeFeatures = new WeakMap<CardType, Feature>();

/** A hand card that an ability can turn into another. */
function madeFeature(type: CardType): Feature {
  let found = madeFeatures.get(type);
  if (!found) madeFeatures.set(type, (found = derived(0.1, 0.06, 'as', ...type.traits.map((trait) => `as:${trait}`))));
  return found;
}

/** What one seat's hand can do, and where it stands. A set of seats is a bit for each. */
class Means {
  attacks = 0;
  guards = 0;
  rescues = 0;
  /** The cards, other than attacks, that are meant for another seat and that no enemy could be the target of. */
  stranded: readonly Handle[] = NONE;
  attack: Face | undefined = undefined;
  allies = 0;
  reached = 0;
  readonly made: CardType[] = [];

  count({ within, limitId, active, responds, blank }: CardType): void {
    if (within === 'range' && limitId !== undefined) {
      this.attacks++;
      this.attack = blank;
    } else if (responds?.dying) this.rescues++;
    else if (!active && !responds) this.guards++;
  }
}

function countConversions(state: State, seat: Seat, held: readonly Handle[], means: Means): void {
  const context = { table: state.table, owner: seat };
  for (const { ability } of seat.abilities) {
    for (const { wanted, into } of ability.conversions) {
      if (!wanted.cardFilter || wanted.minCards !== 1 || typeof wanted.from === 'object') continue;
      for (const card of held) {
        const face = state.cards.face(card);
        if (face.type === into || !wanted.cardFilter(face, context, NONE)) continue;
        means.made.push(into);
        means.count(into);
      }
    }
  }
}

function isStranded(state: State, seat: Seat, card: Face, allies: number): boolean {
  const { minTargets, orSelf, limitId } = card.type;
  if (!minTargets || orSelf || limitId !== undefined) return false;
  for (const other of state.seats)
    if (!(allies & other.bit) && canTarget(state, seat, card, other, NONE, false)) return false;
  return true;
}

function meansOf(state: State, seat: Seat, surplus: readonly Handle[]): Means {
  const means = new Means();
  if (!seat.alive) return means;
  const { cards } = seat.handZone;
  const held = surplus.length && seat === state.turnSeat ? cards.filter((card) => !surplus.includes(card)) : cards;
  const reach = range(state, seat);
  for (const other of state.seats) {
    if (other === seat || !other.alive) continue;
    if (state.mode.allied?.(seat, other)) means.allies |= other.bit;
    else if (distance(state, seat, other) <= reach) means.reached |= other.bit;
  }
  for (const card of held) {
    const face = heldFace(state, card);
    means.count(face.type);
    if (isStranded(state, seat, face, means.allies)) means.stranded = [...means.stranded, card];
  }
  if (seat.ways) countConversions(state, seat, held, means);
  return means;
}

/** Works out what each seat could do with the cards that are not `surplus`. It goes by the rules, and by no card's id. */
export function survey(state: State, surplus: readonly Handle[]): readonly Means[] {
  return state.seats.map((seat) => meansOf(state, seat, surplus));
}

/** Lists a living seat's prospects. */
export function listProspects(state: State, seat: Seat, all: readonly Means[], sink: FeatureSink): void {
  const own = all[seat.index] as Means;
  const held = seat.handZone.cards.length;
  const hp = Math.max(1, seat.hp);
  const linked = seat.has(chained);
  let enemies = 0;
  let reached = 0;
  let reaching = 0;
  let threats = 0;
  let rescues = 0;
  for (const other of state.seats) {
    if (other === seat || !other.alive) continue;
    const theirs = all[other.index] as Means;
    const allied = own.allies & other.bit;
    if (linked && other.has(chained)) sink.add(allied ? CHAINED_ALLIES : CHAINED_ENEMIES, 1);
    if (allied) {
      rescues += theirs.rescues;
      continue;
    }
    enemies++;
    if (own.reached & other.bit) reached++;
    if (theirs.reached & seat.bit) reaching++;
    if (theirs.reached & seat.bit && theirs.attacks) threats++;
  }

  if (!held) sink.add(EMPTY_HAND, 1);
  if (!own.guards) sink.add(UNGUARDED, 1 / hp);
  if (own.rescues) sink.add(OWN_RESCUES, Math.min(own.rescues, 3) / hp);
  if (rescues) sink.add(ALLIED_RESCUES, Math.min(rescues, 2) / hp);
  if (threats) sink.add(THREATENED, Math.min(threats, 2) / hp);
  if (reaching) {
    sink.add(EXPOSED, reaching / enemies);
    sink.add(EXPOSED_FRAIL, reaching / enemies / hp);
  }
  if (reached) {
    sink.add(IN_RANGE, 1);
    sink.add(IN_RANGE_SHARE, reached / enemies);
    if (own.attack) sink.add(ARMED, 1);
    if (own.attack && seat.modifies(QUERIES.limit)) {
      const limit = query(QUERIES.limit, own.attack.type.limit, { table: state.table, owner: seat, card: own.attack });
      if (limit > 1) sink.add(VOLLEY, Math.min(own.attacks, limit - 1, 4));
    }
  }
  for (const type of own.made) sink.add(madeFeature(type), 1);
}
