import { Random } from '@peachgarden/engine';
import { exp, log } from '../search/portable.js';
import type { Deed } from './deeds.js';

/** Every deal of eight different roles with one shown. Larger tables are sampled. */
const MAX_DEALS = 5040;
/** How sharply a deed of size 1 tells friend from enemy. */
const SHARPNESS = 3;
/** The share of deeds that say nothing: slips, bluffs and accidents. */
const NOISE = 0.2;
/** The same for one that is aimed at a seat whose role is shown. */
const SHOWN_NOISE = 0.03;
/** A player that has misread a seat goes on doing so. Each repeat of a deed says this much less. */
const STALE = 0.3;
/** The share of players who read the table better than the deeds alone would let them. */
const KEEN = 0.4;
/** The share of players who aim with no regard to sides. */
const ERRATIC = 0.05;

/** How a role wishes another to fare, from -1 (ill) to 1 (well). */
export type Stance = (role: string, towards: string) => number;

/** One way that the roles may have been dealt. */
interface Deal {
  readonly roles: readonly string[];
  weight: number;
  /** By seat, the chance that it reads the table better than its deeds so far would let anyone, given this deal. */
  readonly keen: number[];
  /** By seat, the chance that its deeds say nothing, given this deal. */
  readonly erratic: number[];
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
    return new Belief(
      deals.map((dealt) => ({
        roles: dealt,
        weight: 1 / deals.length,
        keen: dealt.map(() => KEEN),
        erratic: dealt.map(() => ERRATIC),
      })),
    );
  }

  /** The same once some seats' roles are known. Undefined if no deal that was listed fits. */
  given(known: readonly (string | undefined)[]): Belief | undefined {
    const fitting = this.deals.filter(({ roles }) => known.every((role, seat) => !role || roles[seat] === role));
    if (!fitting.length) return undefined;
    const belief = new Belief(fitting.map((deal) => ({ ...deal, keen: [...deal.keen], erratic: [...deal.erratic] })));
    belief.#normalise();
    return belief;
  }

  /**
   * Takes in that one seat helped another (`favour` above 0) or harmed it, when it might have chosen one of its `rivals`.
   * The actor cannot see roles either, so each role that it might have is judged by what it would then have believed.
   * But a player may have a keener eye than that, and one whose deeds keep fitting the roles is taken to have.
   * One whose deeds fit no role is taken to aim at random.
   */
  witness({ actor, target, favour, rivals, repeats }: Deed, stance: Stance): void {
    const seats = [target, ...rivals.map(({ seat }) => seat)];
    const shown = rivals.length > 0 && Object.keys(this.chances(target)).length === 1;
    const noise = shown ? SHOWN_NOISE : NOISE;
    const novelty = 1 / (1 + STALE * repeats);
    const pulls = new Map<number, number>();
    const aimless = 1 / rivals.reduce((sum, { open }) => sum + open, 2);
    const likelihood = (liking: (place: number) => number): number => {
      let [chosen, all] = [0, 0];
      for (let place = 0; place < seats.length; place++) {
        const power = SHARPNESS * favour * liking(place);
        let pull = pulls.get(power);
        if (pull === undefined) pulls.set(power, (pull = exp(power)));
        if (place === 0) chosen = pull;
        all += place === 0 ? 1 + pull : pull * (rivals[place - 1]?.open ?? 0);
      }
      return noise * aimless + ((1 - noise) * chosen) / all;
    };
    const views = new Map<string, { likings: number[]; weight: number; likelihood?: number }>();
    const truths = this.deals.map(({ roles, weight }) => {
      const role = roles[actor] as string;
      const view = views.get(role) ?? { likings: seats.map(() => 0), weight: 0 };
      views.set(role, view);
      view.weight += weight;
      const informed = likelihood((place) => {
        const liking = stance(role, roles[seats[place] as number] as string);
        (view.likings[place] as number) += weight * liking;
        return liking;
      });
      return { view, informed };
    });
    for (const [at, { view, informed }] of truths.entries()) {
      const deal = this.deals[at] as Deal;
      const keen = deal.keen[actor] as number;
      view.likelihood ??= likelihood((place) => (view.likings[place] as number) / (view.weight || 1));
      const erratic = deal.erratic[actor] as number;
      const either = keen * informed + erratic * aimless + (1 - keen - erratic) * view.likelihood;
      deal.erratic[actor] = (erratic * aimless) / either;
      deal.keen[actor] = (keen * informed) / either;
      deal.weight *= repeats ? exp(novelty * log(either)) : either;
    }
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
