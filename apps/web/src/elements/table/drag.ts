import type { CardFace } from '@peachgarden/engine';

/** How far a press must travel to be a drag. */
const SLACK = 12;

/** What a table does as one of its cards is dragged. */
export interface Dragging {
  readonly card: CardFace;
  /** The table's root, which holds its seats and its hand. */
  readonly root: ShadowRoot;
  readonly lift: () => void;
  /** It was let go over a seat, over the rest of the table, or anywhere else. */
  readonly drop: (on: number | 'table' | undefined) => void;
}

/** Follows a press on a card until it ends. One that stays where it is remains a tap. */
export function drag(press: PointerEvent, { card, root, lift, drop }: Dragging): void {
  const listening = new AbortController();
  let ghost: HTMLElement | undefined;
  let over: HTMLElement | undefined;

  const holds = (element: Element | null, { clientX: x, clientY: y }: PointerEvent): boolean => {
    const box = element?.getBoundingClientRect();
    return box !== undefined && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  };
  const seatAt = (event: PointerEvent): HTMLElement | undefined =>
    [...root.querySelectorAll('pg-seat')].find((seat) => holds(seat, event));

  const move = (event: PointerEvent): void => {
    if (!ghost && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < SLACK) return;
    const table = root.querySelector('.table') as Element;
    const { left, top } = table.getBoundingClientRect();
    const seat = seatAt(event);
    if (!ghost) {
      ghost = table.appendChild(Object.assign(document.createElement('pg-card'), { card, inert: true }));
      lift();
    }
    // It rides above the finger, which would hide it.
    ghost.style.cssText = `--pg-card-width:var(--hand-card);position:absolute;z-index:4;top:0;left:0;rotate:5deg;opacity:.92;translate:calc(${event.clientX - left}px - 50%) calc(${event.clientY - top}px - 80%)`;
    if (seat !== over) over?.style.removeProperty('scale');
    over = seat;
    if (seat?.hasAttribute('data-usable')) seat.style.scale = '1.06';
  };

  const end = (event: PointerEvent): void => {
    listening.abort();
    if (!ghost) return;
    ghost.remove();
    over?.style.removeProperty('scale');
    // A mouse that is let go where it was pressed clicks as well.
    const swallow = (click: Event): void => click.stopPropagation();
    root.addEventListener('click', swallow, true);
    setTimeout(() => root.removeEventListener('click', swallow, true));
    const seat = seatAt(event);
    const onTable =
      holds(root.host, event) && event.clientY < (root.querySelector('pg-hand')?.getBoundingClientRect().top ?? 0);
    drop(
      event.type === 'pointercancel' ? undefined : seat ? Number(seat.dataset.place) : onTable ? 'table' : undefined,
    );
  };

  for (const [type, react] of [
    ['pointermove', move],
    ['pointerup', end],
    ['pointercancel', end],
  ] as const)
    addEventListener(type, (event) => event.pointerId === press.pointerId && react(event), listening);
}
