import { InputError, LOCALES, matchLocale } from '@peachgarden/engine';
import type { Locale } from '@peachgarden/engine';

/** The language of the system: POSIX's variables in their order of precedence, else what Windows reports. */
export function systemLocale({ LC_ALL, LC_MESSAGES, LANG }: NodeJS.ProcessEnv = process.env): Locale {
  const fallback = (): string => (process.platform === 'win32' ? Intl.DateTimeFormat().resolvedOptions().locale : '');
  return matchLocale(LC_ALL || LC_MESSAGES || LANG || fallback());
}

/** The language that `--lang` asks for. It is read ahead of the rest, so that errors in the rest are translated. */
export function requestedLocale(argv: readonly string[]): Locale | undefined {
  const words = argv.flatMap((word) => (word.startsWith('--lang=') ? ['--lang', word.slice('--lang='.length)] : word));
  const index = words.lastIndexOf('--lang', words.includes('--') ? words.indexOf('--') : Infinity);
  const tag = index < 0 ? undefined : words[index + 1];
  if (tag === undefined) return undefined;
  if (/^(en|zh)(?![a-z])/i.test(tag)) return matchLocale(tag);
  throw new InputError('error.unknown-of', { type: { key: 'cli.type.language' }, id: tag, known: LOCALES });
}
