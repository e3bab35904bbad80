import { css, html } from 'lit';
import type { TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { encode } from 'uqr';
import { button } from '../base/controls.js';
import { PeachElement, define } from '../base/element.js';
import { theme } from '../base/theme.js';

const styles = css`
  :host {
    display: grid;
    gap: 8px;
  }
  .row {
    flex-wrap: nowrap;
  }
  .row .button {
    flex: 1 1 auto;
    padding: 0 8px;
  }
  .field > input {
    color: var(--muted);
    text-overflow: ellipsis;
  }
  .qr {
    justify-self: center;
    width: min(100%, 240px);
    border-radius: 8px;
    background: #fff;
    fill: #000;
    shape-rendering: crispEdges;
  }
`;

function qrCode(link: string, label: string): TemplateResult {
  const { data, size } = encode(link, { border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return html`<svg class="qr" role="img" aria-label=${label} viewBox="0 0 ${size} ${size}">
    <path d=${squares.join('')} />
  </svg>`;
}

/**
 * A link, with the ways to pass it on.
 * @internal
 */
export class LinkElement extends PeachElement {
  static override styles = [theme, styles];

  @property({ attribute: false }) link = '';
  @property({ attribute: false }) label = '';

  @state() private copied: string | undefined;
  @state() private scanning = false;

  protected override render(): TemplateResult {
    const { link, scanning } = this;
    const copied = this.copied === link;
    // It rejects when the person closes the sheet.
    const share = (): unknown => navigator.share({ url: link }).catch(() => undefined);
    return html`<label class="field">
        <span class="unseen">${this.label}</span>
        <input readonly .value=${link} @focus=${({ target }: Event) => (target as HTMLInputElement).select()} />
      </label>
      <div class="row">
        ${'share' in navigator ? button(this.say('lobby.share'), share) : ''}
        ${button(this.say('lobby.copy'), () => this.#copy(), copied ? { icon: 'check' } : {})}
        <button type="button" class="button" aria-expanded=${scanning} @click=${() => (this.scanning = !scanning)}>
          ${this.say('lobby.qr')}
        </button>
      </div>
      <span class="unseen" role="status">${copied ? this.say('lobby.copied') : ''}</span>
      ${scanning ? qrCode(link, this.say('lobby.qr')) : ''}`;
  }

  /** A server in the living room has no HTTPS, and so its pages have no `navigator.clipboard`. */
  #copy(): void {
    const pressed = this.shadowRoot?.activeElement as HTMLElement | null;
    this.renderRoot.querySelector('input')?.focus();
    if (!document.execCommand('copy')) return;
    this.copied = this.link;
    pressed?.focus();
  }
}

define('pg-link', LinkElement);
