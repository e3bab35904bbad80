import { findId, onlyPass } from '@peachgarden/engine';
import type { Param } from '@peachgarden/engine';
import { PHRASES } from '@peachgarden/live/room';
import type { Phrase } from '@peachgarden/live/room';
import { describe } from '../../frame/errors.js';
import { typedWords } from '../../frame/match-flags.js';
import type { Output } from '../../terminal/output.js';
import type { Generals } from '../../views/reference.js';
import { Lines } from '../play/lines.js';
import type { Input } from '../play/lines.js';
import type { Guest } from './guest.js';
import { chatLine, clockLine, hindrance, lobbyLines, roster } from './status.js';

/** Lines in a room, where people talk and come and go at any time, and an ask may pass before it is answered. */
export class RoomLines extends Lines {
  /** The last prompt went unanswered, so an answer that comes before the next was meant for that one. */
  #late = false;
  #heard = 0;
  #lost = false;
  /** What was last said on each subject. */
  readonly #told = new Map<string, string>();

  constructor(
    input: Input,
    out: Output,
    err: Output,
    private readonly guest: Guest,
    players: Generals,
  ) {
    super(input, out, err, { seat: guest.seat, players });
    guest.refused = (error) => err.line(describe(error, err));
    guest.far.listenToRoom(() => this.#report());
    guest.far.listen(() => this.#report());
  }

  /** A command that waits for the connection to come back must not keep the person from leaving. */
  override interrupt(reason: Error): void {
    super.interrupt(reason);
    this.guest.far.close();
  }

  protected override async step(): Promise<void> {
    if (!this.#prompts()) return this.#idle();
    const { guest } = this;
    const ask = guest.seat.present?.ask;
    await super.step();
    this.#late = ask !== undefined && guest.answered !== ask.id;
    if (this.#late) this.words = [];
  }

  protected override prompted(): void {
    const line = clockLine(this.guest, 'join.brief.lines');
    if (line && this.guest.seconds !== undefined) this.out.line(line);
  }

  /** An onlooker needs no input to follow a round to its end. */
  protected override outlastsInput(): boolean {
    return !this.input.isTTY && this.guest.far.seat === undefined && !this.guest.seat.present?.outcome;
  }

  protected override async obeyLine(line: string): Promise<boolean> {
    const { guest, out } = this;
    const { far, seat } = guest;
    const [, first = '', rest = ''] = /^(\S*)\s*(.*)$/s.exec(line.trim()) ?? [];
    const word = first.normalize('NFKC').toLowerCase();
    const { ask, outcome } = seat.present ?? {};
    // A game's own pick comes before a word of ours.
    const ours = !ask?.actions.includes(line.trim());
    if (!word) {
      await guest.stir();
      if (ask?.brief && seat.present?.ask?.id === ask.id && !onlyPass(ask.actions)) this.prompted();
    } else if (ours && word === 'say' && rest) await guest.attempt(() => far.say(rest));
    else if (ours && word === 'phrase') await guest.attempt(() => this.#sayPhrase(rest));
    else if (ours && word === 'who') out.line(roster(guest));
    else if (ours && word === 'leave') await guest.leave();
    else if (word === 'start' && !seat.present) await guest.attempt(() => far.start());
    else if (word === 'lobby' && outcome) await guest.attempt(() => far.endSeries());
    else if (word === 'save' && outcome)
      await guest.save(rest || undefined).then((saved) => saved && this.err.line(saved));
    else {
      if (this.#prompts() && !/^q(uit)?$/.test(word)) await guest.stir();
      return false;
    }
    return true;
  }

  #sayPhrase(id: string): Promise<void> {
    if (id) return this.guest.far.sayPhrase(findId({ key: 'join.type.phrase' }, id, PHRASES) as Phrase);
    for (const name of PHRASES) this.out.line(chatLine({ id: 0, name, text: { key: `room.phrase.${name}` } }));
    return Promise.resolve();
  }

  /** A brief window that can only be passed is left to pass by itself: a quick answer would tell on the hand. */
  #prompts(): boolean {
    const { ask, outcome } = this.guest.seat.present ?? {};
    return outcome !== undefined || (ask !== undefined && !(ask.brief && onlyPass(ask.actions)));
  }

  /** Until the next prompt, carries out what needs none. A script's pick waits for its ask, and a typed one is refused. */
  async #idle(): Promise<void> {
    const { guest } = this;
    const stands = (): boolean => !this.#prompts();
    const holds = !this.input.isTTY && !this.#late;
    if (!this.words.length) {
      const line = await this.nextLine(stands);
      if (line === undefined || (await this.obeyLine(line))) return;
      const [word = '', ...rest] = typedWords(line);
      this.words = rest;
      const unknown = await guest.attempt(async () => !(await this.obey(word.toLowerCase())));
      this.words = [];
      if (!unknown) return;
      if (guest.isAway) await guest.stir();
      if (!holds) return this.err.line({ key: 'join.not-asked', params: { line: line.slice(0, 80) } });
      this.unread(line);
    } else if (!holds) return void (this.words = []);
    while (stands()) await this.change();
  }

  /** Prints whatever has changed in the room. */
  #report(): void {
    const { guest, out } = this;
    const { far, seat } = guest;
    if (far.ended) return;
    const now = seat.present;
    const inLobby = far.room.stage === 'lobby';
    this.#tell('lobby', inLobby ? lobbyLines(guest) : []);
    this.#tell('members', [roster(guest)]);
    const next = guest.isHost ? ['join.may-start', 'join.lines.start'] : ['join.await-start'];
    this.#tell('start', inLobby ? next.map((key) => ({ key })) : []);
    for (const line of far.room.chat) if (line.id > this.#heard) out.line(chatLine(line));
    this.#heard = far.room.chat.at(-1)?.id ?? 0;
    if (this.#lost && far.connected) out.line({ key: 'join.reconnected' });
    this.#lost = !far.connected;
    this.#tell('hindrance', [hindrance(guest) ?? []].flat());
    // Everyone is asked in a chance to respond, dozens of times a game.
    const waits = now && !now.ask && !(now.view.shape === 'table' && now.view.window);
    this.#tell('waiting', waits ? [clockLine(guest, '') ?? []].flat() : [], String(waits && now.waitingFor));
    this.wake();
  }

  /** Prints lines on a subject, unless they, or the `facts` behind them, are as they were. */
  #tell(subject: string, lines: readonly Param[], facts = JSON.stringify(lines)): void {
    if (this.#told.get(subject) !== facts) for (const line of lines) this.out.line(line);
    this.#told.set(subject, facts);
  }
}
