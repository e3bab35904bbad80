import { InputError, LOCALES, Translator, engineMessages } from '@peachgarden/engine';
import type { Problem } from './protocol.js';

/** An error in every language, as plain data. */
export function problemOf({ detail, catalog }: InputError): Problem {
  const texts = LOCALES.map(
    (locale) => [locale, new Translator(locale, engineMessages, catalog).text(detail)] as const,
  );
  return { key: detail.key, text: Object.fromEntries(texts) };
}

/** The error again, under its own stable key. */
export function errorOf({ key, text }: Problem): InputError {
  const catalog = Object.fromEntries(LOCALES.map((locale) => [locale, { [key]: '{text}' }]));
  return new InputError(key, { text: { text } }, catalog);
}
