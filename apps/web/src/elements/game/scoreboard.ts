import { css, html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Score } from '../../protocol.js';
import { PeachElement, define } from '../base/element.js';
import { theme } from '../base/theme.js';

/**
 * Each seat's wins, its points in a game that has them, and the ties.
 *
 * @tagname pg-scoreboard
 * @csspart entry - A name with its count.
 */
export class ScoreboardElement extends PeachElement {
  static override styles = [
    theme,
    css`
      dl {
        display: flex;
        flex-wrap: wrap;
        gap: 1px;
        overflow: hidden;
        border: 1px solid var(--line);
        border-radius: 10px;
        background: var(--line);
      }
      div {
        display: flex;
        flex: 1 1 30%;
        flex-direction: column-reverse;
        justify-content: start;
        min-width: 0;
        padding: 6px 4px;
        background: var(--raised);
        text-align: center;
      }
      dt {
        overflow: hidden;
        color: var(--muted);
        font-size: 13px;
        text-overflow: ellipsis;
      }
      .many dt,
      b {
        white-space: nowrap;
      }
      dd {
        font-size: 28px;
        font-weight: 700;
        line-height: 1.1;
        animation: count 0.4s ease-out;
      }
      .leads dd {
        color: var(--red);
      }
      .many div {
        flex: 1 1 32%;
        flex-direction: row;
        gap: 2px;
        align-items: center;
        justify-content: space-between;
        min-height: 34px;
        padding: 1px 7px;
        text-align: start;
      }
      .many dd {
        font-size: 18px;
      }
      .many dt {
        font-size: 12px;
        line-height: 1.4;
      }
      b,
      i {
        font-style: normal;
        display: block;
        overflow: hidden;
        color: var(--ink);
        text-overflow: ellipsis;
      }
      @keyframes count {
        from {
          scale: 1.4;
        }
      }
    `,
  ];

  /** The seats' names, their wins, and the ties. As an attribute, JSON. */
  @property({ type: Object }) score: Score | undefined;

  protected override render(): TemplateResult | typeof nothing {
    if (!this.score) return nothing;
    const { words } = this;
    const { seats, playing, wins, points, draws } = this.score;
    const many = seats.length > 2;
    const most = Math.max(1, ...wins);
    const entry = (label: string, count = 0, leads = false, alias?: string, total?: number): TemplateResult =>
      html`<div part="entry" class=${leads ? 'leads' : ''}>
        <dt>
          ${alias && html`<b>${alias}</b> `}${label}${total === undefined ? '' : html` <i>${this.say('score.points', { points: total })}</i>`}
        </dt>
        ${keyed(count, html`<dd>${count}</dd>`)}
      </div>`;
    return html`<dl class=${many ? 'many' : ''}>
      ${seats.map((name, seat) => {
        const [own, now] = [words.text(name), words.text(playing?.[seat] ?? name)];
        const label = many ? own : this.say('score.wins', { name });
        return entry(label, wins[seat], wins[seat] === most, now === own ? undefined : now, points?.[seat]);
      })}
      ${entry(this.say('score.ties'), draws)}
    </dl>`;
  }
}

define('pg-scoreboard', ScoreboardElement);

declare global {
  interface HTMLElementTagNameMap {
    'pg-scoreboard': ScoreboardElement;
  }
}
