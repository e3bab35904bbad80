import type { Param } from '@peachgarden/engine';
import { clock, grouped } from './numbers.js';
import type { Output } from './output.js';

const REDRAW_MS = 200;
const BAR = 20;
const ERASE = '\r\u001b[K';
// With wrapping off, a line too long for the screen can still be erased.
const NO_WRAP = '\u001b[?7l';
const WRAP = '\u001b[?7h';

/** A line with a bar and the time left. It shows only on a terminal, and only once the work has taken a moment. */
export class Progress {
  #start = performance.now();
  #drawnAt = this.#start;
  #shown = false;

  /** `from` is how much was done before now, which says nothing of the pace. */
  constructor(
    private readonly err: Output,
    private readonly total: number,
    private readonly from = 0,
  ) {}

  /** Cheap to call often. It needs no timer, so it works inside a loop that never yields. */
  update(done: number, note: Param = ''): void {
    const { err, total, from } = this;
    const now = performance.now();
    if (now - this.#drawnAt < REDRAW_MS || !err.isTerminal) return;
    this.#drawnAt = now;
    this.#shown = true;
    const filled = Math.round(BAR * Math.min(1, done / total));
    const left = (((now - this.#start) / 1000) * Math.max(0, total - done)) / (done - from);
    const parts = [
      err.colors.green('█'.repeat(filled)) + err.colors.dim('░'.repeat(BAR - filled)),
      err.text({ key: 'cli.progress', params: { done: grouped(done), total: grouped(total) } }),
      done > from ? err.text({ key: 'cli.progress.left', params: { time: clock(left) } }) : '',
      err.text(note),
    ];
    err.write(`${ERASE}${NO_WRAP}${parts.filter(Boolean).join('  ')}${WRAP}`);
  }

  /** Erases the line. Call it before printing anything else; a later `update` draws it again. */
  clear(): void {
    if (this.#shown) this.err.write(ERASE);
    this.#shown = false;
  }
}
