import { InputError } from '@peachgarden/engine';
import type { Plugin, Registry } from '@peachgarden/engine';

const LISTS = ['games', 'players', 'cards', 'opponents'] as const;

/** Improves the refusal of a plugin's id. People type the name that they see, or forget the `--plugin` that has it. */
export function withAdvice(error: unknown, registry: Registry): unknown {
  if (!(error instanceof InputError) || !/^error\.unknown(-of)?$/.test(error.detail.key)) return error;
  const { type = '', id = '', nearest, known = [nearest] } = error.detail.params ?? {};
  const offered = known as readonly string[];
  const typed = (id as string).toLowerCase();
  for (const list of LISTS) {
    const plugins: readonly Plugin[] = registry[list];
    if (!offered.every((each) => each === '…' || plugins.some((plugin) => plugin.id === each))) continue;
    const meant = plugins.find(({ text }) => Object.values(text).some((each) => each?.name.toLowerCase() === typed));
    // An id that was refused here is no use as a guess.
    if (meant && meant.id !== typed) return new InputError('error.unknown', { type, id, nearest: meant.id });
    if (!meant && offered.includes('…')) return new InputError('cli.error.unlisted', { type, id, list });
  }
  return error;
}
