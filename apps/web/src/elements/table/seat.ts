import type { CardView, SeatView } from '@peachgarden/engine';
import { pips } from '@peachgarden/engine/text';
import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { PeachElement, define, differs } from '../base/element.js';
import { painted } from '../base/focus.js';
import { PEACH, icon } from '../base/icons.js';
import { theme } from '../base/theme.js';
import { Tips } from '../base/tips.js';
import '../cards/face.js';
import { cardInk, playerInk, roleInk } from '../cards/looks.js';
import { seatSizeStyles } from './seat-sizes.styles.js';
import { seatStyles } from './seat.styles.js';

/** How a seat stands in the scene, beyond what the view says of it. */
export interface Standing {
  readonly index: number;
  readonly own: boolean;
  readonly turn: boolean;
  readonly won: boolean;
  readonly target: boolean;
  /** It is using the card that is resolving. */
  readonly aiming: boolean;
  readonly dying: boolean;
  readonly state?: 'usable' | 'chosen';
  /** Its place among several chosen targets, from 1; otherwise 0. */
  readonly order: number;
  /** From the viewer's seat. */
  readonly distance?: number;
  readonly inRange: boolean;
  readonly suspected?: string;
  /** The name of the member of a room who sits here. */
  readonly person?: string;
  /** A bot is keeping the seat. */
  readonly away?: boolean;
  /** The table is waiting for this seat. */
  readonly asked?: boolean;
}

