import type { Aim } from './story.js';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The centre and size of a seat or a pile, within the table. */
interface Place extends Point {
  readonly width: number;
  readonly height: number;
  readonly element?: HTMLElement;
}

/** Where things lie. `edge` is the line below which the prompt and the hand begin. */
export type Places = ((place: number | 'draw' | 'middle' | 'discard') => Place) & { readonly edge: number };

const HEAD = 11;

/** Measures the seats and piles of a table once, against the layer that is drawn on. */
export function measure(root: ParentNode, layer: Element): Places {
  const origin = layer.getBoundingClientRect();
  const found = new Map<string | undefined, Place>();
  for (const element of root.querySelectorAll<HTMLElement>('[data-place]')) {
    const { left, top, width, height } = element.getBoundingClientRect();
    const [x, y] = [left + width / 2 - origin.left, top + height / 2 - origin.top];
    if (width) found.set(element.dataset.place, { x, y, width, height, element });
  }
  const middle = { x: origin.width / 2, y: origin.height / 3, width: 0, height: 0 };
  const edge = (root.querySelector('.ring')?.getBoundingClientRect().bottom ?? 0) - origin.top;
  return Object.assign((place: unknown) => found.get(String(place)) ?? middle, { edge });
}

/** Where the line from a place's centre to a point leaves that place. */
function rim({ x, y, width, height }: Place, towards: Point): Point {
  const [dx, dy] = [towards.x - x, towards.y - y];
  const share = Math.min(1, (width / 2 + 3) / Math.abs(dx), (height / 2 + 3) / Math.abs(dy));
  return { x: x + dx * share, y: y + dy * share };
}

/** Arrows from the user of a card to its targets, as SVG path data. They keep between the seats. */
export function arrows(places: Places, aim: Aim | undefined): string {
  if (aim?.user === undefined) return '';
  const { user, targets } = aim;
  const middle = places('middle');
  // With the seats in one row there is no room between them, and the line in words must do.
  if (middle.y > places.edge) return '';
  const end = (seat: number, towards: Point): Point =>
    places(seat).y > places.edge ? { x: middle.x, y: places.edge } : rim(places(seat), towards);
  const arrow = (target: number): string => {
    const [from, to] = [end(user, middle), end(target, middle)];
    const angle = Math.atan2(to.y - middle.y, to.x - middle.x);
    const barb = (turn: number): string =>
      `${to.x - HEAD * Math.cos(angle + turn)} ${to.y - HEAD * Math.sin(angle + turn)}`;
    return `M${from.x} ${from.y}Q${middle.x} ${middle.y} ${to.x} ${to.y}M${barb(0.55)}L${to.x} ${to.y} ${barb(-0.55)}`;
  };
  return targets
    .filter((target) => target !== user)
    .map(arrow)
    .join('');
}
