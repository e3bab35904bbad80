import { css, html } from 'lit';
import type { TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { results, totalsBy } from '../elements/after-game/results.js';
import type { Total } from '../elements/after-game/results.js';
import { button } from '../elements/base/controls.js';
import { PeachElement, define } from '../elements/base/element.js';
import { theme } from '../elements/base/theme.js';
import { afterGame } from '../text/after-game.js';
import { addText } from '../text/words.js';

const MOST_SHOWN = 5;

const styles = css`
  section {
    margin-top: 28px;
  }
  h2 {
    font-size: 22px;
  }
  small {
    font-size: 15px;
    font-weight: 400;
  }
  .tables {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 320px), 1fr));
    gap: 12px;
    align-items: start;
  }
  .tables > div {
    padding: 6px 14px;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--raised);
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  :is(th, td) {
    height: 40px;
    text-align: end;
  }
  th:first-child {
    text-align: start;
  }
  thead {
    color: var(--muted);
    font-size: 13px;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
`;

/**
 * This device's results by role and by general, on Home.
 * @internal
 */
export class MyResultsElement extends PeachElement {
  static override styles = [theme, styles];

  @state() private all = false;

  protected override render(): TemplateResult | undefined {
    const { items } = results;
    if (!items.length) return undefined;
    const won = items.filter(({ result }) => result === 'won').length;
    return html`<section class="stack">
      <h2>
        ${this.say('results')} <small class="muted">${this.say('results.total', { won, played: items.length })}</small>
      </h2>
      <div class="tables">
        ${(['role', 'player'] as const).map((field) => this.#table(field, totalsBy(field, items)))}
      </div>
    </section>`;
  }

  #table(field: 'role' | 'player', totals: readonly Total[]): TemplateResult | undefined {
    if (!totals.length) return undefined;
    const long = field === 'player' && totals.length > MOST_SHOWN;
    const row = ({ id, name, played, won }: Total): TemplateResult =>
      html`<tr>
        <th scope="row">${this.words.text({ text: name }) || id}</th>
        <td>${played}</td>
        <td>${won}</td>
        <td>${Math.round((100 * won) / played)}%</td>
      </tr>`;
    return html`<div>
      <table>
        <thead>
          <tr>
            ${([field, 'played', 'won', 'share'] as const).map((column) => html`<th scope="col">${this.say(`results.${column}`)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${totals.slice(0, long && !this.all ? MOST_SHOWN : undefined).map(row)}
        </tbody>
      </table>
      ${long && !this.all ? button(this.say('results.more', { count: totals.length }), () => (this.all = true), { look: 'quiet' }) : ''}
    </div>`;
  }
}

addText(afterGame);
define('pg-my-results', MyResultsElement);
