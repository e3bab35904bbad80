import { LOCALES } from '../text/message.js';
import type { Catalog, Locale } from '../text/message.js';
import type { Skill } from './plugin.js';

/** The text of plugins or skills, under `TYPE.ID.FIELD`. */
export function pluginCatalog(type: string, plugins: readonly Skill[]): Catalog {
  const entries = (locale: Locale): [string, string][] =>
    plugins.flatMap(({ id, text }) =>
      Object.entries(text[locale] ?? {}).flatMap<[string, string]>(([field, template]) =>
        template === undefined ? [] : [[`${type}.${id}.${field}`, template]],
      ),
    );
  return Object.fromEntries(LOCALES.map((locale) => [locale, Object.fromEntries(entries(locale))]));
}

/** Several catalogs as one. Later ones override earlier ones. */
export function mergeCatalogs(...catalogs: readonly (Catalog | undefined)[]): Catalog {
  const merged = (locale: Locale): Record<string, string> =>
    catalogs.reduce<Record<string, string>>((all, catalog) => Object.assign(all, catalog?.[locale]), {});
  return Object.fromEntries(LOCALES.map((locale) => [locale, merged(locale)]));
}
