import { setTimeout as sleep } from 'node:timers/promises';
import type { InputError, Viewer } from '@peachgarden/engine';
import type { LogPlace } from '@peachgarden/live';
import { CLOSE, problemOf, roomError } from '@peachgarden/live/room';
import type { RoomState } from '@peachgarden/live/room';
import pLimit from 'p-limit';
import { LIMITS } from '../limits.js';
import type { Parts, Store } from '../store/store.js';
import type { Pool, TableHandle } from '../tables/pool.js';
import type { Fault } from '../tables/protocol.js';
import { ROOM_VERSION, addLine, admit, fillSeats, freeSeats, lineUp } from './lobby.js';
import type { Lobby, SavedMember, Ticket } from './lobby.js';

const RETRY_MS = 1000;
/** Each series has its own range of editions of the log, so that a client never takes one for another. */
const EDITIONS = 1_000_000;

/** What every room of a process shares. */
export interface Services {
  readonly store: Store;
  readonly pool: Pool;
  readonly edition: string;
  /** Tells the operator of something that went wrong. It is never given a token or an invite. */
  readonly report: (error: unknown) => void;
}

/** One connection of a member. */
export interface Socket {
  readonly id: number;
  readonly member: number;
  /** `fields` are those of a `Post`, as JSON without its braces. */
  post(fields: string): void;
  close(code: number): void;
}

const ignore = (): void => undefined;

/** A room while it is in memory: its lobby, its connections, and its table on a thread. */
export class Room {
  lobby!: Lobby;
  stage: RoomState['stage'] = 'lobby';
  table: TableHandle | undefined;
  /** Each with the viewer that the table has it as, if it is linked. */
  readonly sockets = new Map<Socket, Viewer | undefined>();
  #trouble: InputError | undefined;
  #closed = false;
  /** Runs changes to the lobby and the stage one at a time, so that no seat changes hands while a round is dealt. */
  readonly inTurn = pLimit(1);
  readonly #inOrder = pLimit(1);
  #codeExpiry: NodeJS.Timeout | undefined;
  readonly #absent = new Map<number, NodeJS.Timeout>();

  /** `lost` is called if another process has taken the room. */
  constructor(
    readonly key: string,
    readonly services: Services,
    private readonly holder: string,
    private readonly lost: () => void,
  ) {}

