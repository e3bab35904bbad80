import { PASS } from '@peachgarden/engine';
import type { Decision, Message, Position } from '@peachgarden/engine';
import type { Model } from '../learned/model.js';
import type { Picks } from '../strategist/candidates.js';
import type { Worlds } from '../strategist/worlds.js';
import type { Suspicion } from './advise.js';
import { effectsAt, sightOf } from './effects.js';
import type { Effect, Sight } from './effects.js';

/** How many of the search's worlds show how often something happens. */
const WORLDS = 40;
/** An effect is told only if the choice changes how often it happens by this much. */
const LEAST_CHANGE = 0.1;
/** So many deals of the unseen cards meet any card that could stop a result. */
const PROOF_WORLDS = 300;
/** The most picks of its own that a seat is given to finish what it began. */
const OWN_PICKS = 8;

/** The search behind a hint. */
export interface Search {
  readonly decision: Decision;
  readonly model: Model;
  readonly worlds: Worlds;
  readonly sides: readonly Suspicion[];
}

/** An effect that the advised choice brings about, or that it `averts`. */
interface Finding {
  readonly effect: Effect;
  readonly seat: number;
  readonly averts: boolean;
  /** How often it happens: after the choice, or without it if it is averted. */
  readonly share: number;
  readonly weight: number;
}

/** What most sets the worlds after a choice apart from those after another. */
function find({ decision, model, worlds }: Search, picks: Picks, other: Picks): Finding | undefined {
  const advised = decision.seat;
  const tries = Array.from({ length: WORLDS }, (_, number) => {
    const before = sightOf(worlds.at(number), advised);
    const after = (choice: Picks): Sight => sightOf(worlds.outcome([choice], number), advised);
    const sides = [...model.glance(worlds.at(number)).sideOf];
    return { before, chosen: after(picks), otherwise: after(other), sides };
  });
  const findings = effectsAt(tries[0]?.before as Sight).flatMap(({ effect, seat }): Finding[] => {
    let [chosen, otherwise, gain] = [0, 0, 0];
    for (const world of tries) {
      const holds = (after: Sight): number => Number(effect.holds(world.before, after, seat, advised)) / WORLDS;
      const [yes, no] = [holds(world.chosen), holds(world.otherwise)];
      [chosen, otherwise] = [chosen + yes, otherwise + no];
      gain += (yes - no) * effect.worth * (world.sides[seat] === world.sides[advised] ? 1 : -1);
    }
    // A seat may act for one that is not on its side, as a renegade does for the lord.
    const deed = seat === advised || picks[0] === PASS ? 0 : Math.abs((chosen - otherwise) * effect.worth) / 4;
    const [weight, averts] = [Math.max(gain, deed), otherwise > chosen];
    const told = weight > 0 && Math.abs(chosen - otherwise) >= LEAST_CHANGE;
    return told ? [{ effect, seat, averts, share: averts ? otherwise : chosen, weight }] : [];
  });
  return findings.sort((a, b) => b.weight - a.weight)[0];
}

/** Whether some picks bring an effect about, whatever the unseen cards are, before any other seat has a choice. */
function certain(decision: Decision, picks: Picks, { effect, seat, averts }: Finding): boolean {
  const follows = (world: Position): boolean => {
    const before = sightOf(world, decision.seat);
    for (const pick of picks) world.apply(pick);
    for (let own = 0; !effect.holds(before, sightOf(world, decision.seat), seat, decision.seat); own++) {
      const [first, second] = world.actions();
      const free = world.toMove === decision.seat && !averts;
      if (!first || world.quiet || own === OWN_PICKS || (second && !free)) return false;
      world.apply(first);
    }
    return true;
  };
  for (let number = 0; number < PROOF_WORLDS; number++) if (!follows(decision.imagine())) return false;
  return true;
}

function word({ decision, sides }: Search, { effect, seat, averts, share }: Finding, sure: boolean): Message {
  const times = Math.round(10 * share);
  const odds = { key: `coach.odds.${sure ? 'certain' : times === 10 ? 'almost' : 'times'}`, params: { times } };
  const what = { key: `coach.${seat === decision.seat ? 'you' : 'other'}.${effect.id}` };
  const suspicion = sides.find((side) => side.seat === seat && (side.chances[side.role] ?? 0) > 0.5);
  const who = seat === decision.seat ? 'you' : suspicion ? 'suspect' : 'other';
  const guess = suspicion && {
    role: { key: `role.${suspicion.role}.name` },
    percent: Math.round(100 * (suspicion.chances[suspicion.role] ?? 0)),
  };
  const name = { seat, name: decision.view().seats[seat]?.name ?? seat };
  return { key: `coach.${averts ? 'averts' : 'brings'}.${who}`, params: { name, what, odds, ...guess } };
}

/** Says what the best choice at a card table does, if the search shows that. `runnerUp` is the next best. */
export function explainAtTable(search: Search, picks: Picks, runnerUp: Picks | undefined): Message | undefined {
  const { decision } = search;
  const other = picks[0] !== PASS && decision.actions.includes(PASS) ? [PASS] : runnerUp;
  const finding = other && search.worlds.at(0).turns > 0 && find(search, picks, other);
  if (!finding) return undefined;
  if (picks[0] === PASS && finding.seat === decision.seat && finding.effect.id === 'loses')
    return { key: 'coach.keeps' };
  const cause = finding.averts ? other : picks;
  return word(search, finding, finding.share > 1 - 1e-9 && certain(decision, cause, finding));
}
