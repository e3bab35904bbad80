import { PassThrough, Writable } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';

const KEYS: Readonly<Record<string, string>> = {
  up: '\u001b[A',
  down: '\u001b[B',
  right: '\u001b[C',
  left: '\u001b[D',
  enter: '\r',
  back: '\u007f',
  'ctrl-c': '\u0003',
};

// eslint-disable-next-line no-control-regex
const ROW = /\u001b\[(\d+);1H/;

/** A keyboard, and a display that keeps the rows drawn on it. */
export class FakeTerminal {
  raw = false;
  /** Everything that was written. */
  written = '';
  readonly rows: string[] = [];
  /** The whole screen after each write. */
  readonly frames: string[] = [];
  readonly keyboard = Object.assign(new PassThrough(), { setRawMode: (raw: boolean) => (this.raw = raw) });
  readonly display: Writable & { isTTY: true; columns: number; rows: number };

  constructor(columns = 80, rows = 24) {
    const write = (text: string, _: unknown, done: () => void): void => {
      this.#show(text);
      done();
    };
    this.display = Object.assign(new Writable({ write, decodeStrings: false }), {
      isTTY: true as const,
      columns,
      rows,
    });
  }

  /** What is on the screen, without colour. */
  get screen(): string {
    return this.rows.join('\n');
  }

  /** Presses a key, by its name or its character. */
  press(key: string): void {
    this.keyboard.write(KEYS[key] ?? key);
  }

  #show(text: string): void {
    this.written += text;
    const [, ...parts] = text.split(ROW);
    for (let index = 0; index < parts.length; index += 2) {
      this.rows[Number(parts[index]) - 1] = stripVTControlCharacters(parts[index + 1] ?? '');
    }
    if (parts.length) this.frames.push(this.screen);
  }
}
