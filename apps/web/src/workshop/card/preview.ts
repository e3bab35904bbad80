import type { Param } from '@peachgarden/engine/text';
import { css, html } from 'lit';
import type { TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { download } from '../../client/files.js';
import { causeOf } from '../../client/host.js';
import { button, filePicker } from '../../elements/base/controls.js';
import { PeachElement, define } from '../../elements/base/element.js';
import { theme } from '../../elements/base/theme.js';
import '../../elements/cards/card.js';
import { entriesOf } from '../../site/reference-entries.js';
import type { Entry } from '../../site/reference-entries.js';
import type { Words } from '../../text/words.js';
import type { Draft } from '../drafts/draft-file.js';
import type { Plugin } from '../sandbox/protocol.js';
import { readPicture, withPicture } from './picture.js';
import { drawPrint, printSheet, rulesOf } from './print.js';

const MOST_SHOWN = 12;

/**
 * A draft's cards and generals, as they look in print and at the table. It fires `edit` when one is given a picture.
 * @internal
 */
export class PreviewElement extends PeachElement {
  static override styles = [
    theme,
    css`
      li {
        display: grid;
        grid-template-columns: minmax(0, 1fr) 136px;
        gap: 12px;
        align-items: start;
      }
      img {
        width: 100%;
        border-radius: 10px;
        box-shadow: var(--shadow);
      }
      li .stack {
        gap: 6px;
      }
      .button {
        justify-content: start;
        padding: 0 8px;
      }
      pg-card {
        justify-self: center;
        margin-bottom: 6px;
      }
    `,
  ];

  @property({ attribute: false }) plugins: readonly Plugin[] = [];
  @property({ attribute: false }) draft!: Draft;

  @state() private prints: readonly { readonly entry: Entry; readonly png: string }[] = [];
  @state() private problem: Param | undefined;
  #drawn: Words | undefined;

  protected override updated(): void {
    if (this.#drawn !== this.words)
      this.#draw((this.#drawn = this.words)).catch((error) => (this.problem = causeOf(error)));
  }

  protected override render(): TemplateResult {
    const { words, problem } = this;
    const item = ({ entry, png }: (typeof this.prints)[number]): TemplateResult => {
      const { type, id, name, facts } = entry;
      const image = (): Uint8Array<ArrayBuffer> =>
        Uint8Array.from(atob(png.replace(/.*,/, '')), (char) => char.charCodeAt(0));
      return html`<li>
        <img src=${png} alt=${[name, ...facts, ...rulesOf(words, entry)].join('. ')} />
        <div class="stack" role="group" aria-label=${name}>
          ${type === 'card' ? html`<pg-card .card=${{ id }}></pg-card>` : html`<pg-card .player=${id}></pg-card>`}
          ${filePicker(this.say('workshop.picture'), 'image/*', (file) => this.#setPicture(entry, file))}
          ${button(this.say('workshop.image'), () => download(`${id}.png`, image(), 'image/png'), { icon: 'download' })}
          ${button(this.say('workshop.print'), () => download(`${id}.html`, printSheet(png), 'text/html'), { icon: 'download' })}
        </div>
      </li>`;
    };
    return html`${problem && html`<p class="notice" role="alert">${words.text(problem)}</p>`}
      <ul class="stack">
        ${this.prints.map(item)}
      </ul>`;
  }

  async #draw(words: Words): Promise<void> {
    const all = entriesOf(words);
    const entries = this.plugins
      .slice(0, MOST_SHOWN)
      .flatMap(({ type, id }) => all.find((entry) => entry.type === type && entry.id === id) ?? []);
    const prints = await Promise.all(entries.map(async (entry) => ({ entry, png: await drawPrint(words, entry) })));
    if (words === this.#drawn) this.prints = prints;
  }

  async #setPicture({ type, id }: Entry, file: File): Promise<void> {
    const { cards, players } = this.words.content;
    try {
      const url = await readPicture(file);
      const detail = withPicture(this.draft, id, (type === 'card' ? cards : players)?.[id]?.picture, url);
      this.problem = detail ? undefined : { key: 'web.workshop.error.no-place', params: { id } };
      if (detail) this.dispatchEvent(new CustomEvent('edit', { detail }));
    } catch (error) {
      this.problem = causeOf(error);
    }
  }
}

define('pg-preview', PreviewElement);

declare global {
  interface HTMLElementTagNameMap {
    'pg-preview': PreviewElement;
  }
}
