import { emitKeypressEvents } from 'node:readline';
import type { Interface, Key } from 'node:readline';
import { Quit } from '../rounds.js';

const CSI = '\u001b[';
// The alternate screen, with no cursor and no wrapping: whatever was on the terminal before comes back untouched.
const TAKE = `${CSI}?1049h${CSI}?25l${CSI}?7l${CSI}2J`;
const GIVE_BACK = `${CSI}0m${CSI}?7h${CSI}?25h${CSI}?1049l`;
const ESCAPE_MS = 60;
/** The same key within this time is a bounce, or is being held. */
const REPEAT_MS = 300;
const ALIASES: Readonly<Record<string, string>> = {
  return: 'enter',
  space: 'enter',
  escape: 'back',
  backspace: 'back',
};

/** As much of a terminal's input as is used. */
export type Keyboard = NodeJS.ReadableStream & { setRawMode(raw: boolean): unknown };

/** As much of a terminal's output as is used. */
export type Display = NodeJS.WritableStream & { readonly columns?: number; readonly rows?: number };

/** A terminal taken over for a game. Keys come by name: `up`, `enter`, `back`, `h`, `?`, and `redraw` after a resize. */
export class Device {
  #keys: string[] = [];
  #drawn: readonly string[] = [];
  #wake: (() => void) | undefined;
  #quit: Quit | undefined;
  #taken = false;
  #last: { readonly key: string; readonly at: number } | undefined;

  constructor(
    private readonly keyboard: Keyboard,
    private readonly display: Display,
  ) {
    // Node would wait half a second to tell the Escape key from the start of an arrow key.
    emitKeypressEvents(keyboard, { escapeCodeTimeout: ESCAPE_MS } as unknown as Interface);
    keyboard.on('keypress', (text: string | undefined, key: Key) => this.#press(text, key));
    for (const event of ['end', 'error']) keyboard.on(event, () => this.interrupt(new Quit('SIGHUP')));
    display.on('resize', () => this.#redraw());
    this.#take();
  }

  get columns(): number {
    return this.display.columns || 80;
  }

  get rows(): number {
    return this.display.rows || 24;
  }

  /** Shows these lines from the top, writing only those that changed. */
  draw(lines: readonly string[]): void {
    const shown = Array.from({ length: this.rows }, (_, row) => lines[row] ?? '');
    const changes = shown.map((line, row) => (line === this.#drawn[row] ? '' : `${CSI}${row + 1};1H${CSI}2K${line}`));
    this.#drawn = shown;
    if (this.#taken) this.display.write(changes.join(''));
  }

  /** The next key, or nothing if none comes within the time. Throws `Quit` on Ctrl-C. */
  async key(milliseconds?: number): Promise<string | undefined> {
    if (!this.#keys.length && !this.#quit) {
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
        if (milliseconds !== undefined) timer = setTimeout(resolve, Math.max(0, milliseconds));
      });
      clearTimeout(timer);
    }
    if (this.#quit) throw this.#quit;
    const key = this.#keys.shift();
    if (key !== undefined) this.#last = { key, at: performance.now() };
    return key;
  }

  /** Waits until the last key has stopped repeating, or another comes. Call it before drawing a new question. */
  async dropRepeats(): Promise<void> {
    for (let last; (last = this.#last) && performance.now() < last.at + REPEAT_MS;) {
      const key = await this.key(last.at + REPEAT_MS - performance.now());
      if (key === last.key) continue;
      this.#last = undefined;
      if (key !== undefined) this.unread([key]);
    }
  }

  /** Gives keys back, to be the next ones. */
  unread(keys: readonly string[]): void {
    this.#keys.unshift(...keys);
  }

  /** Ends the current wait for a key, and every later one. */
  interrupt(quit: Quit): void {
    this.#quit ??= quit;
    this.#wake?.();
  }

  /** Leaves the terminal as it was found. */
  close(): void {
    if (!this.#taken) return;
    this.#taken = false;
    this.display.write(GIVE_BACK);
    this.keyboard.setRawMode(false);
    this.keyboard.pause();
  }

  #take(): void {
    this.#taken = true;
    this.keyboard.setRawMode(true);
    this.keyboard.resume();
    this.display.write(TAKE);
  }

  #redraw(): void {
    this.#drawn = [];
    this.#keys.push('redraw');
    this.#wake?.();
  }

  #press(text: string | undefined, { name = text ?? '', ctrl }: Key): void {
    if (!ctrl) {
      this.#keys.push(ALIASES[name] ?? name);
      this.#wake?.();
    } else if (name === 'c') this.interrupt(new Quit('SIGINT'));
    else if (name === 'd') this.interrupt(new Quit());
    else if (name === 'l') this.#redraw();
    else if (name === 'z' && process.platform !== 'win32') {
      this.close();
      // The whole group stops, as it would outside raw mode: a shell gets the terminal back only when `npm` stops too.
      process.kill(0, 'SIGTSTP');
      this.#take();
      this.#redraw();
    }
  }
}
