import type { Action, Param } from '@peachgarden/engine';
import { percent } from '../../terminal/numbers.js';
import type { Sitting } from './sitting.js';

/** The coach's advice to the seat to move, from that seat's knowledge alone, and the next pick of its best choice. */
export async function hint({ match, series }: Sitting): Promise<{ readonly lines: Param[]; readonly best?: Action }> {
  const { advise } = await import('@peachgarden/ai/coach');
  const { choices, sides } = advise(match.decision(), series.game);
  const { seats } = match.view(match.toMove);
  const lines: Param[] = choices.map(({ labels, chance }) => ({
    key: 'play.hint.choice',
    params: { chance: percent(chance).padStart(6), picks: labels },
  }));
  const guesses = sides.map(({ seat, role, chances }) => ({
    key: 'play.hint.side',
    params: {
      seat: { seat, name: seats[seat]?.name ?? seat },
      role: { key: `role.${role}.name` },
      chance: Math.round(100 * (chances[role] ?? 0)),
    },
  }));
  if (guesses.length) lines.push({ key: 'play.hint.sides', params: { guesses } });
  return { lines, best: choices[0]?.picks[0] };
}
