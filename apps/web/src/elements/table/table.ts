import type { Action, Message, PickView, PromptView, TableView, Viewer } from '@peachgarden/engine';
import { html, nothing } from 'lit';
import type { PropertyValues, TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import '../base/dialog.js';
import { appeared } from '../base/double-press.js';
import { PeachElement, define } from '../base/element.js';
import type { PeachEvent } from '../base/events.js';
import { focused, leadFocus, rendered } from '../base/focus.js';
import { richText, richTextStyles } from '../base/rich-text.js';
import { theme } from '../base/theme.js';
import { Tips } from '../base/tips.js';
import '../cards/hand.js';
import { middle } from './middle.js';
import { middleStyles } from './middle.styles.js';
import { animate, arrows, measure } from './motion.js';
import { motionStyles } from './motion.styles.js';
import { copyOf, layOut, pickedSeats, ring, soleTarget } from './offers.js';
import type { Offer, Offers, Staged } from './offers.js';
import { handCard, promptBar, tray } from './prompt.js';
import { promptStyles } from './prompt.styles.js';
import { seatSheet, seatSheetStyles } from './seat-sheet.js';
import './seat.js';
import type { Standing } from './seat.js';
import { tableStyles } from './table.styles.js';
import { trayStyles } from './tray.styles.js';

/** Who is in a seat, where people play on devices of their own. */
export type Person = Pick<Standing, 'person' | 'away' | 'asked'>;

/**
 * A card table of up to eight seats, with the viewer's hand and prompt. It draws any card, skill or prompt from the view.
 *
 * @tagname pg-table
 * @fires {PeachEvent<'pg-pick'>} pg-pick - A pick was made, or some were taken back.
 * @fires {PeachEvent<'pg-mute'>} pg-mute - The person passes on every prompt to respond to this card.
 * @fires {PeachEvent<'pg-mark'>} pg-mark - The person marked the role that they suspect.
 * @slot - Shown where the prompt would be, while there is none. By default, the latest events.
 * @slot status - Beside the prompt's buttons, or below the latest events: a clock, say.
 * @csspart seat - Each seat.
 * @csspart middle - The piles and what is being used.
 * @csspart prompt - The question and its buttons.
 * @csspart hand - The viewer's hand.
 */
export class TableElement extends PeachElement {
  static override styles = [
    theme,
    richTextStyles,
    tableStyles,
    middleStyles,
    promptStyles,
    trayStyles,
    motionStyles,
    seatSheetStyles,
  ];

  /** What to show. */
  @property({ attribute: false }) view: TableView | undefined;
  /** Whose view it is. That seat is drawn nearest. */
  @property({ attribute: false }) viewer: Viewer = 'public';
  /** The viewer's log. Lines that are added to it are shown in motion. */
  @property({ attribute: false }) events: readonly Message[] = [];
  /** The roles that the viewer suspects, by seat. Without it, none can be marked. */
  @property({ attribute: false }) marks: Readonly<Record<number, string>> | undefined;
  /** The seats that won, once the round is over. */
  @property({ attribute: false }) winners: readonly number[] | undefined;
  /** By seat: who is in it. */
  @property({ attribute: false }) people: readonly Person[] | undefined;

  @state() private staged: Staged | undefined;
  @state() private inspected: number | undefined;
  /** The picks that this choice began with, so that another card can be chosen without backing out first. */
  #openers: readonly PickView[] = [];
  /** Identifies the open question. A new view of the same one keeps what was staged. */
  #question = '';
  #steer = false;
  #asked = false;

  /** Focuses the first thing that can be picked. */
  override focus(): void {
    const find = (selector: string): HTMLElement | null => this.renderRoot.querySelector(selector);
    const first = find('.confirm[aria-disabled=false]') ?? find('[data-usable]');
    if (first) first.focus();
    else if (!this.renderRoot.querySelector('pg-hand')?.focusUsable())
      (find('.answers [data-pick]') ?? find('.prompt'))?.focus();
  }

  protected override willUpdate(changed: PropertyValues): void {
    const prompt = this.view?.prompt;
    const question = JSON.stringify(prompt ? [this.events.length, prompt.id, prompt.draft, prompt.picks] : '');
    const asked = (this.#asked = question !== this.#question);
    this.#question = question;
    if (asked) this.staged = prompt && soleTarget(prompt);
    if (prompt && !prompt.draft.length) this.#openers = prompt.picks;
    // Only someone who is using the keyboard here is led from step to step.
    const keyboard = this.matches(':focus-within') && focused()?.matches(':focus-visible');
    this.#steer = Boolean(
      prompt && keyboard && this.inspected === undefined && (asked || (changed.has('staged') && this.staged)),
    );
  }

  protected override firstUpdated(): void {
    new Tips(this.renderRoot);
    new ResizeObserver(() => this.#draw([])).observe(this);
  }

  protected override updated(changed: PropertyValues): void {
    const before = changed.get('events') as readonly Message[] | undefined;
    const fresh = before?.length && !changed.has('viewer') ? this.events.slice(before.length) : [];
    requestAnimationFrame(() => this.#draw(fresh));
    const step = !this.#asked || Boolean(this.view?.prompt?.draft.length);
    if (this.#asked || changed.has('staged')) appeared(this, { step });
    if (this.#steer) void rendered().then(() => leadFocus(() => this.focus()));
  }

  protected override render(): TemplateResult | typeof nothing {
    const { view, words, inspected } = this;
    if (!view) return nothing;
    const near = typeof this.viewer === 'number' ? this.viewer : 0;
    const own = view.seats[near];
    const { prompt } = view;
    const offers = layOut(prompt, own, near, this.staged);
    const seat = (index: number): TemplateResult => this.#seat(view, offers, index, index === near);
    const sides = Object.entries(ring(view.seats.length, near));
    const mark = (role?: string): unknown => this.emit('pg-mark', { seat: inspected as number, role });
    return html`<div class="table ${view.seats.length < 4 ? 'few' : ''}" @keydown=${this.#escape}>
        <svg class="arrows" aria-hidden="true"><path /></svg>
        <div class="ring" ?inert=${offers.tray.length > 0}>
          ${sides.map(([side, seats]) => html`<div class="side ${side}">${seats.map(seat)}</div>`)}
        </div>
        ${middle(words, view, Boolean(this.winners))}
        ${tray(words, view, offers.tray, (offer) => this.#press(offers.tray, offer))} ${seat(near)}
        <pg-hand
          part="hand"
          .cards=${offers.hand.map((offer) => handCard(words, view, offer))}
          .unknown=${own ? own.hand.size - own.hand.cards.length : 0}
          @pg-card=${({ detail }: PeachEvent<'pg-card'>) => this.#press(offers.hand, offers.hand[detail.index])}
        ></pg-hand>
        <div
          part="prompt"
          class="prompt ${prompt ? 'open' : ''}"
          role="group"
          aria-label=${this.say('prompt')}
          tabindex="-1"
        >
          ${prompt ? this.#prompt(prompt, offers) : html`<slot>${this.#recent()}</slot><slot name="status"></slot>`}
        </div>
        <div class="layer" inert></div>
      </div>
      ${
        inspected === undefined
          ? ''
          : html`<pg-dialog
              heading=${words.text(view.seats[inspected]?.name ?? '')}
              @close=${() => (this.inspected = undefined)}
            >
              ${seatSheet(words, view, this.#standing(view, offers, inspected), this.marks && mark)}
            </pg-dialog>`
      }`;
  }

  #standing({ seats, turn, resolving, prompt }: TableView, offers: Offers, index: number): Standing {
    const own = typeof this.viewer === 'number' ? seats[this.viewer] : undefined;
    const use = resolving.at(-1);
    const distance = seats.length > 2 ? own?.distances[index] : undefined;
    const picked = pickedSeats(prompt, this.staged?.pick);
    return {
      ...this.people?.[index],
      index,
      order: picked.length > 1 ? picked.indexOf(index) + 1 : 0,
      distance,
      own: index === this.viewer,
      turn: !this.winners && turn?.seat === index,
      won: Boolean(this.winners?.includes(index)),
      target: use?.current === undefined ? Boolean(use?.targets.includes(index)) : use.current === index,
      state: offers.seats.get(index)?.state as Standing['state'],
      inRange: (distance ?? 0) <= (own?.range ?? 0),
      suspected: this.marks?.[index],
    };
  }

  #seat(view: TableView, offers: Offers, index: number, near: boolean): TemplateResult {
    const offer = offers.seats.get(index);
    return html`<pg-seat
      part="seat"
      class=${near ? 'near' : ''}
      data-place=${index}
      ?data-usable=${offer?.state === 'usable'}
      ?near=${near}
      .seat=${view.seats[index]}
      .standing=${this.#standing(view, offers, index)}
      @click=${() => (offer ? this.#press([offer], offer) : (this.inspected = index))}
    ></pg-seat>`;
  }

  #prompt(prompt: PromptView, offers: Offers): TemplateResult {
    return promptBar(this.words, prompt, offers, this.staged?.pick, {
      pick: (action) => this.#pick(action),
      back: () => this.#back(),
      mute: () => this.emit('pg-mute', null),
    });
  }

  #recent(): TemplateResult {
    return html`<ul class="recent">
      ${this.events.slice(this.people ? -2 : -3).map((event) => html`<li>${richText(this.words, event)}</li>`)}
    </ul>`;
  }

  #press(among: readonly Offer[], offer: Offer | undefined): void {
    const drafted = this.view?.prompt?.draft.length ?? 0;
    if (!offer?.state) return;
    const { pick, state } = offer;
    if (offer.drafted !== undefined) return this.#pick(undefined, drafted - offer.drafted);
    if (state === 'chosen') this.staged = this.view?.prompt && soleTarget(this.view.prompt);
    else if (state === 'usable' && pick.completes) this.staged = { pick, copy: copyOf(among, offer) };
    else if (state === 'usable') this.#pick(pick.action);
    else if (drafted === 1) {
      const other = this.#openers.find(({ card, zone }) => zone === 'hand' && card?.name === pick.card?.name);
      if (other) this.#pick(other.completes ? undefined : other.action, 1);
    }
  }

  #pick(action: Action | undefined, back = 0): void {
    this.emit('pg-pick', { action, back });
  }

  #back(): void {
    const prompt = this.view?.prompt;
    if (prompt && this.staged && !soleTarget(prompt)) this.staged = undefined;
    else if (prompt?.draft.length) this.#pick(undefined, 1);
  }

  #escape({ key }: KeyboardEvent): void {
    if (key === 'Escape') this.#back();
  }

  #draw(events: readonly Message[]): void {
    const layer = this.renderRoot.querySelector('.layer');
    if (!layer || !this.view || !this.isConnected) return;
    const place = measure(this.renderRoot, layer);
    this.renderRoot.querySelector('.arrows path')?.setAttribute('d', arrows(place, this.view.resolving.at(-1)));
    animate(layer, place, events);
  }
}

define('pg-table', TableElement);

declare global {
  interface HTMLElementTagNameMap {
    'pg-table': TableElement;
  }
}
