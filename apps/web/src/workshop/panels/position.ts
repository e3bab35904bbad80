import type { TableLayout } from '@peachgarden/engine';
import { css, html } from 'lit';
import type { TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { button, select } from '../../elements/base/controls.js';
import { PeachElement, define } from '../../elements/base/element.js';
import { theme } from '../../elements/base/theme.js';
import type { Position } from '../drafts/draft-file.js';
import type { Plugin } from '../sandbox/protocol.js';
import { choicesOf } from './beginning.js';

const LETTERS = 'ABCDEFGH';

type Seat = Position['seats'][number];

/** A first position for some plugins: seat A has them, and each side has something to play. */
export function usualPosition(plugins: readonly Plugin[]): Position {
  const ids = (type: string): string[] => plugins.flatMap((plugin) => (plugin.type === type ? plugin.id : []));
  return { seats: [{ general: ids('player')[0], hand: [...ids('card'), 'kill'].join(' ') }, { hand: 'kill flash' }] };
}

/** A position as the rules take it, with nothing that was left empty. */
export function layoutOf({ seats, pile }: Position): TableLayout {
  const layout: object = {
    players: seats.length,
    ...Object.fromEntries(seats.map((seat, index) => [LETTERS.charAt(index), seat])),
    pile,
  };
  return JSON.parse(JSON.stringify(layout, (_, value: unknown) => (value === '' ? undefined : value))) as TableLayout;
}

/**
 * A form for the seats of a table. It fires `edit` with the new position.
 * @internal
 */
export class PositionElement extends PeachElement {
  static override styles = [
    theme,
    css`
      fieldset {
        display: grid;
        grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
        gap: 8px;
        min-width: 0;
        margin: 0;
        border: 1px solid var(--line);
        border-radius: 8px;
      }
    `,
  ];

  @property({ attribute: false }) position!: Position;

  protected override render(): TemplateResult {
    const { seats, pile } = this.position;
    return html`<div class="stack">
      <p class="muted">${this.say('workshop.position.about')}</p>
      ${seats.map((seat, index) => this.#seat(seat, index))}
      <fieldset>
        <legend>${this.say('workshop.position.table')}</legend>
        ${this.#cards('pile', pile, (pile) => this.#edit({ pile }))}
      </fieldset>
      <div class="row">
        ${button(this.say('workshop.position.more'), () => this.#edit({ seats: [...seats, {}] }), { off: seats.length >= LETTERS.length })}
        ${button(this.say('workshop.position.fewer'), () => this.#edit({ seats: seats.slice(0, -1) }), { off: seats.length <= 2 })}
      </div>
    </div>`;
  }

  #edit(change: Partial<Position>): void {
    this.dispatchEvent(new CustomEvent('edit', { detail: { ...this.position, ...change } }));
  }

  #seat(seat: Seat, index: number): TemplateResult {
    const set = (change: Seat): void => this.#edit({ seats: this.position.seats.with(index, { ...seat, ...change }) });
    const points = Array.from(
      { length: 9 },
      (_, hp) => [`${hp || ''}`, `${hp || this.say('workshop.position.full')}`] as const,
    );
    return html`<fieldset>
      <legend>${this.say('workshop.position.seat', { letter: LETTERS.charAt(index) })}</legend>
      ${select(this.say('workshop.type.player'), seat.general ?? 'soldier', choicesOf(this.words, 'player'), (general) => set({ general }))}
      ${select(this.say('workshop.position.hp'), `${seat.hp ?? ''}`, points, (hp) => set({ hp: Number(hp) || undefined }))}
      ${this.#cards('hand', seat.hand, (hand) => set({ hand }))}
      ${this.#cards('equipment', seat.equipment, (equipment) => set({ equipment }))}
    </fieldset>`;
  }

  #cards(zone: 'hand' | 'equipment' | 'pile', cards = '', set: (cards: string) => void): TemplateResult {
    const { words } = this;
    const fitting = choicesOf(words, 'card').filter(([id]) => zone !== 'equipment' || words.content.cards?.[id]?.slot);
    const typed = ({ target }: Event): void => set((target as HTMLInputElement).value);
    return html`<label class="field">
        <span>${this.say(`workshop.position.${zone}`)}</span>
        <input maxlength="400" autocapitalize="off" spellcheck="false" .value=${live(cards)} @input=${typed} />
      </label>
      ${select(this.say(`workshop.position.add-${zone}`), '', [['', '…'], ...fitting], (id) => cards.length > 400 || set(`${cards} ${id}`.trim()))}`;
  }
}

define('pg-position', PositionElement);

declare global {
  interface HTMLElementTagNameMap {
    'pg-position': PositionElement;
  }
}
