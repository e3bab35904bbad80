import type { Feature, Position } from '@peachgarden/engine';
import type { Model } from '../learned/model.js';
import type { Picks } from './candidates.js';

/** Losing a card makes a seat no stronger than this. Shedding a real burden does. */
const RELIEF = 0.3;
/** Learned worths are no surer than this, so a smaller difference is no reason to change what is worn. */
const UPGRADE = 0.2;

/** A feature, how much its amount rose by, and its amount afterwards. */
type Change = readonly [Feature, number, number];

/** By seat, the features whose amounts differ between two positions, and by how much. */
function changes(before: Position, after: Position): Change[][] {
  const seats: Map<Feature, [Feature, number, number]>[] = [];
  for (const [position, sign] of [[before, -1] as const, [after, 1] as const]) {
    let seat = 0;
    let held: (typeof seats)[number];
    position.features?.(
      {
        seat: () => void (held = seats[seat++] ??= new Map()),
        add(feature, amount) {
          let change = held.get(feature);
          if (!change) held.set(feature, (change = [feature, 0, 0]));
          change[1] += sign * amount;
          if (sign > 0) change[2] += amount;
        },
      },
      true,
    );
  }
  return seats.map((held) => [...held.values()].filter(([, change]) => Math.abs(change) > 1e-9));
}

/** The hand size and the health of the seat that is playing. */
function means(position: Position): { cards: number; health: number } {
  const found = { cards: 0, health: 0 };
  let latest = 0;
  position.features?.(
    {
      seat: (_, health) => void (latest = health),
      add({ names }, amount) {
        if (names[0] === 'playing:cards') [found.cards, found.health] = [amount, latest];
      },
    },
    false,
  );
  return found;
}

/** The names of the cards that the seat to move has. */
export function ownCards(world: Position): Set<string> {
  const view = world.view(world.toMove);
  const own = view.shape === 'table' ? view.seats[world.toMove] : undefined;
  const cards = own ? [own.hand.cards, own.equipment, ...own.piles.map(({ cards }) => cards)].flat() : [];
  return new Set(cards.map(({ name }) => name));
}

/** Whether a play left its seat with more cards in hand, at no cost in health or other cards, and touched nobody else. */
export function onlyDraws(seat: number, [first]: Picks, before: Position, after: Position): boolean {
  const [was, is] = [means(before), means(after)];
  if (is.cards <= was.cards || is.health < was.health || touchesOthers(seat, changes(before, after))) return false;
  const left = ownCards(after);
  return [...ownCards(before)].every((name) => name === first || left.has(name));
}

/** Whether a play took HP from an enemy that lives on without any, and none from the seat's own side. */
export function wearsDown(model: Model, seat: number, before: Position, after: Position): boolean {
  const [was, is] = [before.view('public'), after.view('public')];
  if (was.shape !== 'table' || is.shape !== 'table') return false;
  const { sideOf } = model.glance(before);
  const hurt = [...is.seats.entries()].filter(([at, { hp }]) => hp < (was.seats[at]?.hp ?? 0));
  return hurt.some(([, { hp, alive }]) => alive && hp < 1) && hurt.every(([at]) => sideOf[at] !== sideOf[seat]);
}

const isPlain = ([feature]: Change): boolean => feature.sort !== 'derived';

function touchesOthers(seat: number, all: readonly Change[][]): boolean {
  return all.some((changed, other) => other !== seat && changed.some(isPlain));
}

/** Whether a play left other seats nothing but a card that falls due later, and drew its own seat no card. */
export function onlyDelays(seat: number, before: Position, after: Position): boolean {
  const all = changes(before, after).map((changed) => changed.filter(isPlain));
  const others = all.filter((_, other) => other !== seat).flat();
  const laid = others.length > 0 && others.every(([{ names }, change]) => names[0] === 'due' && change > 0);
  return laid && means(after).cards < means(before).cards;
}

/**
 * A play is idle if it touched nobody else and gained its seat nothing that lasts: it burned a card, or swapped like for
 * like. This gives what the evaluation would credit such a play with all the same, and undefined for any other.
 */
export function idleGain(model: Model, seat: number, before: Position, after: Position): number | undefined {
  const all = changes(before, after);
  if (touchesOthers(seat, all)) return undefined;
  const worthOf = model.read(before, true).margins(seat);
  let [net, gained, worn, swapped] = [0, 0, 0, false];
  const own = all[seat] ?? [];
  for (const [feature, change, amount] of own) {
    const wearable = feature.names[0] === 'worn' && feature.sort !== 'derived';
    const worth = worthOf(feature) * change;
    net += worth;
    if (wearable || (change > 0 && amount > 0)) gained += worth;
    if (wearable) [worn, swapped] = [worn + change, true];
  }
  // A seat that has to discard can shed any card that way.
  const overfull = own.some(([{ names }, change]) => names[0] === 'surplus:ending' && change < 0);
  if (net > RELIEF && !overfull) return undefined;
  const idle = swapped && worn <= 0 ? gained < UPGRADE : !own.filter(isPlain).some(([, change]) => change > 0);
  return idle ? Math.max(0, net) : undefined;
}
