import { Translator } from '@peachgarden/engine/text';
import type { CardFace, Locale, Param, Params } from '@peachgarden/engine/text';
import type { Content } from '../protocol.js';
import { HUMAN } from '../setup.js';
import type { afterGame } from './after-game.js';
import type { counter } from './counter.js';
import type { learn } from './learn.js';
import { play } from './play.js';
import type { room } from './room-table.js';
import type { lobby } from './room.js';
import type { screens } from './screens.js';
import { site } from './site.js';
import type { workshop } from './workshop.js';

/** The page's own text. Each key is found in a catalog under `web.KEY`. */
export type Key = keyof (typeof afterGame &
  typeof counter &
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

addText({ ...play, ...site });

/** A translator that also knows the page's own text and the looks of the registered plugins. */
export class Words extends Translator {
  constructor(
    locale: Locale,
    readonly content: Content = { catalog: {} },
  ) {
    super(locale, own, content.catalog);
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

  /** The characters painted on a card or a portrait, in any language: its Chinese name, or else its initial. */
  glyphs(type: string, id: string): string {
    const name = new Translator('zh-CN', this.content.catalog).text({ key: `${type}.${id}.name` });
    const han = name.match(/\p{Script=Han}/gu);
    return han ? han.slice(0, 6).join('') : ([...name][0] ?? '').toUpperCase();
  }
}
