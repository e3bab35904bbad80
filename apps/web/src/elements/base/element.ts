import { matchLocale } from '@peachgarden/engine/text';
import type { Locale, Params } from '@peachgarden/engine/text';
import { LitElement } from 'lit';
import type { PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import type { Content } from '../../protocol.js';
import { Words, hasLanguage, loadLanguage } from '../../text/words.js';
import type { Key } from '../../text/words.js';
import { watchPresses } from './double-press.js';
import type { PeachEvents } from './events.js';

/**
 * What every element shares: a language and the text of the plugins. One inside another takes both from its host.
 *
 * @cssprop --pg-paper - The background.
 * @cssprop --pg-surface - Panels, buttons and seats.
 * @cssprop --pg-ink - Text.
 * @cssprop --pg-muted - Secondary text.
 * @cssprop --pg-line - Borders.
 * @cssprop --pg-accent - Seal red.
 * @cssprop --pg-font - The font family.
 */
export class PeachElement extends LitElement {
  /** `en` or `zh-CN`. By default, the language of the page around it. */
  @property({ reflect: true, useDefault: true }) override lang = '';

  /** The text and the looks of cards and players, from `loadContent()`. */
  @property({ attribute: false }) content: Content | undefined;

  /** @internal */
  protected words = new Words('en');
  readonly #guests = new Set<PeachElement>();
  #host: PeachElement | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    watchPresses();
    const { host } = this.getRootNode() as Partial<ShadowRoot>;
    this.#host = host instanceof PeachElement ? host : undefined;
    if (this.#host) this.#host.#guests.add(this);
    if (!this.#host && !CSS.supports('color', 'light-dark(red,red)')) {
      void import('./scheme.js').then(({ followScheme }) => followScheme(this));
    }
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.#host) this.#host.#guests.delete(this);
  }

  get #locale(): Locale {
    const inherited = this.#host?.words.locale;
    return matchLocale(this.lang || inherited || this.closest('[lang]')?.getAttribute('lang') || navigator.language);
  }

  /** What is on the screen stays until the text of its new language has come. A guest takes what its host has got. */
  protected override scheduleUpdate(): void | Promise<unknown> {
    const locale = this.#locale;
    if (hasLanguage(locale) || locale === this.#host?.words.locale) return super.scheduleUpdate();
    return loadLanguage(locale).then(() => (locale === this.#locale ? super.scheduleUpdate() : this.scheduleUpdate()));
  }

  protected override update(changed: PropertyValues): void {
    const inherited = this.#host?.words;
    const locale = this.#locale;
    const content = this.content ?? inherited?.content ?? this.words.content;
    if (locale !== this.words.locale || content !== this.words.content) {
      this.words =
        inherited?.locale === locale && inherited.content === content ? inherited : new Words(locale, content);
      for (const guest of this.#guests) guest.requestUpdate();
    }
    super.update(changed);
  }

  /** @internal */
  protected say(key: Key, params?: Params): string {
    return this.words.say(key, params);
  }

  /**
   * Fires an event that also reaches the page around an embedded game. False if a listener prevented its default.
   * @internal
   */
  protected emit<Name extends keyof PeachEvents>(name: Name, detail: PeachEvents[Name]): boolean {
    return this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true, cancelable: true }));
  }
}

/** Each view is a fresh copy, so a property is compared by what it holds, and most of a table is not drawn again. */
export function differs(now: unknown, before: unknown): boolean {
  return JSON.stringify(now) !== JSON.stringify(before);
}

/** Registers an element, unless another copy of this script on the page has. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}
