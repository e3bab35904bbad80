import type { CardView } from '@peachgarden/engine';
import { css, html } from 'lit';
import type { TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { PeachElement, define } from '../base/element.js';
import { arrowKeys, painted } from '../base/focus.js';
import { filling, theme } from '../base/theme.js';
import './card.js';
import type { CardState } from './card.js';

/** So many cards fit on any screen. */
const FEW = 7;

/** A card in a hand, and whether it can be chosen. */
export interface HandCard extends CardView {
  readonly state?: CardState;
  /** Why it cannot be chosen. */
  readonly reason?: string;
  /** A word in its corner. */
  readonly badge?: string;
}

/**
 * A row of cards. They overlap when there are many, but never so far that a finger cannot pick one out.
 *
 * @tagname pg-hand
 * @fires {PeachEvent<'pg-card'>} pg-card - A card was pressed.
 * @cssprop --pg-card-width - The width of each card.
 * @csspart card - Each card.
 */
export class HandElement extends PeachElement {
  static override styles = [
    theme,
    filling(640),
    css`
      :host {
        --width: var(--pg-card-width, 96px);
        --lift: calc(var(--width) * 0.16);
        container-type: inline-size;
      }
      ul {
        display: flex;
        align-items: end;
        min-height: calc(var(--width) * 1.4 + var(--lift) + 8px);
        padding: calc(var(--lift) + 4px) 6px 4px;
        overflow: auto hidden;
      }
      li {
        /* Cards shrink by up to a third before they start to overlap. */
        --pg-card-width: clamp(max(50px, var(--width) * 0.67), (100cqw - 12px) / var(--count) - 3px, var(--width));
        flex: 0 1 calc(var(--pg-card-width) + 6px);
        min-width: 44px;
        animation: dealt 0.35s ease-out;
      }
      /* Margins centre the row and, unlike justify-content, let it scroll to its start. */
      li:first-child {
        margin-left: auto;
      }
      li:last-child {
        margin-right: auto;
        flex: none;
      }
      li:focus-within:has(pg-card:focus-visible) {
        z-index: 1;
      }
      /* A card can be dragged, and sideways too unless the row has to scroll. */
      [data-state='usable'],
      [data-state='chosen'] {
        touch-action: none;
      }
      .long li {
        touch-action: pan-x;
      }
      .empty {
        align-self: center;
        animation: none;
      }
      .back {
        min-width: 8px;
      }
      @keyframes dealt {
        from {
          translate: 0 -14px;
        }
      }
    `,
  ];

  /** The cards that are face up. */
  @property({ type: Array }) cards: readonly HandCard[] = [];
  /** How many more lie face down. */
  @property({ type: Number }) unknown = 0;

  /** The cards that could be chosen when the row was last scrolled to them. */
  #offered = '';

  /** Focuses the first card that can be chosen. False if there is none. */
  focusUsable(): boolean {
    const card = this.#elements().find(({ state }) => state === 'usable');
    card?.focus();
    return card !== undefined;
  }

  /** Brings the cards that can be chosen into view: all of them if they fit, and otherwise the first. */
  protected override updated(): void {
    if (this.cards.some(({ state }) => state === 'chosen')) return;
    const offered = this.cards.map(({ state, name }) => (state === 'usable' ? name : '')).join();
    if (offered === this.#offered) return;
    this.#offered = offered;
    void painted().then(() => {
      const row = this.renderRoot.querySelector('ul') as HTMLElement;
      const usable = [...row.querySelectorAll('[data-state=usable] pg-card')];
      const [first, last] = [usable[0], usable.at(-1)].map((card) => card?.getBoundingClientRect());
      if (!first || !last) return;
      const { left, right } = row.getBoundingClientRect();
      row.scrollLeft += Math.min(first.left - left - 6, Math.max(0, last.right - right + 6));
    });
  }

  protected override render(): TemplateResult {
    const { cards, unknown } = this;
    const seen = new Map<string, number>();
    const key = ({ name }: HandCard): string => `${name} ${seen.set(name, (seen.get(name) ?? 0) + 1).get(name)}`;
    return html`<ul
      class=${cards.length > FEW ? 'long' : ''}
      .style=${`--count:${cards.length + unknown || 1}`}
      aria-label=${this.say('hand')}
      @keydown=${(event: KeyboardEvent) => arrowKeys(event, this.#elements())}
    >
      ${repeat(
        cards,
        key,
        (card, index) =>
          html`<li data-index=${index} data-state=${card.state ?? ''}>
            <pg-card
              part="card"
              .card=${card}
              .state=${card.state}
              .reason=${card.reason}
              .badge=${card.badge}
              @click=${() => this.emit('pg-card', { card, index })}
            ></pg-card>
          </li>`,
      )}
      ${Array.from({ length: Math.min(unknown, 20) }, () => html`<li class="back" inert><pg-card part="card"></pg-card></li>`)}
      ${cards.length + unknown ? '' : html`<li class="empty muted">${this.say('hand.empty')}</li>`}
    </ul>`;
  }

  #elements(): HTMLElementTagNameMap['pg-card'][] {
    return [...this.renderRoot.querySelectorAll('pg-card')];
  }
}

define('pg-hand', HandElement);

declare global {
  interface HTMLElementTagNameMap {
    'pg-hand': HandElement;
  }
}
