import type { Update } from '@peachgarden/live/seat';
import type { Setup, Speed } from './protocol.js';

/** Stands for a person in a list of opponents. The engine's own constant would bring the engine into the page. */
export const HUMAN = 'human';

/** The speeds on offer. */
export const SPEEDS: readonly Speed[] = ['slow', 'normal', 'fast', 'instant'];

const OPTION = 'set.';

/** The entries of a list that was typed with commas; undefined if there are none. */
export function splitList(text: string | null | undefined): string[] | undefined {
  const entries = (text ?? '').split(/[,，]/).map((entry) => entry.trim());
  return entries.some(Boolean) ? entries.filter(Boolean) : undefined;
}

/** A set-up with what a table has filled in, or people have changed at it. */
export function asPlayed(
  setup: Setup,
  { game, opponents, starter }: Partial<Pick<Update, 'opponents' | 'starter'>> & Pick<Update, 'game'>,
): Setup {
  return { ...setup, game, opponents, starter: setup.starter || starter !== 'alternate' ? starter : undefined };
}

/** A set-up as the query of an address. Equal set-ups give equal text. */
export function toQuery({ game, opponents, seed, starter, options = {}, give, deck }: Setup): string {
  const fields = [
    ['game', game],
    ['opponents', opponents?.join()],
    ['seed', seed],
    ['starter', starter],
    ...Object.keys(options)
      .sort()
      .map((name) => [OPTION + name, options[name]]),
    ['give', give?.join()],
    ['deck', deck?.join()],
  ];
  const escape = (text = ''): string => encodeURIComponent(text).replace(/%2C|%3A/g, decodeURIComponent);
  return fields.flatMap(([name, value]) => (value ? [`${escape(name)}=${escape(value)}`] : [])).join('&');
}

/** The set-up in the query of an address. Fields that it does not know are ignored. */
export function fromQuery(query: string): Setup {
  const fields = new URLSearchParams(query);
  const options = [...fields].flatMap(([name, value]) =>
    name.startsWith(OPTION) ? [[name.slice(OPTION.length), value] as const] : [],
  );
  return {
    game: fields.get('game') ?? '',
    opponents: splitList(fields.get('opponents')),
    seed: fields.get('seed') || undefined,
    starter: fields.get('starter') || undefined,
    options: Object.fromEntries(options),
    give: splitList(fields.get('give')),
    deck: splitList(fields.get('deck')),
  };
}
