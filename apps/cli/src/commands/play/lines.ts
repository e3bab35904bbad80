import { ending } from '@peachgarden/engine/text';
import { createInterface } from 'node:readline';
import type { Interface } from 'node:readline';
import { InputError, cardName, findId, illegalAction, parseCardName } from '@peachgarden/engine';
import type { Action } from '@peachgarden/engine';
import type { Ask, Seat, Update } from '@peachgarden/live';
import { describe } from '../../frame/errors.js';
import { typedWords } from '../../frame/match-flags.js';
import { logText } from '../../match/log.js';
import type { Output } from '../../terminal/output.js';
import { itemsOf, questionLines } from '../../views/items.js';
import type { Item } from '../../views/items.js';
import { referenceOf, sectionLines } from '../../views/reference.js';
import { resolvingLine, turnLine } from '../../views/table.js';
import { viewLines } from '../../views/view.js';
import { Quit } from './frontend.js';
import type { Frontend, Place } from './frontend.js';
import { hint } from './hint.js';
import { scoreLine } from './score.js';
import { canMute, handOverLine, peopleOf, seatOf, titleOf } from './update.js';

const SCROLLED_LINES = 200;
const REPEATED_EVENTS = 10;

/** As much of the standard input as is used. */
export type Input = NodeJS.ReadableStream & { readonly isTTY?: boolean; unref?(): unknown };

/** Plays by lines of text: for pipes, scripts, and terminals that cannot be redrawn. */
export class Lines implements Frontend {
  readonly #reader: Interface;
  readonly #lines: string[] = [];
  #ended = false;
  /** What is left of the line that is being read. */
  protected words: string[] = [];
  #shown = { edition: -1, lines: 0 };
  #reason: Error | undefined;
  protected wake = (): void => undefined;

