import { roomError } from '@peachgarden/live/room';
import type { Request, RoomState } from '@peachgarden/live/room';
import type { z } from 'zod';
import { ARGUMENTS, check } from '../schemas.js';
import { newCode } from './codes.js';
import { addLine, dismiss, findMember, lineUp, move, reconfigure } from './lobby.js';
import type { Room, Socket } from './room.js';

type Name = keyof typeof ARGUMENTS;
type Handlers = { readonly [Command in Name]?: (...args: z.output<(typeof ARGUMENTS)[Command]>) => Promise<unknown> };

/** The commands that change the room itself. They run in its turn. */
function handlersOf(room: Room, { member: id }: Socket, request: string): Handlers {
  const me = findMember(room.lobby, id);
  const hostOnly = (...stages: RoomState['stage'][]): void => {
    if (room.lobby.host !== id) throw roomError('host');
    if (stages.length && !stages.includes(room.stage)) throw roomError('stage');
  };
  return {
    say: (text) => room.change((lobby) => addLine(lobby, { name: me.name, text, request })),
    sayPhrase: (phrase) =>
      room.change((lobby) => addLine(lobby, { name: me.name, text: { key: `room.phrase.${phrase}` }, request })),
    rename: (name) => room.change((lobby) => (findMember(lobby, id).name = name)),
    async leave() {
      if (room.stage === 'playing' && me.seat !== undefined) await room.standIn(me);
      else await room.change((lobby) => dismiss(lobby, findMember(lobby, id)));
    },
    async renewCode() {
      if (room.lobby.code.expires > Date.now()) return;
      const code = await newCode(room.services.store, room.key);
      await room.change((lobby) => (lobby.code = code));
    },
    async configure(setup) {
      hostOnly('lobby');
      const settled = await room.services.pool.once((thread) => thread.call('settle', setup));
      await room.change((lobby) => reconfigure(lobby, settled));
    },
    // Mid-round, whoever moved would see two hands.
    async move(member, seat) {
      hostOnly('lobby', 'over');
      await room.change((lobby) => move(lobby, findMember(lobby, member), seat));
    },
    async remove(member) {
      hostOnly();
      const { seat } = findMember(room.lobby, member);
      if (seat !== undefined) await room.table?.call('standIn', seat);
      await room.change((lobby) => dismiss(lobby, findMember(lobby, member)));
    },
    async start() {
      hostOnly();
      if (room.stage === 'lobby') await room.start();
    },
    async endSeries() {
      hostOnly('lobby', 'over');
      await room.endSeries();
    },
    async nextRound() {
      if (!room.lobby.automatic || me.seat === undefined) hostOnly();
      if (room.stage !== 'over') return;
      await room.change(() => undefined);
      await room.table?.call('nextRound', lineUp(room.lobby));
      room.awaitAbsent();
    },
    async setPace(pace) {
      hostOnly();
      await room.change((lobby) => Object.assign(lobby, { setup: { ...lobby.setup, pace } }));
    },
    pause: () => Promise.resolve(hostOnly()),
  };
}

/** Checks a member's command and carries it out. Gives its result as JSON, if it has one. */
export async function obey(room: Room, socket: Socket, request: Request): Promise<string | undefined> {
  if (!Object.hasOwn(ARGUMENTS, request.command)) throw roomError('forbidden');
  const command = request.command as Name;
  const args: unknown[] = check(ARGUMENTS[command], request.args);
  if (command === 'ping') return undefined;
  const handler = (): ((...values: unknown[]) => unknown) | undefined =>
    handlersOf(room, socket, request.id)[command] as ((...values: unknown[]) => unknown) | undefined;
  if (handler()) {
    await room.inTurn(() => handler()?.(...args));
    if (command !== 'pause' && command !== 'setPace') return undefined;
  }
  // The table knows a connection only as its member's seat, so no pick can be for another.
  if (room.stage === 'lobby') throw roomError('stage');
  if (!room.table) throw roomError('busy');
  return room.table.call('request', socket.id, command, args);
}
