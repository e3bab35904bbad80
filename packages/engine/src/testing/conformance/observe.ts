import { PASS } from '../../position/actions.js';
import type { Action } from '../../position/actions.js';
import type { GameEvent, Viewer } from '../../position/events.js';
import type { Position } from '../../position/position.js';
import type { Random } from '../../random/random.js';
import type { Params } from '../../text/message.js';
import { Violation } from './finding.js';
import type { FindingKind } from './finding.js';

const MAX_SHOWN = 100;

/** A position with the events that a match would log for it. */
export class Watched {
  constructor(
    readonly position: Position,
    readonly events: GameEvent[] = [],
  ) {}

  /** Starts listening to a copy. */
  static of(position: Position): Watched {
    const watched = new Watched(position);
    position.listen?.((event) => watched.events.push(event));
    return watched;
  }

  apply(action: Action): void {
    const { position } = this;
    const seat = position.toMove;
    position.apply(action);
    if (!position.listen && !position.drafted) this.events.push({ key: 'match.move', params: { seat, action } });
  }
}

/** The seats of a table, in order. */
export function seatsOf(seats: number): number[] {
  return Array.from({ length: seats }, (_, seat) => seat);
}

/** The open choice: cheap enough to compare at every step. */
export function choiceAt(position: Position): object {
  const { toMove, prompt, drafted, quiet, turns, result } = position;
  return { toMove, prompt, drafted, quiet, turns, result, actions: [...position.actions()] };
}

/** Data kept as text, which is quick to compare and is parsed only to find where two differ. */
class Frozen {
  constructor(readonly json: string) {}
}

/** Everything that anyone can observe of a position, copied so that later changes cannot reach it. */
export function snapshot(position: Position, seats: number): unknown {
  const viewers: Viewer[] = ['all', 'public', ...seatsOf(seats)];
  const views = Object.fromEntries(viewers.map((viewer) => [viewer, position.view(viewer)]));
  return new Frozen(JSON.stringify({ ...choiceAt(position), view: views }));
}

/** What one seat is shown. */
export function shownTo(position: Position, seat: number): object {
  const { toMove, prompt, drafted } = position;
  return { view: position.view(seat), ...(toMove === seat && { prompt, drafted, actions: position.actions() }) };
}

/** Nearly all that is compared is the same, and this says so without building a path for each field. */
function same(one: unknown, other: unknown): boolean {
  if (Object.is(one, other)) return true;
  if (!one || !other || typeof one !== 'object' || typeof other !== 'object') return false;
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((item, index) => same(item, other[index]));
  const [a, b] = [one, other] as [Record<string, unknown>, Record<string, unknown>];
  for (const field in a) if (!same(a[field], b[field])) return false;
  for (const field in b) if (a[field] === undefined && b[field] !== undefined) return false;
  return true;
}

/** Where two pieces of data first differ and what each holds there, or undefined if they are the same. */
export function difference(one: unknown, other: unknown, path = ''): Params | undefined {
  if (same(one, other)) return undefined;
  if (one instanceof Frozen && other instanceof Frozen)
    return difference(JSON.parse(one.json), JSON.parse(other.json), path);
  if (one && other && typeof one === 'object' && typeof other === 'object') {
    const [a, b] = [one, other] as [Record<string, unknown>, Record<string, unknown>];
    for (const field of new Set([...Object.keys(a), ...Object.keys(b)])) {
      const found = difference(a[field], b[field], `${path}.${field}`);
      if (found) return found;
    }
    return undefined;
  }
  const shown = (value: unknown): string => (JSON.stringify(value) ?? '-').slice(0, MAX_SHOWN);
  return {
    difference: { key: 'finding.difference', params: { path: path.slice(1), one: shown(one), other: shown(other) } },
  };
}

/** What to report if two things that should be the same are not. */
export type Claim = readonly [kind: FindingKind, code: string, params?: Params];

/** Throws the claim's violation if the two differ. */
export function expectSame(one: unknown, other: unknown, [kind, code, params]: Claim): void {
  const found = difference(one, other);
  if (found) throw new Violation(kind, code, { ...params, ...found });
}

/** Any pick, but seldom a pass, so that cards get used and games move on. */
export function livelyPick(actions: readonly Action[], random: Random): Action {
  const pick = random.pick(actions);
  return pick === PASS ? random.pick(actions) : pick;
}

/** Makes the same picks in two positions, and requires that they look alike from every seat and tell the same events. */
export function playAlike(one: Position, other: Position, seats: number, random: Random, claim: Claim): void {
  const [a, b] = [Watched.of(one), Watched.of(other)];
  expectSame(snapshot(one, seats), snapshot(other, seats), claim);
  // Mostly a short run; now and then a long one, which reaches a reshuffle and so the stream of chance.
  const steps = random.below(8) ? 30 : 400;
  for (let step = 0; step < steps && !one.result; step++) {
    const pick = livelyPick(one.actions(), random);
    a.apply(pick);
    b.apply(pick);
    expectSame(
      { events: a.events.splice(0), ...choiceAt(one) },
      { events: b.events.splice(0), ...choiceAt(other) },
      claim,
    );
    if (!one.actions().length) break;
  }
  expectSame(snapshot(one, seats), snapshot(other, seats), claim);
  const problem = one.audit?.();
  if (problem) throw new Violation('audit', 'copy', { problem });
}
