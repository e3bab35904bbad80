import { css, html } from 'lit';
import type { TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { button } from './controls.js';
import { appeared } from './double-press.js';
import { PeachElement, define } from './element.js';
import { focused } from './focus.js';
import { theme } from './theme.js';

/**
 * A modal sheet that is open for as long as it is rendered. It fires `close` when the person dismisses it.
 * @internal
 */
export class DialogElement extends PeachElement {
  static override styles = [
    theme,
    css`
      :host {
        display: contents;
      }
      dialog {
        width: min(var(--width, 520px), 100vw - 20px);
        max-width: none;
        max-height: calc(100dvh - 20px);
        padding: 0;
        border: 1px solid var(--line);
        border-top: 4px solid var(--seal);
        border-radius: 12px;
        background: var(--raised);
        box-shadow: 0 24px 60px -12px #000a;
        color: inherit;
        animation: rise 0.18s ease-out;
      }
      dialog::backdrop {
        background: #14100ca6;
      }
      .sheet {
        padding: 0 20px 20px;
      }
      .top {
        position: sticky;
        top: 0;
        z-index: 1;
        padding: 6px 8px 2px 20px;
        background: var(--raised);
        display: flex;
        align-items: center;
        justify-content: space-between;
        margin: 0 -20px 2px;
      }
      h2 {
        font-size: 22px;
        overflow-wrap: anywhere;
      }
      @keyframes rise {
        from {
          translate: 0 12px;
        }
      }
    `,
  ];

  @property() heading = '';

  #opener: Element | null = null;

  /** A browser gives focus back when a dialog is closed, but not when it is removed. */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (focused() === document.body) (this.#opener as HTMLElement | null)?.focus();
    appeared(document.body);
  }

  protected override firstUpdated(): void {
    const modal = this.renderRoot.querySelector('dialog') as HTMLDialogElement;
    this.#opener = focused();
    modal.showModal();
    appeared(this, { modal });
  }

  protected override render(): TemplateResult {
    const close = (): void => this.renderRoot.querySelector('dialog')?.close();
    return html`<dialog
      aria-labelledby="heading"
      @close=${() => this.dispatchEvent(new Event('close'))}
      @click=${(event: Event) => event.target === event.currentTarget && close()}
    >
      <div class="sheet">
        <div class="top">
          <h2 id="heading">${this.heading}</h2>
          ${button(this.say('close'), close, { icon: 'close', look: 'quiet', bare: true })}
        </div>
        <slot></slot>
      </div>
    </dialog>`;
  }
}

define('pg-dialog', DialogElement);
