import { InputError, safeText, stringifyRecord } from '@peachgarden/engine';
import type { Param, View } from '@peachgarden/engine';
import { COMMANDS } from '@peachgarden/live';
import type { Seat, Update } from '@peachgarden/live';
import type { RoomSeat } from '@peachgarden/live/room';
import { numbered, writeNew } from '../../frame/outputs.js';
import { Quit } from '../play/frontend.js';

/** Views are drawn with their numbers as they are, and a server could send anything for a number. */
function asText(view: View): View {
  const clean = (key: string, value: unknown): unknown =>
    typeof value === 'string' && key !== 'action' ? safeText(value) : value;
  return JSON.parse(JSON.stringify(view), clean) as View;
}

/** This terminal's member of a room: the far seat as a front end needs it, and what else it does there. */
export class Guest {
  /** Has nothing `present` in the lobby. What the room refuses goes to `refused`, and gives false. */
  readonly seat: Seat;
  refused: (error: InputError) => void = () => undefined;
  /** The last ask that a pick was sent for. */
  answered: unknown;
  /** The place has been given up. */
  gone = false;
  #present: Update | undefined;
  #arrived = 0;

  constructor(readonly far: RoomSeat) {
    far.listen(({ view }) => {
      this.#present = far.present && { ...far.present, view: asText(view) };
      this.#arrived = performance.now();
    });
    far.listenToRoom(({ stage }) => stage === 'lobby' && (this.#present = undefined));
    const send = (command: (typeof COMMANDS)[number], args: unknown[]): Promise<unknown> => {
      // Reading the rules stops nobody else, and the room decides what is shown at the end.
      if (command === 'pause' || command === 'watch') return Promise.resolve();
      if (command === 'pick' || command === 'mute' || command === 'back') this.answered = args[0];
      return this.attempt(() => (far[command] as (...values: unknown[]) => Promise<unknown>)(...args));
    };
    const requests = COMMANDS.map((command) => [command, { value: (...args: unknown[]) => send(command, args) }]);
    this.seat = Object.create(far, {
      ...(Object.fromEntries(requests) as PropertyDescriptorMap),
      present: { get: () => this.#present },
    }) as Seat;
  }

  get isHost(): boolean {
    return this.far.room.host === this.far.room.you;
  }

  /** A bot is keeping the seat. */
  get isAway(): boolean {
    return !this.#present?.outcome && this.#present?.away.includes(this.far.seat ?? -1) === true;
  }

  /** What is left on the clock of this seat's ask, or else of those who are waited for. */
  get seconds(): number | undefined {
    const { timeLeft } = this.#present?.ask ?? this.#present ?? {};
    return timeLeft && Math.max(0, Math.ceil((timeLeft - (performance.now() - this.#arrived)) / 1000));
  }

  /** Shows that someone is at the keyboard: it takes the seat back, or asks for the full clock in a brief window. */
  async stir(): Promise<void> {
    const ask = this.#present?.ask;
    if (this.isAway) await this.seat.comeBack();
    else if (ask?.brief) await this.seat.wait(ask.id);
  }

  async attempt<Result>(request: () => Promise<Result>): Promise<Result | false> {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.refused(error);
      return false;
    }
  }

  /** Saves the latest finished round under a free name, and says so. */
  save(name = 'round.json'): Promise<Param | false> {
    return this.attempt(async () => {
      const record = await this.seat.record();
      for (let number = 0; record; number++) {
        const path = numbered(name, number);
        if (writeNew(path, stringifyRecord(record))) return { key: 'play.saved', params: { paths: path } };
      }
      return false;
    });
  }

  /** Gives up the place, and quits. Mid-round a bot keeps it, and the token still leads back. */
  async leave(): Promise<never> {
    this.gone = this.far.room.stage !== 'playing' || this.far.seat === undefined;
    await this.attempt(() => this.far.leave());
    throw new Quit();
  }
}
