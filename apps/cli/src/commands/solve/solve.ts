import { solve } from '@peachgarden/ai';
import type { Solution } from '@peachgarden/ai';
import { InputError, blame, createMatch, parseAssignments } from '@peachgarden/engine';
import type { Match } from '@peachgarden/engine';
import type { Context } from '../../frame/command.js';
import { Failure } from '../../frame/errors.js';
import { integerFlag, typedWords } from '../../frame/match-flags.js';
import { printFinalView } from '../../match/log.js';
import { beat } from '../../plugins/pulse.js';
import { grouped } from '../../terminal/numbers.js';

interface SolveFlags {
  readonly moves?: string;
  readonly nodes?: string;
  readonly set?: readonly string[];
}

function makeMoves(match: Match, moves: string): void {
  for (const [index, move] of typedWords(moves).entries()) {
    if (match.fault) break;
    try {
      match.apply(match.actions().find((action) => action.toLowerCase() === move.toLowerCase()) ?? move);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError('solve.error.move', { number: index + 1, reason: error.detail });
    }
  }
  if (match.fault) throw match.fault;
}

/** A search runs no plugin but the game, so whatever else goes wrong in it is the game's fault. */
function solveMatch(match: Match, options: Parameters<typeof solve>[1]): Solution {
  try {
    return solve(match.fork(), options);
  } catch (error) {
    const refused = error instanceof InputError && error.detail.key.startsWith('error.solve.');
    throw refused ? error : blame(match.record().game, error);
  }
}

/** Prints the value for the side to move and the moves that keep it. Running out of budget is a failure. */
export async function main({ registry, out, args: [game = ''], flags }: Context<SolveFlags>): Promise<void> {
  const budget = integerFlag('--nodes', flags.nodes, 1, 1e12);
  const match = createMatch(registry, { game, options: parseAssignments(flags.set ?? []), seed: 0 });
  makeMoves(match, flags.moves ?? '');
  const { value, best, plies, unsolved, nodes } = solveMatch(match, { nodes: budget, onProgress: beat });

  if (flags.json)
    out.json({ value: value ?? null, best, solved: value !== undefined, toMove: match.toMove, plies, unsolved, nodes });
  if (!value) throw new Failure('solve.error.budget', { nodes: grouped(nodes) });
  if (flags.json) return;
  const view = match.view(match.toMove);
  const seat = { seat: match.toMove, name: view.seats[match.toMove]?.name ?? match.toMove };
  out.line({ key: `solve.${value}`, params: { seat } });
  out.line({ key: 'solve.best', params: { best } });
  if (plies !== undefined) out.line({ key: 'solve.plies', params: { plies } });
  if (unsolved.length) out.line({ key: 'solve.unsolved', params: { unsolved } });
  await printFinalView(out, view);
}
