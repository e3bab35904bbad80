import { LOCALES, Translator } from '@peachgarden/engine/text';
import type { CardFace, Catalog, Locale, Param, Params } from '@peachgarden/engine/text';
import type { Content } from '../protocol.js';
import { HUMAN } from '../setup.js';
import type { afterGame } from './after-game.js';
import type { counter } from './counter.js';
import type { extras } from './extras.js';
import { fetchText } from './first.js';
import type { learn } from './learn.js';
import type { play } from './play.js';
import type { room } from './room-table.js';
import type { lobby } from './room.js';
import type { screens } from './screens.js';
import type { site } from './site.js';
import type { workshop } from './workshop.js';

/** The page's own text. Each key is found in a catalog under `web.KEY`. */
export type Key = keyof (typeof afterGame &
  typeof counter &
  typeof extras &
  typeof learn &
  typeof play &
  typeof room &
  typeof lobby &
  typeof site &
  typeof screens &
  typeof workshop);

const own: Record<Locale, Record<string, string>> = { en: {}, 'zh-CN': {} };

/** Adds to the page's own text, in English and Simplified Chinese. */
export function addText(pairs: Readonly<Record<string, readonly [string, string]>>): void {
  for (const [key, texts] of Object.entries(pairs)) [own.en[`web.${key}`], own['zh-CN'][`web.${key}`]] = texts;
}

/** The text of the engine and the first games, which the built-in worker leaves out of the content that it sends. */
const builtIn: typeof own = { en: {}, 'zh-CN': {} };
const loaded = new Set<Locale>();

/** Adds to that text. */
export function addBuiltIn(catalog: Catalog): void {
  for (const locale of LOCALES) Object.assign(builtIn[locale], catalog[locale]);
}

/** Whether the first text of a language has come. */
export function hasLanguage(locale: Locale): boolean {
  return loaded.has(locale);
}

/** Fetches the first text of a language. If that fails, any other language stands in for it. */
export async function loadLanguage(locale: Locale): Promise<void> {
  const texts = await fetchText(locale).catch(() => undefined);
  if (!texts || loaded.has(locale)) return;
  for (const [key, text] of Object.entries(texts)) (key.startsWith('web.') ? own : builtIn)[locale][key] = text;
  loaded.add(locale);
}

/** A translator that also knows the page's own text and the looks of the registered plugins. */
export class Words extends Translator {
  constructor(
    locale: Locale,
    readonly content: Content = { catalog: {} },
  ) {
    // Content that has the rules' text is whole, and a built-in game may have been replaced in it.
    super(locale, own, content.catalog.en?.['rules.turn'] ? {} : builtIn, content.catalog);
  }

  say(key: Key, params?: Params): string {
    return this.text({ key: `web.${key}`, params });
  }

  /** The text under a key that a plugin may or may not have. */
  maybe(key: string, otherwise = ''): string {
    return this.has(key) ? this.text({ key }) : otherwise;
  }

  /** The name of a card, player, skill, role, opponent or game. */
  name(type: string, id: string): string {
    return this.maybe(`${type}.${id}.name`, id);
  }

  /** The rule of a card, player, skill, role, opponent or game; empty if it has none. */
  rule(type: string, id: string): string {
    return this.maybe(`${type}.${id}.rule`);
  }

  /** Each skill of a player, with its rule. */
  skills(player: string): string[] {
    const skills = this.content.players?.[player]?.skills ?? [];
    return skills.map((skill) => `${this.name('skill', skill)}: ${this.rule('skill', skill)}`);
  }

  /** A card with its suit and rank, without the brackets that running text has. */
  card(card: CardFace): string {
    return this.label({ card });
  }

  /** Text that stands alone, as on a button. */
  label(param: Param): string {
    return this.text(param).replace(/^【([^】]*)】$/, '$1');
  }

  /** Who plays a seat, with any settings. */
  opponent(entrant: string): string {
    const [id = '', ...settings] = entrant.split(':');
    return id === HUMAN ? this.say('human') : [this.name('opponent', id), ...settings].join(' ');
  }
}
