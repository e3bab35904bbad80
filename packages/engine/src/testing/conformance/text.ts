import type { View } from '../../position/view.js';
import { LOCALES } from '../../text/message.js';
import type { Catalog, Locale, Localized } from '../../text/message.js';
import { Violation } from './finding.js';

const PLACEHOLDER = /\{(\w+)(?:\|[^{}]*)?\}/g;

/** The keys that a card table's view implies by its ids. */
function impliedKeys(view: View): string[] {
  if (view.shape !== 'table') return [];
  return [
    ...view.roles.map((role) => `role.${role}.name`),
    ...view.seats.flatMap((seat) => seat.skills.flatMap((skill) => [`skill.${skill}.name`, `skill.${skill}.rule`])),
    ...(view.turn ? [`phase.${view.turn.phase}`] : []),
  ];
}

/** Finds messages that cannot be put into words. It reports each key once, and play goes on. */
export class TextCheck {
  readonly #reported = new Set<string>();

  constructor(
    private readonly catalog: Catalog,
    private readonly everyLanguage: boolean,
    private readonly report: (violation: Violation) => void,
  ) {}

  view(view: View): void {
    this.data(view);
    for (const key of impliedKeys(view)) this.#message(key, {});
  }

  /** Checks every message, card and inline text inside some data. */
  data(value: unknown): void {
    if (!value || typeof value !== 'object') return;
    const { key, params, card, text } = value as {
      key?: unknown;
      params?: object;
      card?: { id?: unknown };
      text?: unknown;
    };
    if (typeof key === 'string') this.#message(key, params ?? {});
    if (typeof card?.id === 'string') this.#message(`card.${card.id}.name`, {});
    if (text && typeof text === 'object' && LOCALES.some((locale) => locale in text)) {
      this.#languages(JSON.stringify(text), text);
    }
    for (const [field, item] of Object.entries(value)) {
      // A message's values are named by its author, so they are not fields to interpret.
      this.data(field === 'params' && item ? Object.values(item as object) : item);
    }
  }

  #message(key: string, params: object): void {
    const template = (locale: Locale): string | undefined => this.catalog[locale]?.[key];
    this.#languages(key, Object.fromEntries(LOCALES.map((locale) => [locale, template(locale)])));
    for (const locale of LOCALES) {
      for (const [, name = ''] of template(locale)?.matchAll(PLACEHOLDER) ?? []) {
        if ((params as Record<string, unknown>)[name] === undefined) this.#once(key, 'value', { key, name });
      }
    }
  }

  #languages(key: string, texts: Localized): void {
    const missing = LOCALES.filter((locale) => texts[locale] === undefined);
    if (missing.length >= (this.everyLanguage ? 1 : LOCALES.length))
      this.#once(key, 'missing', { key, languages: missing });
  }

  #once(key: string, code: string, params: Record<string, string | string[]>): void {
    if (this.#reported.has(key)) return;
    this.#reported.add(key);
    this.report(new Violation('text', code, params));
  }
}
