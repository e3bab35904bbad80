import { PeachElement } from './element.js';

const LONG_PRESS_MS = 450;
const GAP = 8;

/** Without popovers, where a tip is neither clipped nor covered: in the open dialog, or in the outermost element. */
function uppermost(element: Element): ParentNode {
  const root = element.getRootNode() as ShadowRoot;
  const nested = (root.host.getRootNode() as Partial<ShadowRoot>).host instanceof PeachElement;
  return element.closest('pg-dialog') ?? (nested ? uppermost(root.host) : root);
}

/** What it costs a tip to cover a pixel of something, by its `data-clear`. */
const COSTS: Readonly<Record<string, number>> = { always: 1000, rather: 4, '': 1 };

/** The place for a tip that covers least of what matters, and of those the nearest to its anchor. */
function clearPlace(anchor: Element, width: number, height: number): { x: number; y: number } {
  const own = anchor.getBoundingClientRect();
  const kept: [DOMRect, number][] = [[own, 100]];
  for (let root = anchor.getRootNode(); root instanceof ShadowRoot; root = root.host.getRootNode()) {
    for (const each of root.querySelectorAll<HTMLElement>('[data-clear]'))
      kept.push([each.getBoundingClientRect(), COSTS[each.dataset.clear ?? ''] ?? 1]);
  }
  const [middle, above] = [own.left + (own.width - width) / 2, own.top - height - GAP];
  const within = (at: number, most: number): number => Math.max(2, Math.min(at, most - 2));
  let best = { x: 0, y: 0, cost: Infinity };
  for (const left of [middle, ...kept.flatMap(([box]) => [box.left - width - 2, box.right + 2])]) {
    for (const top of [above, own.top, ...kept.flatMap(([box]) => [box.top - height - 2, box.bottom + 2])]) {
      const [x, y] = [within(left, innerWidth - width), within(top, innerHeight - height)];
      let cost = 20 * Math.hypot(x - middle, y - above);
      for (const [box, each] of kept) {
        const across = Math.min(x + width, box.right) - Math.max(x, box.left);
        cost += each * Math.max(0, across) * Math.max(0, Math.min(y + height, box.bottom) - Math.max(y, box.top));
      }
      if (cost < best.cost) best = { x, y, cost };
    }
  }
  return best;
}

/**
 * Shows the `data-tip` of anything in a shadow root on hover, keyboard focus or long press. Its first line is a title.
 * It keeps off whatever has `data-clear`. Screen readers get the same text from the control's own description.
 */
export class Tips {
  #box: HTMLElement | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #pressed = false;
  #anchor: HTMLElement | undefined;
  /** An anchor that is removed, or comes to show something else, gets no event to say so. */
  readonly #changes = new MutationObserver(() => {
    if (!this.#anchor?.isConnected || this.#anchor.dataset.tip !== this.#box?.textContent) this.hide();
  });
  readonly #dismiss = (event: Event): void => {
    if (!(event instanceof KeyboardEvent) || event.key === 'Escape') this.hide();
  };

  constructor(private readonly root: HTMLElement | DocumentFragment) {
    const on = (type: string, react: (anchor: HTMLElement, event: PointerEvent) => unknown): void =>
      root.addEventListener(
        type,
        (event) => {
          const anchor = (event.target as Element).closest<HTMLElement>('[data-tip]');
          if (anchor) react(anchor, event as PointerEvent);
        },
        true,
      );
    on('pointerover', (anchor, { pointerType, buttons }) => pointerType === 'mouse' && !buttons && this.show(anchor));
    on('pointerout', (_, { pointerType }) => pointerType === 'mouse' && this.hide());
    on('focusin', (anchor) => anchor.matches(':focus-visible') && this.show(anchor));
    on('focusout', () => this.hide());
    let start = { x: 0, y: 0 };
    on('pointermove', (_, { x, y }) => Math.hypot(x - start.x, y - start.y) > GAP && clearTimeout(this.#timer));
    on('pointerdown', (anchor, { pointerType, x, y }) => {
      start = { x, y };
      this.#pressed = false;
      if (pointerType === 'mouse') return;
      this.#timer = setTimeout(() => {
        this.#pressed = true;
        this.show(anchor);
      }, LONG_PRESS_MS);
    });
    for (const type of ['pointerup', 'pointercancel']) on(type, () => clearTimeout(this.#timer));
    on('contextmenu', (_, event) => event.pointerType === 'touch' && event.preventDefault());
    // A long press reads a card; it must not also play it.
    on('click', (_, event) => {
      if (this.#pressed && event.detail) event.stopPropagation();
      this.#pressed = false;
    });
  }

  show(anchor: HTMLElement): void {
    const box = (this.#box ??= Object.assign(document.createElement('div'), { className: 'tip', popover: 'manual' }));
    if (!anchor.isConnected || !anchor.dataset.tip) return;
    box.ariaHidden = 'true';
    box.textContent = anchor.dataset.tip;
    ('showPopover' in HTMLElement.prototype ? this.root : uppermost(anchor)).append(box);
    box.showPopover?.();
    box.style.cssText = 'left:0;top:0';
    // Outside the top layer, a fixed box may be placed from the corner of a container.
    const corner = box.getBoundingClientRect();
    const { x, y } = clearPlace(anchor, corner.width, corner.height);
    box.style.cssText = `left:${x - corner.x}px;top:${y - corner.y}px`;
    this.#anchor = anchor;
    this.#changes.observe(this.root, { subtree: true, childList: true, attributeFilter: ['data-tip'] });
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, this.#dismiss, true);
  }

  hide(): void {
    this.#changes.disconnect();
    this.#box?.remove();
    for (const type of ['pointerdown', 'keydown']) removeEventListener(type, this.#dismiss, true);
  }
}
