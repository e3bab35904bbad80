import type { CardView, TableView } from '@peachgarden/engine';
import { css, html } from 'lit';
import type { TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Words } from '../../text/words.js';
import { PeachElement, define } from '../base/element.js';
import { theme } from '../base/theme.js';
import type { Standing } from './seat.js';

const styles = css`
  .sheet li,
  .sheet h3 {
    margin-bottom: 5px;
  }
  .sheet b {
    margin-right: 0.25em;
  }
  .facts {
    --pg-card-width: 68px;
    display: flex;
    gap: 14px;
    align-items: center;
  }
  .facts ul {
    gap: 0 5px;
  }
  .facts li {
    padding: 2px 9px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--paper);
    font-size: 13px;
  }
`;

function seatSheet(
  words: Words,
  view: TableView,
  { index, distance, inRange, suspected, person }: Standing,
  mark: ((role: string | undefined) => void) | undefined,
): TemplateResult | undefined {
  const seat = view.seats[index];
  if (!seat) return undefined;
  const entry = (name: string, rule: string): TemplateResult => html`<li><b>${name}</b> ${rule}</li>`;
  const card = (each: CardView): TemplateResult =>
    entry(
      words.card(each),
      (each.as ? words.say('card.as', { name: words.name('card', each.as) }) : '') +
        words.rule('card', each.as ?? each.id),
    );
  const section = (title: string, entries: readonly TemplateResult[]): TemplateResult | '' =>
    entries.length
      ? html`<div>
          <h3>${title}</h3>
          <ul>
            ${entries}
          </ul>
        </div>`
      : '';
  const skill = (id: string): TemplateResult => {
    const name = words.name('skill', id);
    const lender = seat.form?.skill === id && words.name('player', seat.form.player);
    const title = lender ? words.say('seat.form', { name, player: lender }) : name;
    return entry(seat.spent?.includes(id) ? words.say('seat.spent', { name: title }) : title, words.rule('skill', id));
  };
  const general = (id: string): TemplateResult =>
    entry(
      words.name('player', id),
      words.text(words.content.players?.[id]?.skills.map((each) => words.name('skill', each)) ?? []),
    );
  const kingdom = seat.kingdom ?? words.content.players?.[seat.player ?? '']?.kingdom;
  const facts = [
    person,
    kingdom && words.maybe(`kingdom.${kingdom}`, kingdom),
    seat.gender && words.say(`seat.${seat.gender}`),
    seat.alive ? seat.maxHp && words.say('seat.hp', { hp: seat.hp, max: seat.maxHp }) : words.say('seat.dead'),
    seat.alive && words.say('hand.count', { count: seat.hand.size }),
    seat.alive && words.say('seat.range', { range: seat.range }),
    distance &&
      words.text([
        words.say('seat.distance', { distance }),
        words.say(inRange ? 'seat.in-range' : 'seat.out-of-range'),
      ]),
  ];
  const roles = [...new Set(view.roles)];
  const counted = roles.map(
    (role) => `${words.name('role', role)} ×${view.roles.filter((each) => each === role).length}`,
  );
  const guess = (role: string | undefined): TemplateResult =>
    html`<button type="button" class="button" aria-pressed=${role === suspected} @click=${() => mark?.(role)}>
      ${role ? words.name('role', role) : words.say('seat.no-guess')}
    </button>`;
  // A role whose holders are all known is no guess.
  const open = roles.filter(
    (role) =>
      view.roles.filter((each) => each === role).length > view.seats.filter((each) => each.role === role).length,
  );
  return html`<div class="stack sheet">
    <div class="facts">
      ${seat.player && html`<pg-card inert .player=${seat.player}></pg-card>`}
      <ul class="row">
        ${facts.map((fact) => (fact ? html`<li>${fact}</li>` : ''))}
      </ul>
    </div>
    ${
      seat.role
        ? html`<ul>
            ${entry(words.name('role', seat.role), words.rule('role', seat.role))}
          </ul>`
        : ''
    }
    ${
      mark && !seat.role && open.length
        ? html`<div role="group" aria-labelledby="guess">
            <h3 id="guess">${words.say('seat.suspect')}</h3>
            <div class="row">${[...open, undefined].map(guess)}</div>
          </div>`
        : ''
    }
    ${section(words.say('seat.skills'), seat.skills.map(skill))}
    ${
      seat.marks.length
        ? html`<ul>
            ${seat.marks.map(({ name, rule = '', value }) => entry(words.text(name) + (value > 1 ? ` ${value}` : ''), words.text(rule)))}
          </ul>`
        : ''
    }
    ${section(words.say('zone.equipment'), seat.equipment.map(card))}
    ${section(words.say('zone.judgement'), seat.judgements.map(card))}
    ${seat.piles.map(
      ({ name, size, cards, players = [] }) =>
        html`<div>
          <h3>${words.text(name)} (${size})</h3>
          <ul>
            ${cards.map(card)}${players.map(general)}
          </ul>
        </div>`,
    )}
    ${section(words.say('zone.hand'), seat.hand.cards.map(card))}
    ${roles.length ? html`<p class="muted">${words.say('seat.roles', { roles: counted })}</p>` : ''}
  </div>`;
}

/**
 * Everything known about one seat, with every rule spelt out, and the viewer's private guess at its role.
 * @internal
 */
export class SeatSheetElement extends PeachElement {
  static override styles = [theme, styles];

  @property({ attribute: false }) view: TableView | undefined;
  @property({ attribute: false }) standing: Standing | undefined;
  /** Whether the viewer can mark a role. */
  @property({ type: Boolean }) markable = false;

  protected override render(): TemplateResult | undefined {
    const { view, standing } = this;
    if (!view || !standing) return undefined;
    const mark = (role?: string): unknown => this.emit('pg-mark', { seat: standing.index, role });
    return seatSheet(this.words, view, standing, this.markable ? mark : undefined);
  }
}

define('pg-seat-sheet', SeatSheetElement);

declare global {
  interface HTMLElementTagNameMap {
    'pg-seat-sheet': SeatSheetElement;
  }
}
