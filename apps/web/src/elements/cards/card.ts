import { SUIT_SYMBOLS, pips } from '@peachgarden/engine/text';
import type { CardFace } from '@peachgarden/engine/text';
import { html, nothing, svg } from 'lit';
import type { PropertyValues, TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { PeachElement, define, differs } from '../base/element.js';
import { PEACH, blossom, icon } from '../base/icons.js';
import { theme } from '../base/theme.js';
import { Tips } from '../base/tips.js';
import { cardStyles } from './card.styles.js';
import './face.js';
import { cardInk, playerInk } from './looks.js';

/** Whether a card can be chosen now, has been, or cannot be. */
export type CardState = 'usable' | 'chosen' | 'unusable';

const FRAME = svg`<rect x="3.5" y="3.5" width="93" height="133" rx="5" fill="none" stroke="currentColor" stroke-width=".7" opacity=".55"/>`;
const BACK = html`<svg class="art" viewBox="0 0 100 140" aria-hidden="true">
  ${FRAME}
  <path d="M50 16l38 54-38 54-38-54zM50 26l31 44-31 44-31-44z" fill="none" stroke="currentColor" opacity=".7" />
  ${blossom(50, 70, 1.9)}${[18, 82].map((x) => [20, 120].map((y) => blossom(x, y, 0.6)))}
</svg>`;

/**
 * One card. It shows its rule on hover, focus or long press. With neither `card` nor `player` it lies face down.
 *
 * @tagname pg-card
 * @cssprop --pg-card-width - Its width; the height follows.
 * @csspart face - The card itself, which is a button.
 */
export class CardElement extends PeachElement {
  static override styles = [theme, cardStyles];
  /** @internal */
  static override shadowRootOptions = { ...PeachElement.shadowRootOptions, delegatesFocus: true };

  /** Its id, suit and rank. As an attribute, JSON. */
  @property({ type: Object, hasChanged: differs }) card: (CardFace & { readonly as?: string }) | undefined;
  /** The id of a player to show in place of a card. */
  @property() player: string | undefined;
  /** Whether it can be chosen now, has been, or cannot be. */
  @property() state: CardState | undefined;
  /** Why it cannot be chosen. */
  @property() reason: string | undefined;
  /** A word in its corner, such as the zone that it lies in. */
  @property() badge: string | undefined;

  #tips: Tips | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#tips?.hide();
  }

  protected override firstUpdated(): void {
    this.#tips = new Tips(this.renderRoot);
  }

  protected override updated(changed: PropertyValues): void {
    const before = changed.get('card') as CardFace | undefined;
    if ((before && before.id !== this.card?.id) || this.state === 'chosen') this.#tips?.hide();
  }

  protected override render(): TemplateResult {
    const { words, card, player, state, badge } = this;
    const [type, id] = card ? ['card', card.id] : ['player', player];
    const name = card ? words.card(card) : id ? words.name(type, id) : this.say('card.back');
    const lines = [this.reason && `⊘ ${this.reason}`, ...this.#rules()].filter(Boolean);
    const tone = card ? cardInk(words.content, card.id) : playerInk(words.content, id);
    const mark = badge ?? (state === 'chosen' ? icon('check') : undefined);
    return html`<button
      type="button"
      part="face"
      class="${state ?? ''} ${id ? '' : 'back'}"
      .style=${id ? `--tone:${tone}` : ''}
      aria-label=${badge ? `${name}, ${badge}` : name}
      aria-description=${lines.join(' ') || nothing}
      aria-pressed=${state === 'usable' || state === 'chosen' ? state === 'chosen' : nothing}
      aria-disabled=${state === 'unusable' || nothing}
      data-tip=${id ? [name, ...lines].join('\n') : nothing}
      @click=${this.#explain}
    >
      ${id ? this.#face(type, id) : BACK}${mark && html`<span class="badge">${mark}</span>`}
    </button>`;
  }

  /** A press that chooses nothing shows the rule, and the reason, for a finger that cannot hover. */
  #explain(event: Event): void {
    if (this.state !== 'usable' && this.state !== 'chosen') this.#tips?.show(event.currentTarget as HTMLElement);
  }

  #rules(): string[] {
    const { words, card, player = '' } = this;
    if (card?.as) return [this.say('card.as', { name: words.name('card', card.as) }), words.rule('card', card.as)];
    if (card) return [words.rule('card', card.id)];
    return words.skills(player);
  }

  #face(type: string, id: string): TemplateResult {
    const { words, card } = this;
    const name = words.name(type, id);
    const letters = Math.max(...name.split(' ').map((word) => word.length));
    const [suit, rank] = card
      ? [card.suit && SUIT_SYMBOLS[card.suit], pips({ id, rank: card.rank })]
      : [html`<svg viewBox="0 0 12 13"><path d=${PEACH} /></svg>`, words.content.players?.[id]?.hp];
    return html`<pg-face .card=${card?.id} .player=${this.player}></pg-face>
      <span class="corner ${card ? card.suit : 'hp'}"><span>${rank}</span><span>${suit}</span></span>
      <span class="name" .style=${`--name-size:${name.length > 9 ? 12 : 15}cqw;--letters:${letters}`}>${name}</span>`;
  }
}

define('pg-card', CardElement);

declare global {
  interface HTMLElementTagNameMap {
    'pg-card': CardElement;
  }
}
