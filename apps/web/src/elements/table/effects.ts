import type { MoveEvent, SeenEvent, TableView } from '@peachgarden/engine';
import { html } from 'lit';
import type { PropertyValues, TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { stillness } from '../base/controls.js';
import { PeachElement, define } from '../base/element.js';
import { painted } from '../base/focus.js';
import { theme } from '../base/theme.js';
import { calloutOf } from './callouts.js';
import type { Callout } from './callouts.js';
import { effectStyles } from './effects.styles.js';
import { arrows, measure } from './places.js';
import type { Places, Point } from './places.js';
import { aimOf, resolvingAim } from './story.js';

const FLIGHT_MS = 430;
const CALLOUT_MS = 1300;
const STAGGER_MS = 110;
const MOST_CARDS = 4;
const MOST_EVENTS = 10;
const MOST_ALOFT = 14;
/** The words that one seat, and the whole table, show at once. More would hide what they are about. */
const MOST_WORDS = { seat: 2, table: 5 };
/** With more events than this at once, as in the deal, one card stands for each. */
const FEW_EVENTS = 6;
const SHAKE = { translate: ['0', '-5px', '4px', '-3px', '2px', '0'] };

const at = ({ x, y }: Point): string => `calc(${x}px - 50%) calc(${y}px - 50%)`;

/**
 * Lies over a card table and shows its events as they come: arrows, cards in flight, and a word on each seat that is
 * concerned. With reduced motion the arrows and words stand still, and no card flies.
 * @internal
 */
export class EffectsElement extends PeachElement {
  static override styles = [theme, effectStyles];

  @property({ attribute: false }) view: TableView | undefined;
  /** The events that have just come. */
  @property({ attribute: false }) news: readonly SeenEvent[] = [];

  readonly #resized = new ResizeObserver(() => this.#show([]));
  /** The words on the seats, oldest first. */
  readonly #words = new Set<Element>();
  /** The newest play, whose arrow stays for a moment even if it is over already. */
  #latest: { readonly event: SeenEvent; readonly timer: ReturnType<typeof setTimeout> } | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resized.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resized.disconnect();
  }

  protected override updated(changed: PropertyValues): void {
    const news = changed.has('news') && !document.hidden ? this.news : [];
    // Once the frame is drawn, measuring costs no layout.
    void painted().then(() => this.#show(news));
  }

  protected override render(): TemplateResult {
    return html`<svg class="arrows" aria-hidden="true">
        <path />
        <path />
      </svg>
      <div class="layer" inert></div>`;
  }

  #show(news: readonly SeenEvent[]): void {
    if (!this.view || !this.isConnected || !this.hasUpdated) return;
    const places = measure(this.getRootNode() as ShadowRoot, this);
    const event = news.findLast(aimOf);
    if (event) {
      clearTimeout(this.#latest?.timer);
      const forget = (): void => {
        this.#latest = undefined;
        this.requestUpdate();
      };
      this.#latest = { event, timer: setTimeout(forget, CALLOUT_MS) };
    }
    const path = arrows(places, resolvingAim(this.view) ?? aimOf(this.#latest?.event));
    for (const each of this.renderRoot.querySelectorAll('path')) each.setAttribute('d', path);

    const most = stillness() ? 0 : news.length > FEW_EVENTS ? 1 : MOST_CARDS;
    let delay = 0;
    for (const each of news.slice(-MOST_EVENTS)) {
      const callout = calloutOf(this.words, each);
      if (callout) this.#later((delay += STAGGER_MS), () => this.#call(places, callout));
      for (const fly of this.#flights(places, each, most)) this.#later((delay += STAGGER_MS / 2), fly);
    }
  }

  /** Each thing is made only when its moment comes. A whole deal, laid out and painted in one frame, would stall the page. */
  #later(delay: number, make: (layer: Element) => void): void {
    const layer = this.renderRoot.querySelector('.layer') as Element;
    setTimeout(() => layer.childElementCount < MOST_ALOFT && make(layer), delay);
  }

  /** The words on one seat stand in a stack, so that none hides another. When play outruns them, the oldest go. */
  #call(places: Places, { seat, look, text }: Callout): void {
    const layer = this.renderRoot.querySelector('.layer') as Element;
    const place = places(seat);
    const stack =
      layer.querySelector<HTMLElement>(`[data-seat="${seat}"]`) ?? layer.appendChild(document.createElement('div'));
    stack.dataset.seat = String(seat);
    stack.style.cssText = `translate:${at(place)};width:${place.width}px;height:${place.height}px`;
    const word = stack.appendChild(Object.assign(document.createElement('b'), { className: look, textContent: text }));
    this.#words.add(word);
    if (stack.childElementCount > MOST_WORDS.seat) this.#unsay(stack.firstElementChild as Element);
    if (this.#words.size > MOST_WORDS.table) this.#unsay([...this.#words][0] as Element);
    setTimeout(() => this.#unsay(word), CALLOUT_MS * (look === 'role' ? 1.6 : 1));
    if (text.startsWith('−') && !stillness()) place.element?.animate(SHAKE, 320);
  }

  #unsay(word: Element): void {
    if (!this.#words.delete(word)) return;
    (word.parentElement?.childElementCount === 1 ? word.parentElement : word).remove();
  }

  #flights(places: Places, event: SeenEvent, most: number): ((layer: Element) => void)[] {
    if (!('cards' in event || 'count' in event)) return [];
    const { by, from, to, zone, cards: faces = [], count = faces.length } = event as Partial<MoveEvent>;
    // A card that is used goes from its user to the middle; one that is moved names the zone that it left.
    const source = event.type === 'judges' ? 'draw' : by;
    const start = zone ? (from ?? (zone === 'draw' || zone === 'discard' ? zone : 'middle')) : source;
    const end = zone ? (to ?? (event.type === 'returns' ? 'draw' : 'discard')) : 'middle';
    if (start === undefined) return [];
    const frames = [
      { translate: at(places(start)), opacity: 0 },
      { opacity: 1, offset: 0.1 },
      { opacity: 1, offset: 0.9 },
      { translate: at(places(end)), opacity: 0 },
    ];
    return Array.from({ length: Math.min(count, most) }, (_, index) => (layer) => {
      const card = layer.appendChild(Object.assign(document.createElement('pg-card'), { card: faces[index] }));
      const flight = card.animate(frames, { duration: FLIGHT_MS, fill: 'both', easing: 'cubic-bezier(.3,0,.2,1)' });
      flight.onfinish = flight.oncancel = () => card.remove();
    });
  }
}

define('pg-effects', EffectsElement);

declare global {
  interface HTMLElementTagNameMap {
    'pg-effects': EffectsElement;
  }
}
