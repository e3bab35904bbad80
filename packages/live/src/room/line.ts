import { InputError, newLongSeed } from '@peachgarden/engine';
import { Client } from 'colyseus.js';
import type { Room, SeatReservation } from 'colyseus.js';
import type { LogPlace, Update } from '../seat/protocol.js';
import { callServer } from './api.js';
import { applyChanges } from './changes.js';
import { roomError } from './messages.js';
import { errorOf } from './problem.js';
import { CLOSE, ROOM_PROTOCOL } from './protocol.js';
import type { Knock, Post, Request, RoomState } from './protocol.js';

/** A line that has been silent for one beat is asked for a sign of life, and after four it is taken for dead. */
const BEAT_MS = 2000;
const DEAD_BEATS = 4;
const RETRY_MS = { first: 100, longest: 3000 };
/** The refusals that time may mend. */
const PASSING = new Set(['unreachable', 'busy', 'rate', 'storage', 'full'].map((reason) => `room.error.${reason}`));

/** What a line tells its seat. */
export interface LineListener {
  update(update: Update): void;
  room(room: RoomState): void;
  /** `ended` is given once the line will not come back. */
  connected(connected: boolean, ended?: InputError): void;
}

interface Pending {
  readonly request: Request;
  beats: number;
  resolve(result: unknown): void;
  reject(error: Error): void;
}

/** The connection to a far room. It comes back by itself, and sends again whatever has not been answered. */
export class Line {
  #knock: Omit<Knock, 'protocol' | 'has'>;
  #socket: Room | undefined;
  #has: (LogPlace & Pick<Update, 'viewer'>) | undefined;
  #last: Update | undefined;
  #received = 0;
  #silence = 0;
  #requests = 0;
  #ended: InputError | undefined;
  #greeted: (() => void) | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #heart: ReturnType<typeof setInterval> | undefined;
  readonly #prefix = newLongSeed().slice(0, 8);
  readonly #pending = new Map<string, Pending>();

  constructor(
    private readonly server: string,
    knock: Omit<Knock, 'protocol' | 'has'>,
    private readonly listener: LineListener,
  ) {
    this.#knock = knock;
  }

  /** Resolves once the room has said where it stands. It gives up at a refusal, or if no server answers at all. */
  async open(): Promise<void> {
    for (let tries = 1; ; tries++) {
      try {
        return await this.#connect();
      } catch (error) {
        if (tries > 12 || (error as InputError).detail.key !== 'room.error.busy') throw error;
        await new Promise((resolve) => setTimeout(resolve, tries * RETRY_MS.first));
      }
    }
  }

  request(command: string, args: readonly unknown[]): Promise<unknown> {
    if (this.#ended) return Promise.resolve(false);
    const request = { id: `${this.#prefix}${++this.#requests}`, command, args };
    this.#send(request);
    return new Promise((resolve, reject) => this.#pending.set(request.id, { request, beats: 0, resolve, reject }));
  }

  /** A command that is still unanswered then gives false, as one that came too late does. */
  close(reason = roomError('closed')): void {
    if (this.#ended) return;
    this.#ended = reason;
    clearTimeout(this.#retry);
    this.#drop(true);
    for (const pending of this.#pending.values()) pending.resolve(false);
    this.#pending.clear();
    this.listener.connected(false, reason);
  }

  async #connect(): Promise<void> {
    const has = this.#has;
    const knock = { ...this.#knock, protocol: ROOM_PROTOCOL, has };
    const reservation = await callServer<SeatReservation>(this.server, 'join', knock);
    let timer: ReturnType<typeof setTimeout> | undefined;
    await new Promise<void>((resolve, reject) => {
      let late = false;
      const fail = (): void => {
        late = true;
        this.#drop();
        reject(roomError('busy'));
      };
      timer = setTimeout(fail, DEAD_BEATS * BEAT_MS);
      this.#greeted = resolve;
      new Client(this.server).consumeSeatReservation(reservation).then(
        (socket) => {
          if (late || this.#ended) return void (socket.connection.close(), resolve());
          this.#socket = socket;
          this.#received = this.#silence = 0;
          socket.onMessage(
            'post',
            (text: string) => socket === this.#socket && this.#receive(JSON.parse(text) as Post),
          );
          socket.onLeave(() => socket === this.#socket && (this.#greeted ? fail() : this.#reconnect()));
        },
        () => late || fail(),
      );
    }).finally(() => clearTimeout(timer));
  }

  #receive(post: Post): void {
    this.#silence = 0;
    if (post.n <= this.#received) return;
    if (post.n > ++this.#received) return this.#greeted ? this.#socket?.connection.close() : this.#reconnect();
    if ('update' in post) this.#update((this.#last = applyChanges(this.#last, post.update) as Update));
    else if ('room' in post) this.#room(post.room);
    else if ('ended' in post) this.close(errorOf(post.ended));
    else {
      const pending = this.#pending.get(post.id);
      this.#pending.delete(post.id);
      if (post.problem) pending?.reject(errorOf(post.problem));
      else pending?.resolve(post.result);
    }
  }

  #room(room: RoomState): void {
    this.#knock = { room: room.key, token: this.#knock.token, fresh: false };
    this.listener.room(room);
    if (!this.#greeted) return;
    this.#greeted();
    this.#greeted = undefined;
    this.#heart = setInterval(() => this.#beat(), BEAT_MS);
    for (const { request } of this.#pending.values()) this.#send(request);
    this.listener.connected(true);
  }

  /** A table that was rebuilt tells its log from the start, and only what is new is passed on. */
  #update(update: Update): void {
    const { viewer, edition, from, log } = update;
    const had = this.#has?.viewer === viewer && this.#has.edition === edition ? this.#has.lines : 0;
    this.#has = { viewer, edition, lines: from + log.length };
    this.listener.update(had > from ? { ...update, from: had, log: log.slice(had - from) } : update);
  }

  #beat(): void {
    if (++this.#silence > DEAD_BEATS) return this.#reconnect();
    if (this.#silence > 1) this.#send({ id: '', command: 'ping', args: [] });
    for (const pending of this.#pending.values()) if (pending.beats++) this.#send(pending.request);
  }

  #send(request: Request): void {
    if (this.#socket?.connection.isOpen && !this.#greeted) this.#socket.send('do', JSON.stringify(request));
  }

  #drop(leaving = false): void {
    const socket = this.#socket;
    this.#socket = undefined;
    clearInterval(this.#heart);
    socket?.connection.close(leaving ? CLOSE.left : undefined);
  }

  #reconnect(delay = RETRY_MS.first): void {
    this.#drop();
    if (this.#ended) return;
    if (delay === RETRY_MS.first) this.listener.connected(false);
    const again = (error: unknown): void => {
      if (error instanceof InputError && !PASSING.has(error.detail.key)) this.close(error);
      else this.#reconnect(Math.min(2 * delay, RETRY_MS.longest));
    };
    // Spread out, so that a restarted server is not met by everyone at once.
    this.#retry = setTimeout(() => void this.#connect().catch(again), delay * (0.5 + Math.random() / 2));
  }
}
