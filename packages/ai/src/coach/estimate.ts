import type { Action, Decision, Position, Random } from '@peachgarden/engine';
import { SECRET_ITERATIONS } from '../mcts.js';
import { decisive } from '../search/alpha-beta.js';
import { deepen } from '../search/deepen.js';
import { growSharedTree } from '../search/information-tree.js';
import { deadline, payoff } from '../search/outcomes.js';
import { byPromise, growTree } from '../search/tree.js';
import { solve } from '../solve.js';

const NODES = 20_000;
const ITERATIONS = 14_000;

/** A choice and the chance to win after it, with a draw counted as half. */
export interface Estimate {
  readonly picks: readonly Action[];
  readonly chance: number;
  readonly certain?: 'win' | 'draw' | 'loss';
}

type Outlook = Omit<Estimate, 'picks'>;

/** For a payoff that best play is proven to give. */
const proven = (chance: number): Outlook => ({ chance, certain: chance === 1 ? 'win' : chance ? 'draw' : 'loss' });

/** A seat's chance in a position without secrets. With more than two sides, the others share what the mover leaves. */
function outlook(position: Position, seat: number, iterations: number, random: Random, late: () => boolean): Outlook {
  if (position.result) return proven(payoff(position.result, seat));
  const root = growTree(position, iterations, random, late);
  if (root.proof) return proven(payoff(root.proof, seat));
  const chance = root.children?.sort(byPromise)[0]?.chance ?? 0.5;
  return { chance: position.toMove === seat ? chance : (1 - chance) / (position.view('public').seats.length - 1) };
}

/** Every move of a game without secrets: exact where a short search can prove it, and from playouts elsewhere. */
function estimateOpen(position: Position, { seat, random, timeLimit }: Decision): Estimate[] {
  const scored = deepen(position, { nodes: NODES, exact: true }, timeLimit && timeLimit / 2);
  const { unsolved } = solve(position, { nodes: NODES });
  return scored.map(({ action, score }) => {
    if (decisive(score)) return { picks: [action], ...proven(Number(score > 0)) };
    const next = position.fork();
    next.apply(action);
    const late = deadline(timeLimit && timeLimit / 2 / scored.length);
    const drawn = !unsolved.includes(action) && score === 0;
    return {
      picks: [action],
      ...(drawn ? proven(0.5) : outlook(next, seat, ITERATIONS / scored.length, random, late)),
    };
  });
}

/** The picks of a game that lists no features, best first. */
export function estimateBySearch(decision: Decision, world: Position): Estimate[] {
  const estimates = world.imagine
    ? growSharedTree(decision, 3 * SECRET_ITERATIONS).map((node) => ({
        picks: [node.action],
        chance: node.reward / node.visits,
      }))
    : estimateOpen(world, decision);
  return estimates.sort((a, b) => b.chance - a.chance);
}
