// Shows where cards went and who was hurt.
import type { MoveEvent, SeenEvent, UseView } from '@peachgarden/engine';
import { stillness } from '../base/controls.js';

const FLIGHT_MS = 430;
const STAGGER_MS = 110;
const MOST_CARDS = 4;
const MOST_EVENTS = 10;
const MOST_ALOFT = 12;
/** With more events than this at once, as in the deal, one card stands for each. */
const FEW_EVENTS = 6;

/** Where things lie, as points within the table. */
type Places = (place: number | 'draw' | 'middle' | 'discard') => { x: number; y: number };

/** Measures the seats and piles of a table once, against the layer that is drawn on. */
export function measure(root: ParentNode, layer: Element): Places {
  const origin = layer.getBoundingClientRect();
  const points = new Map(
    [...root.querySelectorAll<HTMLElement>('[data-place]')].map((element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      return [element.dataset.place, { x: left + width / 2 - origin.left, y: top + height / 2 - origin.top }];
    }),
  );
  return (place) => points.get(String(place)) ?? { x: origin.width / 2, y: origin.height / 3 };
}

/** Each thing is made only when its moment comes. A whole deal, laid out and painted in one frame, would stall the page. */
function launch(layer: Element, make: () => HTMLElement, frames: Keyframe[], duration: number, delay: number): void {
  setTimeout(() => {
    if (layer.childElementCount >= MOST_ALOFT) return;
    const element = layer.appendChild(make());
    const flight = element.animate(frames, { duration, fill: 'both', easing: 'cubic-bezier(.3,0,.2,1)' });
    flight.onfinish = flight.oncancel = () => element.remove();
  }, delay);
}

const at = ({ x, y }: { x: number; y: number }, rise = 0): string => `calc(${x}px - 50%) calc(${y - rise}px - 50%)`;

/** Flies the cards of some events between their places, and floats each change of HP over its seat. */
export function animate(layer: Element, place: Places, events: readonly SeenEvent[]): void {
  if (stillness() || document.hidden) return;
  const most = events.length > FEW_EVENTS ? 1 : MOST_CARDS;
  let delay = 0;
  for (const event of events.slice(-MOST_EVENTS)) {
    if ('amount' in event) {
      const { to, amount } = event;
      const healed = event.type === 'recovers';
      const figure = Object.assign(document.createElement('b'), { className: healed ? 'figure healed' : 'figure' });
      figure.textContent = `${healed ? '+' : '−'}${amount}`;
      const frames = [
        { translate: at(place(to)), opacity: 0, scale: 1 },
        { translate: at(place(to), 8), opacity: 1, offset: 0.2 },
        { translate: at(place(to), 20), opacity: 1, offset: 0.93 },
        { translate: at(place(to), 26), opacity: 0 },
      ];
      launch(layer, () => figure, frames, 1100, (delay += STAGGER_MS));
      continue;
    }
    if (!('cards' in event || 'count' in event)) continue;
    const { by, from, to, zone, cards: faces = [], count = faces.length } = event as Partial<MoveEvent>;
    // A card that is used goes from its user to the middle; one that is moved names the zone that it left.
    const start = zone ? (from ?? (zone === 'draw' || zone === 'discard' ? zone : 'middle')) : by;
    const end = zone ? (to ?? (event.type === 'returns' ? 'draw' : 'discard')) : 'middle';
    if (start === undefined) continue;
    for (let index = 0; index < Math.min(count, most); index++) {
      const card = (): HTMLElement => Object.assign(document.createElement('pg-card'), { card: faces[index] });
      const frames = [
        { translate: at(place(start)), opacity: 0 },
        { opacity: 1, offset: 0.1 },
        { opacity: 1, offset: 0.95 },
        { translate: at(place(end)), opacity: 0 },
      ];
      launch(layer, card, frames, FLIGHT_MS, delay);
      delay += STAGGER_MS / 2;
    }
  }
}

/** Lines from the user of a card to its targets, as SVG path data. */
export function arrows(place: Places, use: Pick<UseView, 'user' | 'targets' | 'current'> | undefined): string {
  if (use?.user === undefined) return '';
  const { user, targets, current } = use;
  const from = place(user);
  const aimed = current !== undefined && targets.length > 2 ? [current] : targets;
  const curve = (target: number): string => {
    const [to, middle] = [place(target), place('middle')];
    return `M${from.x} ${from.y}Q${(from.x + to.x) / 4 + middle.x / 2} ${(from.y + to.y) / 4 + middle.y / 2} ${to.x} ${to.y}`;
  };
  return aimed
    .filter((target) => target !== user)
    .map(curve)
    .join('');
}
