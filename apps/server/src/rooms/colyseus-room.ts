import { Room as BaseRoom, ClientState } from '@colyseus/core';
import type { Client, ClientPrivate } from '@colyseus/core';
import { InputError } from '@peachgarden/engine';
import { CLOSE, problemOf, roomError } from '@peachgarden/live/room';
import type { Knock, Problem } from '@peachgarden/live/room';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { LIMITS } from '../limits.js';
import { REQUEST, parse } from '../schemas.js';
import { RENEW_MS } from '../store/store.js';
import { obey } from './commands.js';
import type { Ticket } from './lobby.js';
import { Room } from './room.js';
import type { Services, Socket } from './room.js';

/** What a knock gets, perhaps from another process. */
export type Admission = { readonly member: number } | { readonly problem: Problem };

/** What Colyseus keeps with a reserved seat until its socket comes. */
export type Reserved = { readonly member: number } & Pick<Knock, 'has'>;

/**
 * How a client's frames begin, in hex: joined, leaving, or `do` with a short string. Colyseus believes whatever length a
 * frame claims, so it is given no other.
 */
const EXPECTED = /^(0a$|0c$|0da2646f([ab].|d9|da))/;

const messages = new RateLimiterMemory(LIMITS.messages);
const chat = new RateLimiterMemory(LIMITS.chat);
let sockets = 0;

/** The Colyseus room class for some services. It carries a room's connections, and has no shared state. */
export function roomClass(services: Services): new () => BaseRoom {
  const { store, report } = services;
  const explain = (error: unknown): Problem => {
    if (error instanceof InputError) return problemOf(error);
    report(error);
    return problemOf(roomError('busy'));
  };

  return class extends BaseRoom {
    override autoDispose = false;
    override patchRate = 0;
    override maxClients = LIMITS.connections;
    #room!: Room;
    #problem: Problem | undefined;
    #timer: NodeJS.Timeout | undefined;
    #idleSince = Date.now();
    readonly #sockets = new Map<Client, Socket & { readonly underWay: Set<string> }>();

    /** A room that cannot be loaded stays for a moment, to tell whoever knocked why. */
    override async onCreate({ key }: { readonly key: string }): Promise<void> {
      const close = (): void => void this.disconnect(CLOSE.restart);
      this.#room = new Room(key, services, this.roomId, close);
      const renew = async (): Promise<void> => {
        if (this.clients.length) this.#idleSince = Date.now();
        const idle = Date.now() - this.#idleSince > LIMITS.idleSeconds * 1000;
        if (idle || this.#problem || !(await store.lease(key, this.roomId))) close();
      };
      try {
        if (!(await store.lease(key, this.roomId))) throw roomError('busy');
        await this.#room.load();
      } catch (error) {
        this.#problem = explain(error);
      }
      this.#timer = setInterval(() => void renew().catch(() => undefined), RENEW_MS);
      this.onMessage('do', (client, text) => void this.#receive(client, text));
    }

    async admit(ticket: Ticket): Promise<Admission> {
      if (this.#problem) return { problem: this.#problem };
      this.#idleSince = Date.now();
      return this.#room.admit(ticket).then(
        (member) => ({ member }),
        (error: unknown) => ({ problem: explain(error) }),
      );
    }

    override onJoin(client: Client, { member, has }: Reserved): void {
      let [posts, queued] = [0, 0];
      const raw = client.ref as unknown as { bufferedAmount: number; terminate(): void };
      const post = (fields: string): void => {
        // Until a client says that it has joined, Colyseus keeps its posts in a queue of its own.
        if (client.state === ClientState.JOINING) queued += fields.length;
        if (Math.max(queued, raw.bufferedAmount) > LIMITS.unsentBytes) raw.terminate();
        else client.send('post', `{"n":${++posts},${fields}}`);
      };
      const socket = {
        id: ++sockets,
        member,
        post,
        close: (code: number) => client.leave(code),
        underWay: new Set<string>(),
      };
      this.#sockets.set(client, socket);
      this.#room.connect(socket, has);
    }

    /** Every frame passes here, also those that Colyseus would drop uncounted or throw on. */
    protected override _onMessage(client: Client & ClientPrivate, frame: Buffer): void {
      const refuse = (): void => {
        client.ref.removeAllListeners('message');
        client.leave(CLOSE.refused);
      };
      if (!EXPECTED.test(frame.toString('hex', 0, 5))) return refuse();
      messages
        .consume(client.sessionId)
        .then(() => super._onMessage(client, frame))
        .catch(refuse);
    }

    override onLeave(client: Client, consented?: boolean): void {
      const socket = this.#sockets.get(client);
      this.#sockets.delete(client);
      if (socket) this.#room.disconnect(socket, consented ?? false);
    }

    override onBeforeShutdown(): void {
      void this.#room.close();
      void this.disconnect(CLOSE.restart);
    }

    override async onDispose(): Promise<void> {
      clearInterval(this.#timer);
      await this.#room.close();
      await store.release(this.#room.key, this.roomId).catch(report);
    }

    async #receive(client: Client, text: unknown): Promise<void> {
      const socket = this.#sockets.get(client);
      if (!socket) return;
      let id = '';
      try {
        const request = parse(REQUEST, text);
        const { command, args } = request;
        if (socket.underWay.has(request.id)) return;
        if ((id = request.id)) socket.underWay.add(id);
        if (/^say|^rename|^hint/.test(command))
          await chat.consume(`${this.roomId} ${socket.member}`).catch(() => Promise.reject(roomError('rate')));
        const result = await obey(this.#room, socket, request);
        if (command === 'pick' && result === 'true' && !args[2]) await messages.reward(client.sessionId);
        socket.post(`"id":${JSON.stringify(id)}${result ? `,"result":${result}` : ''}`);
      } catch (error) {
        const problem = explain(error);
        // With its table on the way back, a command goes unanswered, and its client sends it again.
        if (problem.key !== 'room.error.busy') socket.post(JSON.stringify({ id, problem }).slice(1, -1));
      }
      socket.underWay.delete(id);
    }
  };
}
