import { InputError } from '@peachgarden/engine';
import type { Param } from '@peachgarden/engine';
import { problemOf } from '@peachgarden/live/room';
import type { RoomSeat } from '@peachgarden/live/room';
import type { Commands, Update } from '@peachgarden/live/seat';
import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { HUMAN, SPEEDS } from '../../setup.js';
import { room } from '../../text/room-table.js';
import { addText } from '../../text/words.js';
import type { Words } from '../../text/words.js';
import { button } from '../base/controls.js';
import type { Person } from '../table/table.js';
import './clock.js';
import { frameOf } from './frame.js';
import type { Controls, Frame } from './frame.js';
import { speedSelect } from './panel.js';

addText(room);

const FOR_SEATS: readonly (keyof Commands)[] = ['pick', 'back', 'mute', 'wait', 'hint', 'mark', 'comeBack', 'skip'];
const FOR_HOST: readonly (keyof Commands)[] = ['pause', 'setPace', 'nextRound'];
/** With no pauses, a wait would tell who can respond. */
const ROOM_SPEEDS = SPEEDS.filter((speed) => speed !== 'instant');
/** More people than this are not named one by one. */
const MOST_NAMED = 3;

/** What a room adds to a game's screen: who is there, the clock, and why play has stopped. */
export class RoomTable {
  readonly #listening = new AbortController();
  #deadline: number | undefined;
  #titled = '';

  constructor(
    readonly seat: RoomSeat,
    private readonly words: () => Words,
  ) {}

  /** Gives a frame for each update, and another, without one, whenever the room changes. */
  listen(show: (frame: Frame, update?: Update) => void): void {
    const { seat } = this;
    const { signal } = this.#listening;
    const changed = (update?: Update): void => {
      if (seat.present) show(this.#frameOf(seat.present), update);
      this.#title();
    };
    const stops = [
      seat.listen((update) => {
        const left = update.ask ? update.ask.timeLeft : update.timeLeft;
        this.#deadline = left === undefined ? undefined : performance.now() + left;
        changed(update);
      }),
      seat.listenToRoom(() => changed()),
    ];
    document.addEventListener('visibilitychange', () => this.#title(), { signal });
    signal.addEventListener('abort', () => stops.forEach((stop) => stop()));
  }

  /** Stops listening. The seat stays in its room. */
  close(): void {
    this.#listening.abort();
    this.#title();
  }

  allows(command: keyof Commands): boolean {
    const { seat, room } = this.seat;
    if (command === 'nextRound' && room.automatic && seat !== undefined) return true;
    if (FOR_HOST.includes(command)) return room.host === room.you;
    return FOR_SEATS.includes(command) ? seat !== undefined : command === 'record';
  }

  /** The server's reason for refusing a command. */
  causeOf(error: unknown): Param | undefined {
    return error instanceof InputError ? { text: problemOf(error).text } : undefined;
  }

  people({ opponents, away, waitingFor }: Frame): Person[] {
    return opponents.map((_, seat) => ({
      person: this.#nameAt(seat),
      away: away.includes(seat),
      asked: waitingFor.includes(seat),
    }));
  }

  /** The clock, with a way to ask for more time or the names of those who have it. */
  status({ ask, waiting, waitingFor, own, view }: Frame, controls: Controls): TemplateResult | undefined {
    const words = this.words();
    const deadline = this.seat.connected ? this.#deadline : undefined;
    const names = waitingFor
      .filter((seat) => seat !== own)
      .map((seat) => this.#nameAt(seat) ?? view.seats[seat]?.name ?? seat);
    const text = [
      own === undefined && words.say('room.watching'),
      waiting === 'others' && words.say(names.length > MOST_NAMED ? 'room.others' : 'room.waiting', { names }),
    ].filter(Boolean);
    if (waiting === 'over' || (!text.length && !ask?.brief && deadline === undefined)) return undefined;
    return html`<div class="row waiting" slot="status">
      ${text.length ? html`<span>${text.join(' ')}</span>` : ''}
      ${deadline === undefined ? '' : html`<pg-clock .deadline=${deadline}></pg-clock>`}
      ${ask?.brief ? button(words.say('room.more-time'), () => controls.send('wait', ask.id)) : ''}
    </div>`;
  }

  /** What keeps this person from playing. */
  alerts({ paused, away, own, outcome }: Frame, controls: Controls): TemplateResult[] {
    const words = this.words();
    const { connected, room } = this.seat;
    const notice = (text: string, action?: TemplateResult): TemplateResult =>
      html`<div class="notice"><span>${text}</span>${action}</div>`;
    if (!connected) return [notice(words.say('room.lost'))];
    const back = button(words.say('room.come-back'), () => controls.send('comeBack'), { look: 'primary' });
    return [
      room.trouble !== undefined && notice(words.text(room.trouble)),
      paused && !outcome && notice(words.say('room.paused', { name: this.#host })),
      !outcome && away.includes(own as number) && notice(words.say('room.away'), back),
    ].filter((each) => each !== false);
  }

  /** Stands where the host has a button for the next round. */
  awaitingHost(): TemplateResult {
    return html`<span class="waiting muted">${this.words().say('room.rematch', { name: this.#host })}</span>`;
  }

  settings({ pace }: Frame, controls: Controls): TemplateResult | undefined {
    if (!this.allows('setPace') || !ROOM_SPEEDS.includes(pace as 'normal')) return undefined;
    return speedSelect(this.words(), pace, (speed) => controls.send('setPace', speed), ROOM_SPEEDS);
  }

  get #host(): string {
    const { members, host } = this.seat.room;
    return members.find(({ id }) => id === host)?.name ?? '';
  }

  #nameAt(place: number): string | undefined {
    return this.seat.room.members.find(({ seat }) => seat === place)?.name;
  }

  #frameOf(update: Update): Frame {
    const { waiting, score, ...frame } = frameOf(update);
    const { viewer, waitingFor, opponents } = update;
    const others = waiting === 'bot' && waitingFor.some((seat) => seat !== viewer && opponents[seat] === HUMAN);
    return {
      ...frame,
      waiting: others ? 'others' : waiting,
      own: typeof viewer === 'number' ? viewer : undefined,
      score: { ...score, seats: score.seats.map((name, seat) => this.#nameAt(seat) ?? name) },
    };
  }

  /** A hidden tab says when its person is asked, unless that is a chance to respond which they can only let pass. */
  #title(): void {
    const { ask } = this.seat.present ?? {};
    const asked = ask && (!ask.brief || ask.actions.length > 1) && document.hidden && !this.#listening.signal.aborted;
    const prefix = asked ? `● ${this.words().say('room.your-turn')} · ` : '';
    if (prefix || this.#titled) document.title = prefix + document.title.replace(this.#titled, '');
    this.#titled = prefix;
  }
}
