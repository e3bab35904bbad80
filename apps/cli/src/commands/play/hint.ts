import type { Action, Param } from '@peachgarden/engine';
import type { Seat } from '@peachgarden/live';
import { percent } from '../../terminal/numbers.js';

/** The coach's advice on an ask, and the next pick of its best choice. It has none once the ask has gone. */
export async function hint(asked: Seat, ask: number): Promise<{ readonly lines: Param[]; readonly best?: Action }> {
  const { choices = [], why, sides = [] } = (await asked.hint(ask)) ?? {};
  const lines: Param[] = choices.map(({ labels, chance, certain }) => ({
    key: `play.hint.${certain ?? 'choice'}`,
    params: { chance: percent(chance).padStart(6), picks: labels },
  }));
  if (why) lines.splice(1, 0, { key: 'play.hint.why', params: { why } });
  const guesses = sides.map(({ seat, role, chances }) => ({
    key: 'play.hint.side',
    params: {
      seat: { seat, name: asked.present?.view.seats[seat]?.name ?? seat },
      role: { key: `role.${role}.name` },
      chance: Math.round(100 * (chances[role] ?? 0)),
    },
  }));
  if (guesses.length) lines.push({ key: 'play.hint.sides', params: { guesses } });
  return { lines, best: choices[0]?.picks[0] };
}
