import type { Context } from '../../frame/command.js';
import { invocation } from '../../terminal/invocation.js';
import type { RunFlags } from '../run/run.js';

/** Runs one duel, then says in three lines what to try, in the way that this call was typed. */
export async function main(context: Context<RunFlags>): Promise<number> {
  const { main: run } = await import('../run/run.js');
  const code = await run({ ...context, args: ['duel'] });
  const command = invocation();
  context.out.line();
  for (const key of ['demo.play', 'demo.web', 'demo.card']) context.out.line({ key, params: { command } });
  return code;
}