  /** Lines cannot be taken back, so where several people read them, `log` is an onlooker's seat, with nobody's secrets. */
  constructor(
    protected readonly input: Input,
    protected readonly out: Output,
    protected readonly err: Output,
    private readonly place: Place,
    private readonly log: Seat = place.seat,
  ) {
    if (log !== place.seat && log.present?.secrets && !input.isTTY) err.line({ key: 'play.lines.open' });
    this.#reader = createInterface({ input, crlfDelay: Infinity });
    this.#reader.on('close', () => ((this.#ended = true), this.wake()));
    this.#reader.on('line', (line) => {
      this.#lines.push(line);
      // An endless pipe is read no faster than it is played.
      if (!input.isTTY) this.#reader.pause();
      this.wake();
    });
    log.listen((update) => this.#printLog(update));
    place.seat.listen(() => this.wake());
  }

  async run(): Promise<never> {
    for (;;) await this.step();
  }

  interrupt(reason: Error): void {
    this.#reason ??= reason;
    this.wake();
  }

  close(): void {
    this.#reader.close();
    // A pipe whose writer stays would keep the process alive.
    this.input.unref?.();
  }

  /** Shows what the seat is at, until that has been answered or has passed. */
  protected step(): Promise<void> {
    const now = this.place.seat.present;
    if (now?.outcome) return this.#endRound(now);
    if (now?.handOver !== undefined) return this.#handOver(now, now.handOver);
    return now?.ask ? this.#choose(now, now.ask) : this.change();
  }

  /** Follows each prompt. */
  protected prompted?(): void;
  /** Carries out a line as a whole, and says whether it did. */
  protected obeyLine?(line: string): Promise<boolean>;
  /** Whether to go on for now, though the input has ended. */
  protected outlastsInput?(): boolean;

  /** Gives a line back, to be the next one. */
  protected unread(line: string): void {
    this.#lines.unshift(line);
  }

  #print(lines: readonly string[]): void {
    this.out.write(lines.map((line) => `${line}\n`).join(''));
  }

  #printLog(update: Update): void {
    const { out } = this;
    const { edition, from, log } = update;
    if (edition !== this.#shown.edition) {
      this.#print([...(this.#shown.edition < 0 ? [] : ['']), out.colors.bold(out.text(titleOf(update)))]);
      if (this.#shown.edition < 0 && peopleOf(update).length) out.line({ key: 'play.lines.help' });
      this.#shown = { edition, lines: 0 };
    }
    out.write(logText(out, log.slice(Math.max(0, this.#shown.lines - from))));
    this.#shown.lines = from + log.length;
  }

  async #handOver(now: Update, seat: number): Promise<void> {
    const { out } = this;
    if (this.input.isTTY) {
      // The last hand cannot be erased, so it is scrolled off the screen, and with it the log, which is shown again.
      out.write('\n'.repeat(SCROLLED_LINES) + logText(out, now.log.slice(-REPEATED_EVENTS)));
      out.line(handOverLine(now, seat));
      out.line({ key: 'play.lines.ready' });
      this.words = [];
      if (/^\s*(q|quit)\s*$/i.test((await this.nextLine(() => true)) ?? '')) throw new Quit();
    }
    await this.place.seat.takeDevice(seat);
  }

  async #choose(now: Update, { id, actions }: Ask): Promise<void> {
    const { seat } = this.place;
    const items = itemsOf(this.out, now.view, actions, seatOf(now) ?? 0);
    const picks = items.filter(({ action }) => action !== undefined);
    // Where picks are numbers themselves, as in a column of a board, a number never means a place in the list.
    const listed = picks.some(({ cell, action = '' }) => cell !== undefined || /^\d/.test(action)) ? [] : picks;
    if (!this.words.length) this.#printPrompt(now, items, listed);
    for (let word; (word = await this.#nextWord(() => seat.present?.ask?.id === id)) !== undefined;) {
      try {
        const [pick, command] = [this.#meant(word, actions, listed), word.toLowerCase()];
        if (pick !== undefined) await seat.pick(id, pick);
        else if (command === 'back') return void (await seat.back(id));
        else if (command === 'mute' && canMute(now)) await seat.mute(id);
        else if (command === 'hint') for (const line of (await hint(seat, id)).lines) this.out.line(line);
        else if (!(await this.obey(command))) throw illegalAction(word, actions);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.words = [];
        this.err.line(describe(error, this.err));
      }
    }
  }

  async #endRound({ edition }: Update): Promise<void> {
    const { out } = this;
    const { seat } = this.place;
    await seat.watch('all');
    const now = seat.present as Update;
    const why = ending(out.translator, now);
    if (why) out.line(why);
    this.#print(['', ...viewLines(out, now.view, {}), '', out.styled(scoreLine(now))]);
    out.line({ key: 'play.lines.again' });
    for (let word; (word = await this.#nextWord(() => seat.present?.edition === edition)) !== undefined;) {
      if (/^(q|quit)$/i.test(word)) throw new Quit();
      if (/^(n|next)$/i.test(word)) await seat.nextRound();
      else this.err.line({ key: 'error.over', params: { action: word.slice(0, 80) } });
    }
  }

  #printPrompt(now: Update, items: readonly Item[], listed: readonly Item[]): void {
    const { out } = this;
    const { view, marks, ask } = now;
    const viewer = seatOf(now) ?? 0;
    const table = view.shape === 'table' ? [out.styled(turnLine(view)), resolvingLine(out, view)].filter(Boolean) : [];
    if (!ask?.drafted) this.#print(['', ...viewLines(out, view, { viewer, marks }), ...table]);
    const hand = items.flatMap(({ inHand, label }) => (inHand ? [label] : []));
    if (hand.length && !ask?.drafted) out.line({ key: 'play.lines.hand', params: { cards: hand } });
    this.#print(questionLines(out, view, viewer));
    const named = ({ label, action = '', cell }: Item): string =>
      cell !== undefined || label === action
        ? out.text(action)
        : `${out.styled(label)} ${out.colors.dim(`[${out.text(action)}]`)}`;
    const explained = ({ lengthy, details = [] }: Item): string =>
      lengthy ? details.map((line) => `  ${out.text(line)}`).join('') : '';
    if (listed.length)
      this.#print(listed.map((item, index) => `${String(index + 1).padStart(3)}) ${named(item)}${explained(item)}`));
    else this.#print([`  ${items.flatMap((item) => (item.action === undefined ? [] : named(item))).join('  ')}`]);
    this.prompted?.();
  }

  /** Waits for an update or a line. */
  protected async change(): Promise<void> {
    if (!this.#reason) await new Promise<void>((resolve) => (this.wake = resolve));
    if (this.#reason) throw this.#reason;
  }

  /** The next line, or nothing once the question that it would answer no longer `stands`. */
  protected async nextLine(stands: () => boolean): Promise<string | undefined> {
    while (stands()) {
      if (this.#reason) throw this.#reason;
      if (this.#lines.length) return this.#lines.shift();
      if (!this.#ended) this.#reader.resume();
      else if (!this.outlastsInput?.()) throw new Quit();
      await this.change();
    }
    return undefined;
  }

  async #nextWord(stands: () => boolean): Promise<string | undefined> {
    while (!this.words.length) {
      const line = await this.nextLine(stands);
      if (line === undefined) break;
      if (await this.obeyLine?.(line)) continue;
      const whole = line.trim();
      this.words = this.place.seat.present?.ask?.actions.includes(whole) ? [whole] : typedWords(line);
    }
    return stands() ? this.words.shift() : undefined;
  }

  /** A pick by its name in any letter case, by its number in the list, or by a card's or skill's id or name. */
  #meant(word: string, actions: readonly Action[], listed: readonly Item[]): Action | undefined {
    const card = parseCardName(word.toLowerCase().replace(/[ajqk]$/, (rank) => rank.toUpperCase()));
    const wanted = card ? cardName(card) : word.toLowerCase();
    const nameOf = ({ inHand, label }: Item): string =>
      this.out.text(inHand ? { key: `card.${inHand.id}.name` } : label);
    return (
      actions.find((action) => action === word) ??
      actions.find((action) => action.toLowerCase() === wanted) ??
      (/^\d+$/.test(word) ? listed[Number(word) - 1]?.action : undefined) ??
      listed.find((item) => nameOf(item).toLowerCase() === wanted)?.action ??
      actions.find((action) => (parseCardName(action)?.id ?? action.replace(/^[a-z]+:(?=\D)/, '')) === wanted)
    );
  }

  /** Carries out a command that names no ask, if the word is one. */
  protected async obey(word: string): Promise<boolean> {
    const { out } = this;
    const { seat, players } = this.place;
    const now = seat.present;
    const viewer = now && seatOf(now);
    if (word === 'quit' || word === 'q') throw new Quit();
    if (word === 'help' || word === '?') out.line({ key: 'play.lines.help' });
    else if (word === 'rules' && now)
      this.#print(sectionLines(out, referenceOf(out, players, now.game, now.view, viewer ?? 0)));
    else if (word === 'mark' && now?.view.shape === 'table') {
      const { view } = now;
      const [named = '', role] = this.words.splice(0, 2);
      const marked = Number(findId({ key: 'play.type.seat' }, named, [...view.seats.keys()].map(String)));
      await seat.mark(marked, role && findId({ key: 'play.type.role' }, role, [...new Set(view.roles)]));
      this.#print(viewLines(out, view, { viewer, marks: seat.present?.marks }));
    } else return false;
    return true;
  }
}
