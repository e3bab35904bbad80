import type { TableView } from '@peachgarden/engine';
import { css, html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { counter } from '../../text/counter.js';
import { addText } from '../../text/words.js';
import { PeachElement, define } from '../base/element.js';
import { richText, richTextStyles } from '../base/rich-text.js';
import { theme } from '../base/theme.js';
import { Tips } from '../base/tips.js';
import { kindOrder } from './offers.js';
import { unseenCards } from './unseen.js';

addText(counter);

/**
 * How many of each card are unseen, and the discards from the newest back.
 * @internal
 */
export class CounterElement extends PeachElement {
  static override styles = [
    theme,
    richTextStyles,
    css`
      :host {
        font-size: 14px;
      }
      dl {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(140px, 1fr));
        column-gap: 16px;
      }
      dl div {
        display: flex;
        gap: 6px;
        align-items: center;
        justify-content: space-between;
        padding: 3px 0;
        border-bottom: 1px solid var(--line);
      }
      dd {
        white-space: nowrap;
      }
      ol {
        gap: 2px 12px !important;
      }
    `,
  ];

  @property({ attribute: false }) view: TableView | undefined;
  @property({ attribute: false }) deck: Readonly<Record<string, number>> | undefined;

  protected override firstUpdated(): void {
    new Tips(this.renderRoot);
  }

  protected override render(): TemplateResult | typeof nothing {
    const { view, deck, words } = this;
    if (!view) return nothing;
    const rows = unseenCards(view, deck ?? {}).sort(
      (a, b) => kindOrder(words.content, a) - kindOrder(words.content, b),
    );
    return html`<div class="stack">
      ${
        deck &&
        html`<h3>${this.say('count.unseen')}</h3>
          <p class="muted">${this.say('count.how')}</p>
          <dl>
            ${rows.map(
              ({ id, unseen }) =>
                html`<div class=${unseen ? '' : 'muted'}>
                  <dt>${words.name('card', id)}</dt>
                  <dd><b>${unseen}</b><span class="muted"> / ${deck[id]}</span></dd>
                </div>`,
            )}
          </dl>`
      }
      <h3>${this.say('count.played', { count: view.discards.length })}</h3>
      <ol class="row">
        ${view.discards.toReversed().map((card) => html`<li>${richText(words, { card })}</li>`)}
      </ol>
    </div>`;
  }
}

define('pg-counter', CounterElement);

declare global {
  interface HTMLElementTagNameMap {
    'pg-counter': CounterElement;
  }
}
