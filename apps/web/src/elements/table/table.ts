import type { Action, CardView, Message, PickView, PromptView, TableView, Viewer } from '@peachgarden/engine';
import { html, nothing } from 'lit';
import type { PropertyValues, TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { prefer, preference } from '../../client/preferences.js';
import { button } from '../base/controls.js';
import { appeared } from '../base/double-press.js';
import { PeachElement, define } from '../base/element.js';
import type { PeachEvent } from '../base/events.js';
import { focused, leadFocus, rendered } from '../base/focus.js';
import { richText, richTextStyles } from '../base/rich-text.js';
import { theme } from '../base/theme.js';
import { Tips } from '../base/tips.js';
import '../cards/hand.js';
import { aimLine, middle } from './middle.js';
import { middleStyles } from './middle.styles.js';
import { copyOf, layOut, pickedSeats, ring, soleTarget, sorted } from './offers.js';
import type { Offer, Offers, Staged } from './offers.js';
import { handCard, promptBar, tray } from './prompt.js';
import { promptStyles } from './prompt.styles.js';
import './seat.js';
import type { Standing } from './seat.js';
import { isDying, resolvingAim, storyOf } from './story.js';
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
  static override styles = [theme, richTextStyles, tableStyles, middleStyles, promptStyles, trayStyles];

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
  /** How many of each card the round is played with, by id. With it, the unseen cards can be counted. */
  @property({ attribute: false }) deck: Readonly<Record<string, number>> | undefined;

  @state() private staged: Staged | undefined;
  @state() private inspected: number | 'cards' | undefined;
  /** The picks that this choice began with, so that another card can be chosen without backing out first. */
  #openers: readonly PickView[] = [];
  /** Identifies the open question. A new view of the same one keeps what was staged. */
  #question = '';
  #steer = false;
  #asked = false;
  /** How many picks the last question had in its draft. */
  #drafted = 0;
  /** A pick has been sent, and the next question has not come yet. */
  #sent = false;
  /** A card that was dragged and let go. Its targets may not be known yet. */
  #dropped: { readonly card: CardView; readonly on: number | 'table' | undefined } | undefined;
  /** The latest events that were added to the log. They add up until the effects have loaded. */
  #news: readonly Message[] = [];

  /** Focuses the first thing that can be picked. */
  override focus(): void {
    if (!this.hasUpdated) return void this.updateComplete.then(rendered).then(() => leadFocus(() => this.focus()));
    const find = (selector: string): HTMLElement | null => this.renderRoot.querySelector(selector);
    const first = find('.confirm[aria-disabled=false]') ?? find('[data-usable]');
    if (first) first.focus();
    else if (!this.renderRoot.querySelector('pg-hand')?.focusUsable())
      (find('.answers [data-pick]') ?? find('.prompt'))?.focus();
  }

  /** The first drawing runs all its code for the first time, so it has a task apart from that of whatever holds the table. */
  protected override async scheduleUpdate(): Promise<void> {
    if (!this.hasUpdated && !document.hidden) await rendered();
    await super.scheduleUpdate();
  }

  protected override willUpdate(changed: PropertyValues): void {
    const prompt = this.view?.prompt;
    const question = JSON.stringify(prompt ? [this.events.length, prompt.id, prompt.draft, prompt.picks] : '');
    const asked = (this.#asked = question !== this.#question);
    this.#question = question;
    if (asked) [this.staged, this.#sent] = [prompt && soleTarget(prompt), false];
    const before = changed.get('events') as readonly Message[] | undefined;
    if (before?.length && !changed.has('viewer') && this.events.length > before.length)
      this.#news = [...(customElements.get('pg-effects') ? [] : this.#news), ...this.events.slice(before.length)];
    if (prompt && !prompt.draft.length) this.#openers = prompt.picks;
    // Only someone who is using the keyboard here is led from step to step.
    const keyboard = this.matches(':focus-within') && focused()?.matches(':focus-visible');
    this.#steer = Boolean(
      prompt && keyboard && this.inspected === undefined && (asked || (changed.has('staged') && this.staged)),
    );
  }

  protected override firstUpdated(): void {
    new Tips(this.renderRoot);
  }

  protected override updated(changed: PropertyValues): void {
    // The game can be played without them, and the next event tries again.
    if (this.#news.length || this.view?.resolving.length) import('./effects.js').catch(() => undefined);
    const step = !this.#asked || Boolean(this.view?.prompt?.draft.length);
    if (this.#asked || changed.has('staged')) appeared(this, { step });
    if (this.#steer) void rendered().then(() => leadFocus(() => this.focus()));
    this.#land();
    const { draft = [], picks: [only, other] = [] } = this.view?.prompt ?? {};
    // One of several targets that leaves no choice is picked at once, but not on the way back.
    if (draft.length > this.#drafted && !this.#sent && only?.kind === 'seat' && !only.completes && !other)
      this.#pick(only.action);
    this.#drafted = draft.length;
  }

  protected override render(): TemplateResult | typeof nothing {
    const { view, words } = this;
    if (!view) return nothing;
    const near = typeof this.viewer === 'number' ? this.viewer : 0;
    const { size = 0, cards = [] } = view.seats[near]?.hand ?? {};
    const { prompt } = view;
    const offers = layOut(prompt, sorted(words.content, cards, preference('sort')), near, this.staged);
    // What is on offer in the tray is not shown twice.
    const story = storyOf(offers.tray.length ? { ...view, processing: [] } : view, this.events);
    const seat = (index: number): TemplateResult => this.#seat(view, offers, index, index === near);
    const sides = Object.entries(ring(view.seats.length, near));
    const choosing = offers.tray.some(({ pick }) => pick.kind === 'player');
    const taking = offers.tray.length > 0 && !choosing;
    return html`<div
        class=${classMap({ table: true, few: view.seats.length < 4, choosing, taking })}
        @keydown=${this.#escape}
      >
        <div class="ring">
          ${sides.map(([side, seats]) => html`<div class="side ${side}">${seats.map(seat)}</div>`)}
        </div>
        <div class="clearing">${middle(words, view, story, Boolean(this.winners), () => this.#inspect('cards'))}</div>
        ${aimLine(words, view, story)} ${this.#sortButton(cards.length)} ${seat(near)}
        ${tray(words, view, offers.tray, (offer) => this.#press(offers.tray, offer))}
        <pg-hand
          part="hand"
          data-clear="rather"
          .cards=${offers.hand.map((offer) => handCard(words, view, offer))}
          .unknown=${size - cards.length}
          @pg-card=${({ detail }: PeachEvent<'pg-card'>) => this.#press(offers.hand, offers.hand[detail.index])}
          @pointerdown=${(event: PointerEvent) => this.#grab(event, offers.hand)}
        ></pg-hand>
        <div
          part="prompt"
          class="prompt ${prompt ? 'open' : ''}"
          role="group"
          aria-label=${this.say('prompt')}
          tabindex="-1"
          data-clear=${prompt ? 'always' : ''}
        >
          ${prompt ? this.#prompt(prompt, offers) : html`<slot>${this.#recent()}</slot><slot name="status"></slot>`}
        </div>
        <pg-effects .view=${view} .news=${this.#news}></pg-effects>
      </div>
      ${this.#sheet(view, offers)}`;
  }

  #sortButton(cards: number): TemplateResult {
    const by = preference('sort') === 'kind' ? 'suit' : 'kind';
    const sort = (): void => {
      prefer('sort', by);
      this.requestUpdate();
    };
    return button(this.say(`sort.${by}`), sort, { look: 'quiet tools', bare: true, icon: 'sort', off: cards < 2 });
  }

  #inspect(what: number | 'cards'): void {
    const sheet = what === 'cards' ? import('./counter.js') : import('./seat-sheet.js');
    Promise.all([sheet, import('../base/dialog.js')]).then(
      () => (this.inspected = what),
      () => undefined,
    );
  }

  #sheet(view: TableView, offers: Offers): TemplateResult | undefined {
    const { inspected } = this;
    if (inspected === undefined) return undefined;
    return html`<pg-dialog
      heading=${inspected === 'cards' ? this.say('count') : this.words.text(view.seats[inspected]?.name ?? '')}
      @close=${() => (this.inspected = undefined)}
    >
      ${
        inspected === 'cards'
          ? html`<pg-counter .view=${view} .deck=${this.deck}></pg-counter>`
          : html`<pg-seat-sheet
              .view=${view}
              .standing=${this.#standing(view, offers, inspected)}
              .markable=${Boolean(this.marks)}
            ></pg-seat-sheet>`
      }
    </pg-dialog>`;
  }

  #standing(view: TableView, offers: Offers, index: number): Standing {
    const { seats, turn, prompt } = view;
    const own = typeof this.viewer === 'number' ? seats[this.viewer] : undefined;
    const aim = resolvingAim(view);
    const distance = seats.length > 2 ? own?.distances[index] : undefined;
    const picked = pickedSeats(prompt, this.staged?.pick);
    const { alive, hp = 1 } = seats[index] ?? {};
    return {
      ...this.people?.[index],
      index,
      order: picked.length > 1 ? picked.indexOf(index) + 1 : 0,
      distance,
      own: index === this.viewer,
      turn: !this.winners && turn?.seat === index,
      won: Boolean(this.winners?.includes(index)),
      target: Boolean(aim?.targets.includes(index)),
      aiming: aim?.user === index,
      dying: Boolean(alive) && hp <= 0 && !this.winners && isDying(this.events, index),
      state: offers.seats.get(index)?.state as Standing['state'],
      inRange: (distance ?? 0) <= (own?.range ?? 0),
      suspected: this.marks?.[index],
    };
  }

  #seat(view: TableView, offers: Offers, index: number, near: boolean): TemplateResult {
    const offer = offers.seats.get(index);
    const standing = this.#standing(view, offers, index);
    const { state, target, aiming, dying } = standing;
    return html`<pg-seat
      part="seat"
      class=${near ? 'near' : ''}
      data-place=${index}
      data-clear=${target || aiming || dying ? 'always' : state ? 'rather' : ''}
      ?data-usable=${state === 'usable'}
      ?near=${near && !offers.tray.length}
      .seat=${view.seats[index]}
      .standing=${standing}
      @click=${() => (offer ? this.#press([offer], offer) : this.#inspect(index))}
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

  #grab(press: PointerEvent, hand: readonly Offer[]): void {
    const item = (press.composedPath() as HTMLElement[]).find(({ localName }) => localName === 'li');
    const offer = hand[Number(item?.dataset.index)];
    const card = offer?.pick.card;
    if (!card || press.button || (offer.state !== 'usable' && offer.state !== 'chosen')) return;
    const lift = (): void => {
      this.#sent = false;
      if (offer.state === 'usable') this.#press(hand, offer);
      // As with a tap, this gives a brief chance to respond the full clock.
      this.emit('pg-card', { card, index: hand.indexOf(offer) });
    };
    const drop = (on: number | 'table' | undefined): void => {
      this.#dropped = { card, on };
      this.requestUpdate();
    };
    let held = true;
    for (const type of ['pointerup', 'pointercancel']) addEventListener(type, () => (held = false), { once: true });
    import('./drag.js').then(
      ({ drag }) => held && drag(press, { card, root: this.renderRoot as ShadowRoot, lift, drop }),
      () => undefined,
    );
  }

  /** Plays a dragged card on the seat that it was dropped on, or on the table if it needs no choice of target. */
  #land(): void {
    if (!this.#dropped || this.#sent) return;
    const { card, on } = this.#dropped;
    this.#dropped = undefined;
    const { id, draft = [], picks = [] } = this.view?.prompt ?? {};
    const staged = this.staged?.pick;
    if (![...draft, staged].some((pick) => pick?.card?.name === card.name)) return;
    if (on === undefined) return this.#back();
    const aimed = picks.find(({ kind, seat }) => kind === 'seat' && seat === on);
    // On a seat that it cannot be aimed at it waits to be confirmed, unless it is an answer, which has no aim.
    const meant = on === 'table' || (staged?.kind === 'card' && (on === this.viewer || id !== 'play'));
    const pick = aimed ?? (meant ? staged : undefined);
    if (pick) this.#pick(pick.action);
  }

  #pick(action: Action | undefined, back = 0): void {
    this.#sent = true;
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
}

define('pg-table', TableElement);

declare global {
  interface HTMLElementTagNameMap {
    'pg-table': TableElement;
  }
}
