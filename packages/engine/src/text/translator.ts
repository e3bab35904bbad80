import { LOCALES, pips } from './message.js';
import type { CardFace, Catalog, Locale, Localized, Message, Param } from './message.js';

/** A run of translated text. A terminal or a page may style the runs that stand for a seat, a card or a player. */
export interface TextPart {
  readonly text: string;
  readonly seat?: number;
  readonly card?: CardFace;
  /** The id of the player that it names. */
  readonly player?: string;
}

const PLACEHOLDER = /\{(\w+)(?:\|([^|{}]*)\|([^|{}]*))?\}/g;

/** Where a Latin letter meets a Chinese character. */
const MIXED = /[a-z]\p{sc=Han}|\p{sc=Han}[a-z]/iu;

/** Chinese text has a space on each side of a Latin word. A template cannot know that it will be given one. */
function spaced(parts: readonly TextPart[]): TextPart[] {
  return parts.flatMap((part, index) =>
    MIXED.test((parts[index - 1]?.text.at(-1) ?? '') + part.text[0]) ? [{ text: ' ' }, part] : part,
  );
}

/** The value for a language, or for the first language that has one. */
export function localize<T>(values: Localized<T>, locale: Locale): T | undefined {
  return values[locale] ?? LOCALES.map((other) => values[other]).find((value) => value !== undefined);
}

/** The supported language for a tag such as `zh_CN.UTF-8` or `en-GB`; English if there is none. */
export function matchLocale(tag: string | undefined): Locale {
  return /^zh(?![a-z])/i.test(tag ?? '') ? 'zh-CN' : 'en';
}

/** Turns messages into plain text in one language. The result is never escaped: that is the job of what shows it. */
export class Translator {
  readonly #catalogs: readonly Catalog[];

  /** Later catalogs override earlier ones. */
  constructor(
    readonly locale: Locale,
    ...catalogs: readonly Catalog[]
  ) {
    this.#catalogs = catalogs.toReversed();
  }

  /** Whether any language has text for the key. */
  has(key: string): boolean {
    return this.#template(key) !== undefined;
  }

  /** A message, or any other parameter, as one string. */
  text(param: Param): string {
    return this.parts(param)
      .map((part) => part.text)
      .join('');
  }

  /** As `text`, in runs that say which seat, card or player they stand for. */
  parts(param: Param): TextPart[] {
    if (typeof param !== 'object') return [{ text: String(param) }];
    if ('key' in param) return this.#fill(param);
    if ('seat' in param) return [{ text: this.text(param.name), seat: param.seat }];
    if ('text' in param) return [{ text: localize(param.text, this.locale) ?? '' }];
    if ('card' in param) {
      const name = this.text({ key: `card.${param.card.id}.name` });
      const corner = pips(param.card);
      const text = this.locale === 'en' ? `${name} ${corner}`.trimEnd() : `【${name}${corner}】`;
      return [{ text, card: param.card }];
    }
    const comma = { text: this.locale === 'en' ? ', ' : '、' };
    return param.flatMap((item, index) => (index ? [comma, ...this.parts(item)] : this.parts(item)));
  }

  #template(key: string): string | undefined {
    for (const locale of [this.locale, ...LOCALES]) {
      for (const catalog of this.#catalogs) {
        const templates = catalog[locale];
        if (templates && Object.hasOwn(templates, key)) return templates[key];
      }
    }
    return undefined;
  }

  #fill({ key, params = {} }: Message): TextPart[] {
    const template = this.#template(key);
    if (template === undefined) return this.#untranslated(key, Object.values(params));
    const player = /^player\.(.+)\.name$/.exec(key)?.[1];
    if (player) return [{ text: template, player }];
    const parts: TextPart[] = [];
    let end = 0;
    for (const match of template.matchAll(PLACEHOLDER)) {
      const [whole, name = '', one, many = ''] = match;
      const value = Object.hasOwn(params, name) ? params[name] : undefined;
      parts.push({ text: template.slice(end, match.index) });
      if (value === undefined) parts.push({ text: whole });
      else if (one === undefined) parts.push(...this.parts(value));
      else parts.push({ text: (Array.isArray(value) ? value.length : value) === 1 ? one : many });
      end = match.index + whole.length;
    }
    parts.push({ text: template.slice(end) });
    const written = parts.filter((part) => part.text);
    return this.locale === 'en' ? written : spaced(written);
  }

  /** A record may come from a pack that is not loaded. Its log stays readable through ids and values. */
  #untranslated(key: string, values: Param[]): TextPart[] {
    const text = /^\w+\.(.+)\.name$/.exec(key)?.[1] ?? key;
    return values.length ? [{ text: `${text}: ` }, ...this.parts(values)] : [{ text }];
  }
}
