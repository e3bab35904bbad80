import type { Key } from 'node:readline';
import type { Param } from '@peachgarden/engine';
import { PHRASES } from '@peachgarden/live/room';
import { describe } from '../../frame/errors.js';
import { clip, hang, widthOf } from '../../terminal/layout.js';
import type { Output } from '../../terminal/output.js';
import { Quit } from '../play/frontend.js';
import { Device } from '../play/screen/device.js';
import type { Display, Keyboard } from '../play/screen/device.js';
import type { Guest } from './guest.js';
import { chatLine, clockLine, hindrance, roster } from './status.js';

const TICK_MS = 250;
const NEWS_MS = 10_000;
const CHAT_ROWS = 8;
const BAR_ROWS = 2;
const LONGEST_LINE = 200;

/** A terminal whose last rows are the room's: the clock, the members and the chat stay in sight whatever is above them. */
export class RoomDevice extends Device {
  #above: readonly string[] = [];
  /** What is being typed, or the quick phrase that is chosen, while the chat is open. */
  #draft: string | number | undefined;
  #news: { readonly text: Param; readonly until: number } | undefined;
  readonly #tick = setInterval(() => this.draw(this.#above), TICK_MS);

  constructor(
    keyboard: Keyboard,
    display: Display,
    private readonly out: Output,
    private readonly guest: Guest,
  ) {
    super(keyboard, display);
    this.#tick.unref();
    guest.refused = (error) => this.tell(describe(error, out));
    let heard: number | undefined;
    guest.far.listenToRoom(({ chat }) => {
      const line = chat.at(-1);
      if (line && line.id !== heard) this.tell(chatLine(line));
      heard = line?.id;
      this.refresh();
    });
  }

  override get rows(): number {
    return super.rows - BAR_ROWS;
  }

  /** Shows a line for a while, in place of the members. */
  tell(text: Param): void {
    this.#news = { text, until: performance.now() + NEWS_MS };
  }

  override draw(lines: readonly string[]): void {
    this.#above = lines;
    const bar = (this.#draft === undefined ? this.#bar() : this.#chat(this.#draft)).map((line) =>
      clip(line, this.columns),
    );
    super.draw([...Array.from({ length: super.rows - bar.length }, (_, row) => lines[row] ?? ''), ...bar]);
  }

  /** A command that waits for the connection to come back must not keep the person from leaving. */
  override interrupt(reason: Error): void {
    super.interrupt(reason);
    clearInterval(this.#tick);
    this.guest.far.close();
  }

  protected override press(text: string | undefined, key: Key): void {
    const { guest } = this;
    if (key.ctrl) return super.press(text, key);
    if (this.#draft !== undefined) this.#type(this.#draft, text, key);
    else if (text === 't') this.#draft = '';
    else if (text === 'q' && !guest.far.connected) this.interrupt(new Quit());
    // Any other key would answer a question that may be gone by the time that it could be sent.
    else if (guest.far.connected) {
      if (!guest.isAway || text === 'q') super.press(text, key);
      if (text !== 'q') void guest.stir();
    }
    this.draw(this.#above);
  }

  #state(keys: string): string {
    const { out, guest, columns } = this;
    const state = hindrance(guest) ?? clockLine(guest, 'join.brief') ?? '';
    const urgent = hindrance(guest) ?? guest.seat.present?.ask;
    const [left, right] = [urgent ? out.colors.inverse(out.text(state)) : out.styled(state), out.text({ key: keys })];
    return left + ' '.repeat(Math.max(2, columns - widthOf(left + right))) + out.colors.dim(right);
  }

  #members(): string {
    return roster(this.guest)
      .map((entry) => this.out.styled(entry))
      .join('  ');
  }

  #bar(): string[] {
    const news =
      this.#news && performance.now() < this.#news.until && this.out.colors.bold(this.out.text(this.#news.text));
    return [news || this.#members(), this.#state('join.keys.talk')];
  }

  #chat(draft: string | number): string[] {
    const { out, columns } = this;
    const said = this.guest.far.room.chat.flatMap((line) => hang(out.text(chatLine(line)), columns));
    const typed = out.text(typeof draft === 'string' ? draft : { key: `room.phrase.${PHRASES[draft]}` });
    const above = [out.colors.dim('─'.repeat(columns)), ...hang(this.#members(), columns), ...said.slice(-CHAT_ROWS)];
    return [...above, ...hang(`› ${typed}▏`, columns), this.#state('join.keys.chat')].slice(-super.rows);
  }

  #type(draft: string | number, text: string | undefined, { name }: Key): void {
    const { guest } = this;
    const typed = typeof draft === 'string' ? draft : '';
    const step = name === 'up' ? -1 : 1;
    if (name === 'return' || name === 'enter') {
      const phrase = typeof draft === 'number' ? PHRASES[draft] : undefined;
      if (phrase) void guest.attempt(() => guest.far.sayPhrase(phrase));
      else if (typed.trim()) void guest.attempt(() => guest.far.say(typed));
      this.#draft = undefined;
      this.dropRepeats('enter');
    } else if (name === 'escape') this.#draft = undefined;
    else if (name === 'backspace') this.#draft = [...typed].slice(0, -1).join('');
    else if ((name === 'up' || name === 'down') && !typed)
      this.#draft = ((typeof draft === 'number' ? draft + step : Math.min(0, step)) + PHRASES.length) % PHRASES.length;
    else if (text && text >= ' ' && (typed + text).length <= LONGEST_LINE) this.#draft = typed + text;
  }
}
