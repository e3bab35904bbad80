import { Random } from '@peachgarden/engine';
import { exp } from '../search/portable.js';

/** Every deal of eight different roles with one shown. Larger tables are sampled. */
const MAX_DEALS = 5040;
/** How sharply a deed of size 1 tells friend from enemy. */
const SHARPNESS = 2.5;
/** The share of deeds that say nothing: slips, bluffs and accidents. */
const NOISE = 0.08;

/** How a role wishes another to fare, from -1 (ill) to 1 (well). */
export type Stance = (role: string, towards: string) => number;

/** One way that the roles may have been dealt. */
interface Deal {
  readonly roles: readonly string[];
  weight: number;
}

function* arrangements(roles: readonly string[]): Generator<string[]> {
  if (!roles.length) yield [];
  for (const role of new Set(roles)) {
    for (const rest of arrangements(roles.toSpliced(roles.indexOf(role), 1))) yield [role, ...rest];
  }
}

function someArrangements(roles: readonly string[]): string[][] {
  const all: string[][] = [];
  for (const arrangement of arrangements(roles)) {
    if (all.push(arrangement) <= MAX_DEALS) continue;
    const random = new Random(0);
    return all.map(() => random.shuffle([...roles]));
  }
  return all;
}

/** A probability for each way that the roles may have been dealt. */
export class Belief {
  private constructor(private readonly deals: readonly Deal[]) {}

  /** Before anyone has acted. `roles` lists them all, and `shown` gives those that are known, by seat. */
  static prior(roles: readonly string[], shown: readonly (string | undefined)[]): Belief {
    const hidden = shown.reduce((left, role) => (role ? left.toSpliced(left.indexOf(role), 1) : left), roles);
    const deals = someArrangements(hidden).map((dealt) => shown.map((role) => role ?? (dealt.shift() as string)));
    return new Belief(deals.map((dealt) => ({ roles: dealt, weight: 1 / deals.length })));
  }

  /** The same once some seats' roles are known. Undefined if no deal that was listed fits. */
  given(known: readonly (string | undefined)[]): Belief | undefined {
    const fitting = this.deals.filter(({ roles }) => known.every((role, seat) => !role || roles[seat] === role));
    if (!fitting.length) return undefined;
    const belief = new Belief(fitting.map((deal) => ({ ...deal })));
    belief.#normalise();
    return belief;
  }

  /**
   * Takes in that one seat helped another (`favour` above 0) or harmed it. The actor cannot see roles either, so each
   * role that it might have is judged by what it would then have believed of its target.
   */
  witness(actor: number, target: number, favour: number, stance: Stance): void {
    const views = new Map<string, { liking: number; weight: number }>();
    for (const { roles, weight } of this.deals) {
      const role = roles[actor] as string;
      let view = views.get(role);
      if (!view) views.set(role, (view = { liking: 0, weight: 0 }));
      view.liking += weight * stance(role, roles[target] as string);
      view.weight += weight;
    }
    const likelihoods = new Map<string, number>();
    for (const [role, { liking, weight }] of views) {
      likelihoods.set(role, NOISE + (1 - NOISE) / (1 + exp((-SHARPNESS * favour * liking) / (weight || 1))));
    }
    for (const deal of this.deals) deal.weight *= likelihoods.get(deal.roles[actor] as string) as number;
    this.#normalise();
  }

  /** The chance of each role for a seat. */
  chances(seat: number): Record<string, number> {
    const chances = new Map<string, number>();
    for (const { roles, weight } of this.deals) {
      chances.set(roles[seat] as string, (chances.get(roles[seat] as string) ?? 0) + weight);
    }
    return Object.fromEntries(chances);
  }

  /** The deal at a point from 0 to 1 of the distribution. Evenly spread points give an even sample. */
  at(point: number): readonly string[] {
    let left = point;
    return ((this.deals.find(({ weight }) => (left -= weight) < 0) ?? this.deals.at(-1)) as Deal).roles;
  }

  #normalise(): void {
    const total = this.deals.reduce((sum, { weight }) => sum + weight, 0);
    for (const deal of this.deals) deal.weight = total > 0 ? deal.weight / total : 1 / this.deals.length;
  }
}
