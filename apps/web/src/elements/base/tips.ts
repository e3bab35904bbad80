import { PeachElement } from './element.js';

const LONG_PRESS_MS = 450;
const GAP = 8;

/** Without popovers, where a tip is neither clipped nor covered: in the open dialog, or in the outermost element. */
function uppermost(element: Element): ParentNode {
  const root = element.getRootNode() as ShadowRoot;
  const nested = (root.host.getRootNode() as Partial<ShadowRoot>).host instanceof PeachElement;
  return element.closest('pg-dialog') ?? (nested ? uppermost(root.host) : root);
}

/**
 * Shows the `data-tip` of anything in a shadow root on hover, keyboard focus or long press. Its first line is a title.
 * Screen readers get the same text from the control's own description.
 */
export class Tips {
  #box: HTMLElement | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #pressed = false;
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
    on('pointerover', (anchor, { pointerType }) => pointerType === 'mouse' && this.show(anchor));
    on('pointerout', (_, { pointerType }) => pointerType === 'mouse' && this.hide());
    on('focusin', (anchor) => anchor.matches(':focus-visible') && this.show(anchor));
    on('focusout', () => this.hide());
    on('pointerdown', (anchor, { pointerType }) => {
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
    const { left, top, bottom, width } = anchor.getBoundingClientRect();
    const above = top - box.offsetHeight - GAP;
    const x = Math.min(left + (width - box.offsetWidth) / 2, innerWidth - box.offsetWidth - GAP);
    const y = above > 0 ? above : Math.min(bottom + GAP, innerHeight - box.offsetHeight);
    box.style.cssText = `left:${Math.max(GAP, x) - corner.x}px;top:${Math.max(0, y) - corner.y}px`;
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, this.#dismiss, true);
  }

  hide(): void {
    this.#box?.remove();
    for (const type of ['pointerdown', 'keydown']) removeEventListener(type, this.#dismiss, true);
  }
}
