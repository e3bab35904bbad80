import type { Action, Position, Random, Result } from '@peachgarden/engine';
import { payoff, searchActions } from './outcomes.js';
import { log } from './portable.js';

/** A playout that has not ended after this many picks counts as a draw. */
export const MAX_PLAYOUT = 5000;

const DRAWN: Result = { winners: [] };
const URGES = new Float64Array(1 << 14);

/** How strongly UCB1 favours little-tried picks, at a choice that has been made `visits` times. */
export function urge(visits: number): number {
  return visits < URGES.length ? (URGES[visits] ||= Math.sqrt(log(visits))) : Math.sqrt(log(visits));
}

/** A pick in the tree of a game without secrets, and the position that it leads to. */
export class TreeNode {
  visits = 0;
  /** The sum of the payoffs to `seat`. */
  reward = 0;
  /** The result with best play, once that is certain. */
  proof: Result | undefined = undefined;
  /** Picks from here to the proven result. */
  plies = 0;
  /** The picks from here, once the node has been searched. Those that have a child come first. */
  actions: Action[] | undefined = undefined;
  children: TreeNode[] | undefined = undefined;

  constructor(
    readonly parent: TreeNode | undefined,
    readonly action: Action,
    /** The seat that makes the pick. */
    readonly seat: number,
  ) {}

  /** Its expected payoff to the seat that makes the pick. */
  get chance(): number {
    return this.proof ? payoff(this.proof, this.seat) : this.reward / this.visits;
  }
}

/** Sorts picks best first: the quickest proven win, then the most visited, then the slowest proven loss. */
export function byPromise(a: TreeNode, b: TreeNode): number {
  const rank = (node: TreeNode): number => (node.proof ? node.chance : 0.5);
  return rank(b) - rank(a) || (rank(a) === 0.5 ? b.visits - a.visits : (rank(a) - 0.5) * (a.plies - b.plies));
}

function select(node: TreeNode, children: readonly TreeNode[]): TreeNode {
  const exploration = urge(node.visits);
  let best = children[0] as TreeNode;
  let top = -1;
  for (let index = 0; index < children.length; index++) {
    const child = children[index] as TreeNode;
    const chance = child.chance;
    if (child.proof && chance === 0) continue;
    const bound = chance + exploration / Math.sqrt(child.visits);
    if (bound > top) {
      top = bound;
      best = child;
    }
  }
  return best;
}

/** Proves the parent of a proven node, if that one wins for its seat or leaves no pick open. */
function proveParent(node: TreeNode): void {
  const { parent } = node;
  if (!parent?.children) return;
  let best = node;
  if (node.chance < 1) {
    if (parent.children.length !== parent.actions?.length) return;
    for (const child of parent.children) if (!child.proof) return;
    for (const child of parent.children) if (byPromise(child, best) < 0) best = child;
  }
  parent.proof = best.proof;
  parent.plies = best.plies + 1;
  proveParent(parent);
}

function playOut(position: Position, random: Random): Result {
  for (let picks = 0; !position.result && picks < MAX_PLAYOUT; picks++) position.apply(random.pick(position.actions()));
  return position.result ?? DRAWN;
}

function iterate(root: TreeNode, position: Position, random: Random): void {
  let node = root;
  while (!node.proof) {
    const actions = (node.actions ??= [...searchActions(position)]);
    const children = (node.children ??= []);
    const tried = children.length;
    if (tried === actions.length) {
      node = select(node, children);
      position.apply(node.action);
      continue;
    }
    const index = tried + random.below(actions.length - tried);
    const action = actions[index] as Action;
    actions[index] = actions[tried] as Action;
    actions[tried] = action;
    node = new TreeNode(node, action, position.toMove);
    children.push(node);
    position.apply(action);
    node.proof = position.result;
    if (node.proof) proveParent(node);
    break;
  }
  const result = node.proof ?? playOut(position, random);
  for (let above: TreeNode | undefined = node; above; above = above.parent) {
    above.visits++;
    above.reward += payoff(result, above.seat);
  }
}

/** Monte Carlo tree search with proven results backed up. It stops early once the root is proven. */
export function growTree(position: Position, iterations: number, random: Random, late: () => boolean): TreeNode {
  const root = new TreeNode(undefined, '', position.toMove);
  do iterate(root, position.fork(), random);
  while (root.visits < iterations && !root.proof && ((root.visits & 63) !== 0 || !late()));
  return root;
}
