import { InputError } from '../../errors.js';
import { PASS } from '../../position/actions.js';
import type { Action } from '../../position/actions.js';
import { NOBODY } from '../../position/position.js';
import type { Position } from '../../position/position.js';
import type { Random } from '../../random/random.js';
import { Violation } from './finding.js';
import { Watched, choiceAt, expectSame, seatsOf, snapshot } from './observe.js';
import { choose } from './telling.js';

const PICKS_TRIED = 12;

/** The members of a position agree with each other, and its own audit passes. */
export function checkContract(position: Position, seats: number): void {
  const { toMove, result, drafted, quiet } = position;
  const actions = position.actions();
  const isSeat = (seat: number): boolean => Number.isInteger(seat) && seat >= 0 && seat < seats;
  if (result ? toMove !== NOBODY || actions.length > 0 : !isSeat(toMove))
    throw new Violation('contract', 'to-move', { toMove });
  if (result && !result.winners.every(isSeat)) throw new Violation('contract', 'winners', { winners: result.winners });
  if (!result && !actions.length) throw new Violation(drafted ? 'draft' : 'contract', 'stuck', { seat: toMove });
  if (actions.slice(0, -1).includes(PASS)) throw new Violation('contract', 'pass');
  if (drafted && quiet) throw new Violation('contract', 'quiet');
  const problem = position.audit?.();
  if (problem) throw new Violation('audit', 'failed', { problem });
}

/** What a position offers to a search is legal and in range. */
export function checkSearchAids(position: Position): void {
  const legal = position.actions();
  const searched = position.searchActions?.();
  if (searched && (!searched.length || searched.some((action) => !legal.includes(action)))) {
    throw new Violation('contract', 'search', { searched, legal });
  }
  const value = position.evaluate?.(position.toMove) ?? 0;
  if (!(value > -1 && value < 1)) throw new Violation('contract', 'evaluate', { value: String(value) });
}

/** Illegal picks, among them some that were legal earlier, are refused and change nothing. */
export function checkIllegal(
  { position, events }: Watched,
  seats: number,
  earlier: readonly Action[],
  random: Random,
): void {
  const legal = position.actions();
  const before = { state: snapshot(position, seats), events: events.length };
  const recalled = earlier.length ? [random.pick(earlier), random.pick(earlier), earlier.at(-1) as Action] : [];
  for (const action of ['', 'constructor', PASS, `${legal[0]}?`, ...recalled]) {
    if (legal.includes(action)) continue;
    let refusal: unknown;
    try {
      position.apply(action);
    } catch (error) {
      refusal = error;
    }
    if (!(refusal instanceof InputError)) throw new Violation('illegal', 'accepted', { action });
  }
  expectSame(before, { state: snapshot(position, seats), events: events.length }, ['illegal', 'changed']);
}

/** Each pick can be completed. One that only begins a choice can be taken back, and nobody else sees it. */
export function checkDrafts(position: Position, seats: number, random: Random): void {
  const { toMove, drafted = 0 } = position;
  const onlooker = random.pick(['public' as const, ...seatsOf(seats).filter((seat) => seat !== toMove)]);
  const own = (at: Position): object => ({ ...choiceAt(at), view: at.view(toMove) });
  for (const action of random.shuffle([...new Set(position.actions())]).slice(0, PICKS_TRIED)) {
    const copy = Watched.of(position.fork());
    copy.apply(action);
    if (!copy.position.drafted) continue;
    if (copy.position.drafted !== drafted + 1 || copy.position.toMove !== toMove)
      throw new Violation('draft', 'count', { action });
    expectSame(
      { view: position.view(onlooker), events: [] },
      { view: copy.position.view(onlooker), events: copy.events },
      ['leak', 'draft', { seat: toMove }],
    );
    copy.position.back?.();
    expectSame(own(position), own(copy.position), ['draft', 'back', { action }]);
    choose(copy.position, [action], random);
  }
}
