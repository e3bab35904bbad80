import { writeSync } from 'node:fs';
import { programOpponent } from '@peachgarden/arena/node';
import { InputError, definePack, matchLocale, safeText } from '@peachgarden/engine';
import type { Pack } from '@peachgarden/engine';
import { systemLocale } from '../frame/locale.js';

/** Reads `NAME=COMMAND`. */
export function parseBot(spec: string): { readonly id: string; readonly command: string } {
  const [, id, command] = /^\s*([a-z0-9]+(?:-[a-z0-9]+)*)\s*=\s*(\S.*)$/is.exec(spec) ?? [];
  if (!id || !command) throw new InputError('cli.job.error.bot', { spec: spec.slice(0, 80) });
  return { id: id.toLowerCase(), command };
}

/** The programs of `--bot`. This is the only way in which the command comes to start one. */
export function botsPack(specs: readonly string[], lang: string | undefined): Pack {
  const locale = lang ? matchLocale(lang) : systemLocale();
  const opponents = specs.map(parseBot).map(({ id, command }) => {
    const log = (line: string): void => {
      try {
        // A thread's own stream would hold the line back until the batch ends.
        writeSync(2, `${id}: ${safeText(line)}\n`);
      } catch {
        // Nobody is reading.
      }
    };
    return programOpponent({ id, command, locale, log });
  });
  return definePack({ id: 'bots', version: '1.0.0', opponents });
}
