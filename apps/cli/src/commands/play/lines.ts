import { createInterface } from 'node:readline';
import type { Interface } from 'node:readline';
import { setImmediate } from 'node:timers/promises';
import { InputError, cardName, findId, parseCardName } from '@peachgarden/engine';
import type { Action } from '@peachgarden/engine';
import { typedWords } from '../../frame/match-flags.js';
import { logText } from '../../match/log.js';
import type { Output } from '../../terminal/output.js';
import { itemsOf, questionLines } from '../../views/items.js';
import type { Item } from '../../views/items.js';
import { referenceOf, sectionLines } from '../../views/reference.js';
import { resolvingLine, turnLine } from '../../views/table.js';
import { viewLines } from '../../views/view.js';
import { hint } from './hint.js';
import { Quit } from './rounds.js';
import type { Frontend } from './rounds.js';
import { scoreLine } from './score.js';
import type { Sitting } from './sitting.js';

const SCROLLED_LINES = 200;
const REPEATED_EVENTS = 10;

/** Plays by lines of text: for pipes, scripts, and terminals that cannot be redrawn. */
export class Lines implements Frontend {
  /** Only people who type can look away. A pipe has one reader, who plays every seat. */
  readonly hidesHands: boolean;
  readonly #reader: Interface;
  readonly #lines: AsyncIterator<string, undefined>;
  #words: string[] = [];
  #shown = 0;
  #quit: Quit | undefined;

  constructor(
    input: NodeJS.ReadableStream & { readonly isTTY?: boolean },
    private readonly out: Output,
    private readonly err: Output,
    private readonly sitting: Sitting,
  ) {
    const shared = sitting.secrets && sitting.people.length > 1;
    this.hidesHands = shared && input.isTTY === true;
    if (shared && !this.hidesHands) err.line({ key: 'play.lines.open' });
    this.#reader = createInterface({ input, crlfDelay: Infinity });
    this.#lines = this.#reader[Symbol.asyncIterator]();
  }

  startRound(): void {
    const { series, round } = this.sitting;
    const params = { game: { key: `game.${series.game.id}.name` }, round: round + 1 };
    this.#print([this.out.colors.bold(this.out.text({ key: 'play.round', params }))]);
    if (!round && this.sitting.people.length) this.out.line({ key: 'play.lines.help' });
    this.#shown = 0;
  }

  answered(): void {}

