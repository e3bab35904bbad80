import type { Action, Decision, Position, Random } from '@peachgarden/engine';
import { eagerPick } from '../eager.js';
import { deadline, payoff } from './outcomes.js';
import { MAX_PLAYOUT, urge } from './tree.js';
import { unlikePicks } from './unlike.js';

/** Where the game offers an evaluation, a playout ends with the turn after the one in which it left the tree. */
const PLAYOUT_TURNS = 1;

/** Lower than in a game without secrets, because evaluations differ by much less than wins and losses do. */
const EXPLORATION = 0.25;

/** A pick in a tree that all imagined worlds share. Each world offers only some of a node's picks. */
export interface SharedNode {
  readonly action: Action;
  readonly seat: number;
  visits: number;
  /** How often it was on offer when its parent was visited. */
  offered: number;
  reward: number;
  /** Visits on which its seat won by this very pick. */
  wins: number;
  readonly children: SharedNode[];
}

function newNode(action: Action, seat: number): SharedNode {
  return { action, seat, visits: 0, offered: 1, reward: 0, wins: 0, children: [] };
}

/** A result cannot be proven from sampled worlds, but a pick that has won at once in every one is taken as a win. */
function alwaysWins(node: SharedNode): boolean {
  return node.wins === node.visits;
}

function descend(node: SharedNode, world: Position, random: Random): SharedNode {
  const seat = world.toMove;
  const untried: Action[] = [];
  let best: SharedNode | undefined;
  let top = -1;
  for (const action of unlikePicks(world)) {
    const child = node.children.find((known) => known.action === action && known.seat === seat);
    if (!child) {
      untried.push(action);
      continue;
    }
    const doubt = (EXPLORATION * urge(++child.offered)) / Math.sqrt(child.visits);
    const bound = alwaysWins(child) ? Infinity : child.reward / child.visits + doubt;
    if (bound > top) [best, top] = [child, bound];
  }
  if (best && (top === Infinity || !untried.length)) return best;
  const child = newNode(random.pick(untried), seat);
  node.children.push(child);
  return child;
}

function iterate(root: SharedNode, world: Position, random: Random): void {
  const path: SharedNode[] = [];
  let node = root;
  do {
    node = descend(node, world, random);
    path.push(node);
    world.apply(node.action);
  } while (node.visits && !world.result);
  if (world.result && payoff(world.result, node.seat) === 1) node.wins++;
  const lastTurn = world.evaluate ? world.turns + PLAYOUT_TURNS : Infinity;
  for (let picks = 0; !world.result && world.turns <= lastTurn && picks < MAX_PLAYOUT; picks++) {
    world.apply(eagerPick(world.actions(), random));
  }
  const chances: number[] = [];
  for (const step of path) {
    step.visits++;
    step.reward += chances[step.seat] ??= world.result
      ? payoff(world.result, step.seat)
      : (1 + (world.evaluate?.(step.seat) ?? 0)) / 2;
  }
}

/** Monte Carlo tree search over information sets, with a fresh world for each iteration. Gives the picks, best first. */
export function growSharedTree(decision: Decision, iterations: number): SharedNode[] {
  const late = deadline(decision.timeLimit);
  const root = newNode('', decision.seat);
  do iterate(root, decision.imagine(), decision.random);
  while (++root.visits < iterations && !late());
  return root.children.sort((a, b) => b.visits - a.visits || b.reward - a.reward);
}
