import { css, html } from 'lit';
import type { PropertyValues, TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { PeachElement, define } from '../base/element.js';

const TICK_MS = 200;
const URGENT_MS = 5000;
/** Each update tells the time anew. A deadline that moves by less than this is the same one. */
const DRIFT_MS = 600;

/**
 * The seconds until a deadline, in a ring that empties.
 * @internal
 */
export class ClockElement extends PeachElement {
  static override styles = css`
    div {
      display: grid;
      place-items: center;
      width: 34px;
      height: 34px;
      border-radius: 50%;
      background:
        radial-gradient(closest-side, var(--paper) 78%, transparent 82%),
        conic-gradient(currentColor calc(var(--left) * 1turn), var(--line) 0);
      color: var(--ink);
      font-size: 14px;
      font-weight: 700;
      font-variant-numeric: tabular-nums;
    }
    .urgent {
      color: var(--red);
    }
  `;

  /** By `performance.now()`. */
  @property({ attribute: false }) deadline = 0;

  #length = 1;
  #timer: ReturnType<typeof setInterval> | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#timer = setInterval(() => this.requestUpdate(), TICK_MS);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.#timer);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('deadline') && Math.abs(this.deadline - (changed.get('deadline') ?? 0)) > DRIFT_MS)
      this.#length = Math.max(1, this.deadline - performance.now());
  }

  protected override render(): TemplateResult {
    const left = Math.max(0, this.deadline - performance.now());
    const seconds = Math.ceil(left / 1000);
    return html`<div
      role="timer"
      class=${left <= URGENT_MS ? 'urgent' : ''}
      aria-label=${this.say('room.seconds', { seconds })}
      .style=${`--left:${left / this.#length}`}
    >
      ${seconds > 99 ? `${Math.ceil(seconds / 60)}′` : seconds}
    </div>`;
  }
}

define('pg-clock', ClockElement);

declare global {
  interface HTMLElementTagNameMap {
    'pg-clock': ClockElement;
  }
}