  async show(): Promise<void> {
    const { match, people } = this.sitting;
    // Lines cannot be taken back, so a log that several people read holds nobody's secrets.
    const events = match.events(people.length > 1 ? 'public' : (people[0] ?? 'all'), this.#shown);
    this.#shown += events.length;
    this.out.write(logText(this.out, events));
    await setImmediate();
    if (this.#quit) throw this.#quit;
  }

  async handOver(seat: number): Promise<void> {
    if (!this.hidesHands) return;
    const { out, sitting } = this;
    const name = sitting.series.seats[seat] ?? seat;
    // The last hand cannot be erased, so it is scrolled off the screen, and with it the log, which is shown again.
    out.write('\n'.repeat(SCROLLED_LINES));
    out.write(logText(out, sitting.match.events('public').slice(-REPEATED_EVENTS)));
    out.line({ key: 'play.hand-over', params: { seat: { seat, name }, number: seat } });
    out.line({ key: 'play.lines.ready' });
    this.#words = [];
    if (/^\s*(q|quit)\s*$/i.test(await this.#nextLine())) throw new Quit();
  }

  mourn(): Promise<void> {
    return Promise.resolve();
  }

  async choose(): Promise<void> {
    const { out, sitting } = this;
    const { match } = sitting;
    const items = itemsOf(out, sitting.view(), match.actions(), match.toMove);
    const picks = items.filter(({ action }) => action !== undefined);
    // Where picks are numbers themselves, as in a column of a board, a number never means a place in the list.
    const listed = picks.some(({ cell, action = '' }) => cell !== undefined || /^\d/.test(action)) ? [] : picks;
    if (!this.#words.length) this.#printPrompt(items, listed);
    for (;;) {
      const word = await this.#nextWord();
      try {
        const pick = this.#meant(word, listed);
        if (pick === undefined && (await this.#obey(word.toLowerCase()))) continue;
        if (pick === undefined && this.#revise(word.toLowerCase())) return;
        return match.apply(pick ?? word);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.#words = [];
        this.err.line(error.detail);
      }
    }
  }

  async endRound(): Promise<void> {
    const { out, sitting } = this;
    this.#print(['', ...viewLines(out, sitting.view(), {}), '', out.styled(scoreLine(sitting.series, sitting.people))]);
    out.line({ key: 'play.lines.again' });
    for (;;) {
      const word = await this.#nextWord();
      if (/^(n|next)$/i.test(word)) return out.line();
      if (/^(q|quit)$/i.test(word)) throw new Quit();
      this.err.line({ key: 'error.over', params: { action: word.slice(0, 80) } });
    }
  }

  interrupt(quit: Quit): void {
    this.#quit = quit;
    this.close();
  }

  close(): void {
    this.#reader.close();
  }

  #print(lines: readonly string[]): void {
    this.out.write(lines.map((line) => `${line}\n`).join(''));
  }

  #printPrompt(items: readonly Item[], listed: readonly Item[]): void {
    const { out, sitting } = this;
    const { toMove: viewer, drafted } = sitting.match;
    const view = sitting.view();
    const table = view.shape === 'table' ? [out.styled(turnLine(view)), resolvingLine(out, view)].filter(Boolean) : [];
    if (!drafted) this.#print(['', ...viewLines(out, view, { viewer, suspects: sitting.suspects }), ...table]);
    const hand = items.flatMap(({ inHand, label }) => (inHand ? [label] : []));
    if (hand.length && !drafted) out.line({ key: 'play.lines.hand', params: { cards: hand } });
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
  }

  async #nextLine(): Promise<string> {
    const { value: line } = await this.#lines.next();
    if (line === undefined || this.#quit) throw this.#quit ?? new Quit();
    return line;
  }

  async #nextWord(): Promise<string> {
    while (!this.#words.length) {
      const line = await this.#nextLine();
      const whole = line.trim();
      this.#words = this.sitting.match.actions().includes(whole) ? [whole] : typedWords(line);
    }
    return this.#words.shift() as string;
  }

  /** A pick by its name in any letter case, by its number in the list, or by a card's or skill's id or name. */
  #meant(word: string, listed: readonly Item[]): Action | undefined {
    const actions = this.sitting.match.actions();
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

  /** Carries out a command that changes the open choice, if the word is one. */
  #revise(word: string): boolean {
    if (word === 'back') this.sitting.match.back();
    else if (word === 'mute' && this.sitting.canMute) this.sitting.mute();
    else return false;
    return true;
  }

  /** Carries out a command that leaves the open choice as it is, if the word is one. */
  async #obey(word: string): Promise<boolean> {
    const { out, sitting } = this;
    const view = sitting.view();
    if (word === 'quit' || word === 'q') throw new Quit();
    if (word === 'help' || word === '?') out.line({ key: 'play.lines.help' });
    else if (word === 'hint') for (const line of (await hint(sitting)).lines) out.line(line);
    else if (word === 'rules')
      this.#print(
        sectionLines(out, referenceOf(out, sitting.registry, sitting.series.game, view, sitting.match.toMove)),
      );
    else if (word === 'mark' && view.shape === 'table') {
      const [seat = '', role] = this.#words.splice(0, 2);
      const marked = Number(findId({ key: 'play.type.seat' }, seat, [...view.seats.keys()].map(String)));
      if (role) sitting.suspects.set(marked, findId({ key: 'play.type.role' }, role, [...new Set(view.roles)]));
      else sitting.suspects.delete(marked);
      this.#print(viewLines(out, view, { viewer: sitting.match.toMove, suspects: sitting.suspects }));
    } else return false;
    return true;
  }
}
