import { emitKeypressEvents } from 'node:readline';
import type { Interface, Key } from 'node:readline';
import { Quit } from '../frontend.js';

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

/** A terminal taken over for a game. Keys come by name: `up`, `enter`, `back`, `h`, `?`, and `redraw` after a change. */
export class Device {
  #keys: string[] = [];
  #drawn: readonly string[] = [];
  #wake: (() => void) | undefined;
  #reason: Error | undefined;
  #guarded = false;
  #taken = false;
  #last = { key: '', at: -Infinity };

  constructor(
    private readonly keyboard: Keyboard,
    private readonly display: Display,
  ) {
    // Node would wait half a second to tell the Escape key from the start of an arrow key.
    emitKeypressEvents(keyboard, { escapeCodeTimeout: ESCAPE_MS } as unknown as Interface);
    keyboard.on('keypress', (text: string | undefined, key: Key) => this.press(text, key));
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
    const shown = Array.from({ length: Math.max(this.rows, lines.length) }, (_, row) => lines[row] ?? '');
    const changes = shown.map((line, row) => (line === this.#drawn[row] ? '' : `${CSI}${row + 1};1H${CSI}2K${line}`));
    this.#drawn = shown;
    if (this.#taken) this.display.write(changes.join(''));
  }

  /** The next key. Throws `Quit` on Ctrl-C. */
  async key(): Promise<string> {
    for (;;) {
      if (this.#reason) throw this.#reason;
      const key = this.#keys.shift();
      if (key === undefined) await new Promise<void>((resolve) => (this.#wake = resolve));
      else if (key === 'redraw') return key;
      else {
        const at = performance.now();
        this.#guarded &&= key === this.#last.key && at < this.#last.at + REPEAT_MS;
        this.#last = { key, at };
        if (!this.#guarded) return key;
      }
    }
  }

  /** Drops the last key, or one that has just been used up, for as long as it repeats. Call it before a new question. */
  dropRepeats(key?: string): void {
    if (key) this.#last = { key, at: performance.now() };
    this.#guarded = true;
  }

  /** Has whoever waits for a key draw again, before any key that is still unread. */
  refresh(): void {
    if (this.#keys[0] !== 'redraw') this.#keys.unshift('redraw');
    this.#wake?.();
  }

  /** Gives keys back, to be the next ones. */
  unread(keys: readonly string[]): void {
    this.#keys.unshift(...keys);
  }

  /** Ends the current wait for a key, and every later one. */
  interrupt(reason: Error): void {
    this.#reason ??= reason;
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
    this.refresh();
  }

  protected press(text: string | undefined, { name = text ?? '', ctrl }: Key): void {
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