const MOST_PEACHES = 5;
const MOST_BACKS = 12;
const SEATS_PER_FRAME = 2;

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

  /** The general that it showed last. */
  #player: string | undefined;

  /** A table of new seats or generals is too much to lay out in one frame. A seat's box does not depend on what it holds. */
  protected override async scheduleUpdate(): Promise<void> {
    const known = this.hasUpdated && this.#player === this.seat?.player;
    const place = known || document.hidden ? 0 : (this.standing?.index ?? 0);
    for (let ahead = place; ahead >= SEATS_PER_FRAME; ahead -= SEATS_PER_FRAME) await painted();
    this.#player = this.seat?.player;
    await super.scheduleUpdate();
  }

  protected override firstUpdated(): void {
    new Tips(this.renderRoot);
  }

  protected override render(): TemplateResult | typeof nothing {
    const { words, seat, standing } = this;
    if (!seat || !standing) return nothing;
    const { index, turn, won, target, aiming, dying, state, order, distance, inRange, suspected, person, away, asked } =
      standing;
    const { player, alive, role, spent = [] } = seat;
    const down = seat.marks.some(({ id }) => id === 'face-down');
    const flag = won ? 'crown' : state === 'chosen' ? 'check' : state || target ? 'aim' : turn ? 'play' : undefined;
    const skills = seat.skills.filter((id) => !spent.includes(id)).map((id) => words.name('skill', id));
    const rules = seat.skills.map((id) => `${words.name('skill', id)}: ${words.rule('skill', id)}`);
    const guess = suspected && this.say('seat.suspected', { role: words.name('role', suspected) });
    return html`<button
        type="button"
        class=${classMap({ turn, won, target, aiming, dying, down, dead: !alive, [state ?? 'idle']: true })}
        .style=${`--tone:${playerInk(words.content, player, index, seat.kingdom)}`}
        aria-label=${this.#describe(seat, standing)}
        aria-pressed=${state ? state === 'chosen' : nothing}
        aria-haspopup=${state ? nothing : 'dialog'}
        data-tip=${rules.length ? [words.text(seat.name), ...rules].join('\n') : nothing}
      >
        <span class="portrait">
          ${player ? html`<pg-face .player=${player}></pg-face>` : ''}
          ${alive && seat.maxHp ? html`<b class="held">${seat.hand.size}</b>` : ''}
        </span>
        <span class="title">
          <span class="name">${words.text(seat.name)}</span>
          ${role ? html`<span class="role" .style=${`background:${roleInk(role)}`}>${words.name('role', role)}</span>` : guess ? html`<span class="role guess">${guess}</span>` : ''}
          ${skills.length ? html`<span class="skills muted">${skills.join(' · ')}</span>` : ''}
        </span>
        <span class="stats">
          ${
            alive
              ? html`${dying ? html`<span class="hp low">${this.say('seat.dying')} ${seat.hp}</span>` : this.#health(seat)}
                ${distance ? html`<span class="stat ${inRange ? '' : 'far'}">${icon(inRange ? 'aim' : 'reach')}${distance}</span>` : ''}`
              : this.say('seat.dead')
          }
        </span>
        ${this.#items(seat)}
      </button>
      ${flag && html`<span class="flag ${flag}">${order || icon(flag)}</span>`}
      ${person || away || asked ? html`<span class=${classMap({ person: true, away: !!away, asked: !!asked })} aria-hidden="true"><bdi>${person}</bdi>${away ? html`<i>${this.say('seat.away')}</i>` : ''}</span>` : ''}`;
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

  /** What lasts on a seat, each with its name, any count, and its look. */
  #states({ marks, piles, form, spent = [] }: SeatView): (readonly [name: string, count: number | '', look: string])[] {
    const { words } = this;
    return [
      ...marks.map(({ name, value }) => [words.text(name), value > 1 ? value : '', 'mark'] as const),
      ...piles.map(({ name, size }) => [words.text(name), size, 'pile'] as const),
      ...(form
        ? [[`${words.name('skill', form.skill)} · ${words.name('player', form.player)}`, '', 'form'] as const]
        : []),
      ...spent.map((id) => [words.name('skill', id), '', 'spent'] as const),
    ];
  }

  #items(seat: SeatView): TemplateResult {
    const { words } = this;
    const { judgements, equipment, hand } = seat;
    const card = (kind: string, each: CardView, alike = [each]): TemplateResult =>
      html`<span
        class="item ${kind}"
        .style=${`--card:${cardInk(words.content, each.id)}`}
        data-tip=${`${words.text(alike.map((copy) => words.card(copy)))}\n${words.rule('card', each.as ?? each.id)}`}
        ><span
          >${words.name('card', each.as ?? each.id)}${alike.length > 1 ? '' : html`<span class="pips"> ${pips(each)}</span>`}</span
        >${alike.length > 1 ? html`<b>${alike.length}</b>` : ''}</span
      >`;
    // Cards of one name share a place, so that a large hand stays legible.
    const held = new Map(this.near ? [] : hand.cards.map((each) => [each.id, each]));
    const items = [
      ...judgements.map((each) => card('judgement', each)),
      ...this.#states(seat).map(
        ([name, count, look]) =>
          html`<span class="item ${look}"><span>${name}</span>${count && html`<b>${count}</b>`}</span>`,
      ),
      ...equipment.map((each) => card('equipment', each)),
      ...[...held.values()].map((each) =>
        card(
          'known',
          each,
          hand.cards.filter(({ id }) => id === each.id),
        ),
      ),
    ];
    // Where there is room to spare, the hand is drawn as well as counted.
    const backs = this.near || items.length > 1 ? 0 : Math.min(hand.size - hand.cards.length, MOST_BACKS);
    return html`<span
      class=${classMap({ items: true, crowded: items.length > 3, packed: items.length > 6 })}
      .style=${`--two-rows:${Math.ceil(items.length / 2)};--three-rows:${Math.ceil(items.length / 3)};--one-row:${items.length}`}
    >
      ${items}<span class="backs">${Array.from({ length: backs }, () => html`<i></i>`)}</span>
    </span>`;
  }

  #describe(seat: SeatView, standing: Standing): string {
    const { words } = this;
    const { own, turn, won, target, dying, distance, inRange, suspected, person, away, asked } = standing;
    const facts = [
      words.text(seat.name),
      person,
      away && this.say('seat.away'),
      asked && this.say('seat.asked'),
      own && this.say('seat.you'),
      seat.role
        ? words.name('role', seat.role)
        : suspected && this.say('seat.suspected', { role: words.name('role', suspected) }),
      seat.alive ? seat.maxHp && this.say('seat.hp', { hp: seat.hp, max: seat.maxHp }) : this.say('seat.dead'),
      seat.alive && this.say('hand.count', { count: seat.hand.size }),
      dying && this.say('seat.dying'),
      won && this.say('seat.won'),
      turn && this.say('seat.turn'),
      target && this.say('seat.target'),
      distance && this.say('seat.distance', { distance }),
      distance && this.say(inRange ? 'seat.in-range' : 'seat.out-of-range'),
      ...[...seat.equipment, ...seat.judgements].map((card) => words.name('card', card.as ?? card.id)),
      ...this.#states(seat).map(([name, count, look]) =>
        look === 'spent' ? this.say('seat.spent', { name }) : `${name} ${count}`.trim(),
      ),
      !this.near &&
        seat.hand.cards.length &&
        this.say('seat.holds', { cards: seat.hand.cards.map(({ id }) => words.name('card', id)) }),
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
