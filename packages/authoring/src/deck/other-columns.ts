import { fold, readCount } from './cells.js';
import type { Columns } from './header.js';
import { heading } from './header.js';
import { rowError } from './messages.js';

/** Headings of a column that says whether a row is in the deck, or adds to its count. */
const SWITCH =
  /^((in|ex)clude|enable|disable|active|used?$|in(the)?deck|inuse|skip|omit|remove|ban|extra)|启用|禁用|排除|加入|额外/;
const YES_OR_NO = /^(y|n|yes|no|true|false|on|off|x|是|否|[✓✔√✗✘×])$/;
/** Headings of a column that only numbers the rows. */
const SERIAL = /^((card|row)?id|index|row|line|序号|编号)$/;

/** A number as people write a count, such as `3`, `x3` or `3 张`. */
function countIn(cell: string): number | undefined {
  return readCount(cell.replace(/^\s*[x×*]|([x×张張]|copies|copy|cards?|pcs)\s*$/i, ''));
}

/** What one column has held so far. */
class Seen {
  filled = 0;
  numbers = 0;
  answers = 0;
  allOnes = true;
  /** Each number is one more than the last, as in a column that numbers the rows. */
  counting = true;
  #last: number | undefined;

  add(cell: string): void {
    const number = countIn(cell);
    this.filled++;
    if (YES_OR_NO.test(fold(cell))) this.answers++;
    if (number === undefined) return;
    this.numbers++;
    this.allOnes &&= number === 1;
    this.counting &&= number === (this.#last ?? Math.min(number, 1) - 1) + 1;
    this.#last = number;
  }
}

/** Watches the columns that are not understood, for one that could change the deck. */
export class OtherColumns {
  readonly #seen = new Map<number, Seen>();
  readonly #used: readonly number[];

  /** `header` is in row `row`, and is empty for a file that has none. */
  constructor(
    private readonly columns: Columns,
    private readonly header: readonly string[],
    private readonly row: number,
  ) {
    this.#used = Object.values(columns);
  }

  /** Takes the row of a card. */
  add(cells: readonly string[]): void {
    cells.forEach((cell, index) => {
      if (!cell.trim() || this.#used.includes(index)) return;
      const seen = this.#seen.get(index) ?? new Seen();
      this.#seen.set(index, seen);
      seen.add(cell.slice(0, 80));
    });
  }

  /** Throws for a column of numbers in a file that has no count, and for one that switches rows on and off. */
  check(): void {
    for (const [index, { filled, numbers, answers, allOnes, counting }] of this.#seen) {
      const typed = this.header[index]?.trim().slice(0, 80) ?? '';
      const name = heading(typed);
      if (SWITCH.test(name) && 2 * (numbers + answers) >= filled) throw rowError(this.row, 'deck.switch', { typed });
      const serial = SERIAL.test(name) || (counting && index < this.columns.card);
      if (this.columns.count >= 0 || 2 * numbers < filled || allOnes || serial) continue;
      throw rowError(this.row, typed ? 'deck.numbers' : 'deck.unnamed', { typed, place: index + 1 });
    }
  }
}
