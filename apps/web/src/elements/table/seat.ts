import type { CardView, SeatView } from '@peachgarden/engine';
import { pips } from '@peachgarden/engine/text';
import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { PeachElement, define, differs } from '../base/element.js';
import { PEACH, icon } from '../base/icons.js';
import { theme } from '../base/theme.js';
import { Tips } from '../base/tips.js';
import { playerInk, roleInk } from '../cards/looks.js';
import { seatSizeStyles } from './seat-sizes.styles.js';
import { seatStyles } from './seat.styles.js';

/** How a seat stands in the scene, beyond what the view says of it. */
export interface Standing {
  readonly index: number;
  readonly own: boolean;
  readonly turn: boolean;
  readonly won: boolean;
  readonly target: boolean;
  readonly state?: 'usable' | 'chosen';
  /** Its place among several chosen targets, from 1; otherwise 0. */
  readonly order: number;
  /** From the viewer's seat. */
  readonly distance?: number;
  readonly inRange: boolean;
  readonly suspected?: string;
}

const MOST_PEACHES = 5;
const MOST_BACKS = 12;

/**
 * One seat of the card table, as a single button.
 * @internal
 */
export class SeatElement extends PeachElement {
  static override styles = [theme, seatStyles, seatSizeStyles];
  static override shadowRootOptions = { ...PeachElement.shadowRootOptions, delegatesFocus: true };

  @property({ attribute: false, hasChanged: differs }) seat: SeatView | undefined;
  /** Its hand is drawn beside it. */
  @property({ type: Boolean }) near = false;
  @property({ attribute: false, hasChanged: differs }) standing: Standing | undefined;

  protected override firstUpdated(): void {
    new Tips(this.renderRoot);
  }

  protected override render(): TemplateResult | typeof nothing {
    const { words, seat, standing } = this;
    if (!seat || !standing) return nothing;
    const { index, turn, won, target, state, order, distance, inRange, suspected } = standing;
    const { player, alive, role } = seat;
    const picture = words.content.players?.[player ?? '']?.picture;
    const glyphs = [...(player ? words.glyphs('player', player) : '?')];
    const flag = won ? 'crown' : state === 'chosen' ? 'check' : state || target ? 'aim' : turn ? 'play' : undefined;
    const skills = seat.skills.map((id) => words.name('skill', id));
    const rules = seat.skills.map((id, at) => `${skills[at]}: ${words.rule('skill', id)}`);
    const guess = suspected && this.say('seat.suspected', { role: words.name('role', suspected) });
    return html`<button
        type="button"
        class=${classMap({ turn, won, target, dead: !alive, [state ?? 'idle']: true })}
        .style=${`--tone:${playerInk(words.content, player, index)};--glyphs:${glyphs.length}`}
        data-glyphs=${player ? glyphs.join('') : ''}
        aria-label=${this.#describe(seat, standing)}
        aria-pressed=${state ? state === 'chosen' : nothing}
        aria-haspopup=${state ? nothing : 'dialog'}
        data-tip=${rules.length ? [words.text(seat.name), ...rules].join('\n') : nothing}
      >
        ${picture ? html`<img class="portrait" src=${picture} alt="" />` : html`<span class="portrait" data-glyph=${glyphs[0] ?? ''} data-glyphs=${glyphs.join('')}></span>`}
        <span class="title">
          <span class="name">${words.text(seat.name)}</span>
          ${role ? html`<span class="role" .style=${`background:${roleInk(role)}`}>${words.name('role', role)}</span>` : guess ? html`<span class="role guess">${guess}</span>` : ''}
          ${skills.length ? html`<span class="skills muted">${skills.join(' · ')}</span>` : ''}
        </span>
        <span class="stats">
          ${
            alive
              ? html`${this.#health(seat)}<span class="stat">${icon('cards')}${seat.hand.size}</span>
                  ${distance ? html`<span class="stat ${inRange ? '' : 'far'}">${icon(inRange ? 'aim' : 'reach')}${distance}</span>` : ''}`
              : this.say('seat.dead')
          }
        </span>
        ${this.#items(seat)}
      </button>
      ${flag && html`<span class="flag ${flag}">${order || icon(flag)}</span>`}`;
  }

  #health({ hp, maxHp }: SeatView): TemplateResult {
    const many = maxHp > MOST_PEACHES || (hp <= 0 && maxHp > 0);
    const peaches = Array.from(
      { length: many ? 1 : maxHp },
      (_, at) => html`<svg class=${at < hp ? '' : 'lost'} viewBox="0 0 12 13"><path d=${PEACH} /></svg>`,
    );
    return html`<span class=${classMap({ hp: true, many, low: hp <= 1 })}
      >${peaches}<span class="figure">${maxHp ? `${hp}/${maxHp}` : ''}</span></span
    >`;
  }

  #items({ judgements, marks, equipment, piles, hand }: SeatView): TemplateResult {
    const { words } = this;
    const card = (kind: string) => (each: CardView) =>
      html`<span class="item ${kind}" data-tip=${`${words.card(each)}\n${words.rule('card', each.as ?? each.id)}`}
        >${words.name('card', each.as ?? each.id)}<span class="pips"> ${pips(each)}</span></span
      >`;
    const mark = (text: string): TemplateResult => html`<span class="item mark">${text}</span>`;
    const items = [
      ...judgements.map(card('judgement')),
      ...marks.map(({ name, value }) => mark(words.text(name) + (value > 1 ? ` ${value}` : ''))),
      ...equipment.map(card('equipment')),
      ...piles.map(({ name, size }) => mark(`${words.text(name)} ${size}`)),
      ...(this.near ? [] : hand.cards.map(card('known'))),
    ];
    // Where there is room to spare, the hand is drawn as well as counted.
    const backs = this.near || items.length > 2 ? 0 : Math.min(hand.size - hand.cards.length, MOST_BACKS);
    return html`<span class="items ${items.length > 3 ? 'crowded' : ''}">
      ${items}<span class="backs">${Array.from({ length: backs }, () => html`<i></i>`)}</span>
    </span>`;
  }

  #describe(seat: SeatView, { own, turn, won, target, distance, inRange, suspected }: Standing): string {
    const { words } = this;
    const facts = [
      words.text(seat.name),
      own && this.say('seat.you'),
      seat.role
        ? words.name('role', seat.role)
        : suspected && this.say('seat.suspected', { role: words.name('role', suspected) }),
      seat.alive ? seat.maxHp && this.say('seat.hp', { hp: seat.hp, max: seat.maxHp }) : this.say('seat.dead'),
      seat.alive && this.say('hand.count', { count: seat.hand.size }),
      won && this.say('seat.won'),
      turn && this.say('seat.turn'),
      target && this.say('seat.target'),
      distance && this.say('seat.distance', { distance }),
      distance && this.say(inRange ? 'seat.in-range' : 'seat.out-of-range'),
      ...[...seat.equipment, ...seat.judgements].map((card) => words.name('card', card.as ?? card.id)),
      ...[...seat.marks, ...seat.piles].map(({ name }) => words.text(name)),
    ];
    return words.text(facts.filter((fact) => typeof fact === 'string' && fact) as string[]);
  }
}

define('pg-seat', SeatElement);

declare global {
  interface HTMLElementTagNameMap {
    'pg-seat': SeatElement;
  }
}
