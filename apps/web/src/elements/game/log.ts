import type { SeenEvent } from '@peachgarden/engine';
import { css, html } from 'lit';
import type { TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { button } from '../base/controls.js';
import { PeachElement, define } from '../base/element.js';
import { painted } from '../base/focus.js';
import { richText, richTextStyles } from '../base/rich-text.js';
import { theme } from '../base/theme.js';
import { Tips } from '../base/tips.js';

/** Lines are drawn this many at a time, so that a long match costs no more to show than a short one. */
const PAGE = 120;
const FEW_LINES = 8;

/**
 * What has happened, a line for each event. It follows the newest line unless the reader has scrolled up.
 *
 * @tagname pg-log
 * @csspart line - Each line.
 */
export class LogElement extends PeachElement {
  static override styles = [
    theme,
    richTextStyles,
    css`
      :host {
        height: 240px;
      }
      /* A reversed column stays at its end as it grows, with no script and no forced layout. */
      .scroll {
        display: flex;
        flex-direction: column-reverse;
        height: 100%;
        padding: 8px 12px;
        overflow: auto;
        border: 1px solid var(--line);
        border-radius: 10px;
        background: var(--raised);
        font-size: 14px;
        contain: strict;
      }
      ol,
      p {
        margin-bottom: auto;
      }
      li {
        padding: 2px 0;
        overflow-wrap: anywhere;
      }
      .turn:not(:first-child) {
        margin-top: 6px;
        padding-top: 6px;
        border-top: 1px solid var(--line);
      }
      .button {
        flex: none;
      }
    `,
  ];

  /** The events, oldest first. */
  @property({ attribute: false }) events: readonly SeenEvent[] = [];

  @state() private shown = PAGE;
  #drawn = 0;

  /** Many lines at once mean that the table has much to draw too, so they wait for the frame after it. */
  protected override async scheduleUpdate(): Promise<void> {
    if (this.events.length - this.#drawn > FEW_LINES && !document.hidden) await painted();
    this.#drawn = this.events.length;
    await super.scheduleUpdate();
  }

  protected override firstUpdated(): void {
    new Tips(this.renderRoot);
  }

  protected override render(): TemplateResult {
    const { events, words } = this;
    const from = Math.max(0, events.length - this.shown);
    const line = (event: SeenEvent): TemplateResult =>
      html`<li part="line" class=${event.type === 'turn' ? 'turn' : ''}>${richText(words, event)}</li>`;
    // The game announces new lines itself, since this may be out of sight.
    return html`<div class="scroll" role="log" aria-live="off" aria-label=${this.say('log')} tabindex="0">
      ${
        events.length
          ? html`<ol>
              ${repeat(
                events.slice(from),
                (_, index) => from + index,
                (event) => guard([event, words], () => line(event)),
              )}
            </ol>`
          : html`<p class="muted">${this.say('log.empty')}</p>`
      }
      ${from ? button(this.say('log.earlier', { count: from }), () => (this.shown += from), { look: 'quiet' }) : ''}
    </div>`;
  }
}

define('pg-log', LogElement);

declare global {
  interface HTMLElementTagNameMap {
    'pg-log': LogElement;
  }
}
