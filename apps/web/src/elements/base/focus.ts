import type { ReactiveController, ReactiveElement } from 'lit';

/** The focused element, however deep in shadow roots. */
export function focused(): Element | null {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

let led: Element | null = null;

/** Notes that focus is where the page has put it or left it, once `move` has run. */
export function leadFocus(move?: () => unknown): void {
  move?.();
  led = focused();
}

/** Whether focus has been moved since then by something other than the page, such as a screen reader. */
export function focusChosen(): boolean {
  return focused() !== led;
}

/** Unlike `:focus-within`, it holds for what is in a modal dialog too. */
function holdsFocus(host: Element): boolean {
  return host.contains((host.getRootNode() as Partial<Document>).activeElement ?? null);
}

/** Resolves once the elements inside a host have rendered too. */
export function rendered(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/** Resolves once the next frame has been drawn. */
export function painted(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** Moves focus along a row or a grid of controls with the arrow keys, Home and End. */
export function arrowKeys(event: KeyboardEvent, controls: readonly HTMLElement[], columns = controls.length): void {
  const at = controls.findIndex((control) => event.composedPath().includes(control));
  const column = at % columns;
  const steps: Record<string, number | undefined> = {
    ArrowLeft: column > 0 ? -1 : 0,
    ArrowRight: column < columns - 1 ? 1 : 0,
    ArrowUp: -columns,
    ArrowDown: columns,
    Home: -column,
    End: columns - 1 - column,
  };
  const step = steps[event.key];
  if (at < 0 || step === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  controls[at + step]?.focus();
}

/** When the focused control inside a host goes away, gives focus to another instead of losing it to the page. */
export class FocusKeeper implements ReactiveController {
  #last: Element | undefined;

  constructor(
    host: ReactiveElement,
    private readonly refocus: () => void,
  ) {
    host.addController(this);
    // Focus that moves within one shadow root is not reported outside it, so keys and presses are watched too.
    for (const type of ['focusin', 'keyup', 'click']) host.addEventListener(type, () => this.#note(host), true);
    this.hostUpdate = () => this.#note(host);
  }

  readonly hostUpdate: () => void;

  hostUpdated(): void {
    void rendered().then(() => {
      const now = focused();
      const gone = this.#last && !(this.#last.checkVisibility?.() ?? this.#last.getClientRects().length);
      if (gone && (now === document.body || now === this.#last)) leadFocus(this.refocus);
    });
  }

  #note(host: ReactiveElement): void {
    if (holdsFocus(host)) this.#last = focused() ?? undefined;
    else if (document.activeElement !== document.body) this.#last = undefined;
  }
}