  /** Throws `InputError` if it cannot go on with this server's plugins, and leaves what is stored as it is. */
  async load(): Promise<void> {
    const parts = await this.services.store.read(this.key);
    if (!parts.room) throw roomError('unknown');
    this.lobby = JSON.parse(parts.room) as Lobby;
    if (this.lobby.version !== ROOM_VERSION) throw roomError('version');
    await this.inTurn(() => this.#restore(parts));
  }

  /** Changes the lobby, all or nothing, and stores it before anyone is told. */
  async change<T>(edit: (lobby: Lobby) => T): Promise<T> {
    const lobby = structuredClone(this.lobby);
    const result = edit(lobby);
    if (this.stage !== 'playing') fillSeats(lobby);
    const json = JSON.stringify(lobby);
    if (json === JSON.stringify(this.lobby)) return result;
    await this.#write({ room: json });
    this.lobby = lobby;
    this.#tell();
    return result;
  }

  /** Gives the id of the member whom a ticket is for. */
  admit(ticket: Ticket): Promise<number> {
    const known = this.lobby.members.find(({ tokenHash }) => tokenHash === ticket.tokenHash);
    // Those who come back are let in even while a full disk holds up every change, so that they are told of it.
    if (known) return Promise.resolve(known.id);
    if (this.#trouble) return Promise.reject(this.#trouble);
    return this.inTurn(async () => (await this.change((lobby) => admit(lobby, ticket))).id);
  }

  connect(socket: Socket, has?: LogPlace & { readonly viewer: Viewer }): void {
    clearTimeout(this.#absent.get(socket.member));
    this.#absent.delete(socket.member);
    this.sockets.set(socket, undefined);
    this.#link(socket, has);
    this.#tell();
    this.table?.call('request', socket.id, 'comeBack', []).catch(ignore);
    const ready = (): boolean =>
      this.stage === 'lobby' && this.lobby.automatic && !this.lobby.series && !freeSeats(this.lobby).length;
    if (ready()) this.inTurn(() => (ready() ? this.start() : undefined)).catch(ignore);
  }

  disconnect(socket: Socket, chosen: boolean): void {
    if (!this.sockets.delete(socket) || this.#closed) return;
    this.table?.call('unlink', socket.id).catch(ignore);
    this.#awaitReturn(socket.member, LIMITS.graceSeconds[chosen ? 'closed' : 'lost']);
    this.#tell();
  }

  async start(): Promise<void> {
    const opponents = lineUp(this.lobby);
    await this.change((lobby) => lobby.series++);
    await this.#open((table) => table.call('deal', { ...this.lobby.setup, opponents }, this.lobby.series * EDITIONS));
  }

  async endSeries(): Promise<void> {
    this.table?.close();
    this.table = undefined;
    await this.#write({ table: '' });
    this.stage = 'lobby';
    this.#tell();
    await this.change(ignore);
  }

  /** Has a bot keep a member's seat, and passes on the host's part if it is theirs. */
  async standIn({ id, seat }: SavedMember): Promise<void> {
    if (seat !== undefined) await this.table?.call('standIn', seat);
    const heir = [...this.sockets.keys()].find(({ member }) => member !== id);
    if (this.lobby.host === id && heir) await this.change((lobby) => (lobby.host = heir.member));
  }

  /** Gives those who are not here their time to come, before a bot keeps their seats. */
  awaitAbsent(): void {
    for (const timer of this.#absent.values()) clearTimeout(timer);
    this.#absent.clear();
    for (const { id } of this.lobby.members) this.#awaitReturn(id, LIMITS.graceSeconds.lost);
  }

  /** Resolves once what was being written has been. */
  async close(): Promise<void> {
    this.#closed = true;
    this.table?.close();
    for (const timer of [this.#codeExpiry, ...this.#absent.values()]) clearTimeout(timer);
    await Promise.race([this.#inOrder(ignore), sleep(2 * RETRY_MS, undefined, { ref: false })]);
  }

  #isConnected(id: number): boolean {
    return [...this.sockets.keys()].some(({ member }) => member === id);
  }

  /** With no clock a game goes on over days, and being away is no reason to be played for. */
  #awaitReturn(id: number, seconds: number): void {
    if (this.lobby.setup.clock === 'none' || this.#isConnected(id) || this.#absent.has(id)) return;
    const expire = (): void => {
      this.#absent.delete(id);
      const member = this.lobby.members.find((each) => each.id === id);
      // If everyone has gone, it may be the server that is cut off, and their game should still be there.
      if (member && !this.sockets.size) this.#awaitReturn(id, LIMITS.graceSeconds.lost);
      else if (member) this.inTurn(() => (this.#isConnected(id) ? undefined : this.standIn(member))).catch(ignore);
    };
    this.#absent.set(id, setTimeout(expire, (this.stage === 'lobby' ? LIMITS.graceSeconds.lobby : seconds) * 1000));
  }

  async #open(begin: (table: TableHandle) => Promise<unknown>): Promise<void> {
    const table = this.services.pool.open({
      store: async (parts, stage) => {
        await this.#write(parts);
        if (stage === this.stage) return;
        this.stage = stage;
        this.#tell();
      },
      update: (id, json) => [...this.sockets.keys()].find((socket) => socket.id === id)?.post(`"update":${json}`),
      lost: (fault) => {
        this.table = undefined;
        this.inTurn(() => this.#recover(fault)).catch((error: unknown) => (this.services.report(error), this.lost()));
      },
    });
    try {
      await begin(table);
    } catch (error) {
      table.close();
      throw error;
    }
    if (this.#closed) return table.close();
    this.table = table;
    for (const socket of this.sockets.keys()) this.sockets.set(socket, undefined);
    this.#tell();
    this.awaitAbsent();
  }

  async #restore(parts: Parts, fault?: Fault): Promise<void> {
    if (!parts.table) return;
    await this.#open(async (table) => (this.stage = await table.call('restore', this.lobby.setup, parts, fault)));
  }

  /** A plugin that loops ends its round. If it loops where there is no round left to end, it ends the series. */
  async #recover(fault: Fault | undefined): Promise<void> {
    if (this.#closed) return;
    await this.#inOrder(ignore);
    const error = fault && roomError('plugin', { ...fault });
    if (error) this.services.report(error);
    if (!error || this.stage === 'playing') {
      // Another room's plugin may stop the new thread too, which brings this room here again.
      return this.#restore(await this.services.store.read(this.key), fault).catch((cause: InputError) => {
        if (cause.detail?.key !== 'room.error.busy') throw cause;
      });
    }
    await this.endSeries();
    await this.change((lobby) => addLine(lobby, { text: { text: problemOf(error).text } }));
  }

  /** Gives a connection its member's seat at the table, or an onlooker's place. */
  #link(socket: Socket, has?: LogPlace & { readonly viewer: Viewer }): void {
    const viewer = this.lobby.members.find(({ id }) => id === socket.member)?.seat ?? 'public';
    if (!this.table || this.sockets.get(socket) === viewer) return;
    if (this.sockets.get(socket) !== undefined) this.table.call('unlink', socket.id).catch(ignore);
    this.sockets.set(socket, viewer);
    this.table.call('link', socket.id, viewer, has?.viewer === viewer ? has : undefined).catch(ignore);
  }

  /** Sends everyone the room as it is, and brings their places at the table into line with it. */
  #tell(): void {
    const { setup, seats, host, automatic, code, chat } = this.lobby;
    const codeLeft = code.expires - Date.now();
    clearTimeout(this.#codeExpiry);
    if (codeLeft > 0 && !this.#closed) this.#codeExpiry = setTimeout(() => this.#tell(), codeLeft);
    const members = this.lobby.members.map(({ id, name, seat }) => ({
      id,
      name,
      seat,
      connected: this.#isConnected(id),
    }));
    const state: Omit<RoomState, 'you'> = {
      key: this.key,
      code: codeLeft > 0 ? code.text : undefined,
      setup,
      seats,
      members,
      host,
      automatic,
      stage: this.stage,
      chat: chat.map(({ id, name, text }) => ({ id, name, text })),
      trouble: this.#trouble && { text: problemOf(this.#trouble).text },
      edition: this.services.edition,
    };
    for (const socket of [...this.sockets.keys()]) {
      if (members.some(({ id }) => id === socket.member)) {
        socket.post(`"room":${JSON.stringify({ ...state, you: socket.member })}`);
        this.#link(socket);
      } else {
        this.sockets.delete(socket);
        this.table?.call('unlink', socket.id).catch(ignore);
        socket.post(`"ended":${JSON.stringify(problemOf(roomError('removed')))}`);
        socket.close(CLOSE.refused);
      }
    }
  }

  /** Writes in order, and tries until it works. If the room is lost or closed it never resolves, so nobody is told. */
  #write(parts: Parts): Promise<void> {
    const { store, report } = this.services;
    const written = this.#inOrder(async () => {
      for (const [part, json] of Object.entries(parts)) {
        let stored: boolean | undefined;
        while (stored === undefined && !this.#closed) {
          stored = await store.write(this.key, part, json, this.holder).catch(async (error: unknown) => {
            if (!this.#trouble) report(error);
            this.#setTrouble(roomError('storage'));
            return sleep(RETRY_MS, undefined);
          });
        }
        if (!stored) return false;
      }
      this.#setTrouble(undefined);
      return true;
    });
    return written.then((stored) => (stored ? undefined : new Promise(() => this.#closed || this.lost())));
  }

  #setTrouble(trouble: InputError | undefined): void {
    if (Boolean(trouble) === Boolean(this.#trouble)) return;
    this.#trouble = trouble;
    this.#tell();
  }
}
