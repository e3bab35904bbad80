import type { Locale } from '@peachgarden/engine/text';
import { play } from './play.js';
import { site } from './site.js';

/** The text of the first screens in one language. The site's build makes a file of each, with the first games' text added. */
export function fetchText(locale: Locale): Promise<Record<string, string>> {
  const texts = Object.entries({ ...play, ...site }).map(
    ([key, [en, zh]]) => [`web.${key}`, locale === 'en' ? en : zh] as const,
  );
  return Promise.resolve(Object.fromEntries(texts));
}
