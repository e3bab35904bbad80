// A real room and table, with the thread, the disk and the sockets replaced, so that one fake clock runs them all.
import { scenario } from '@peachgarden/cards/testing';
import type { ScenarioSetup } from '@peachgarden/cards/testing';
import { defineGame, defineOpponent, definePack } from '@peachgarden/engine';
import type { TableView } from '@peachgarden/engine';
import type { Update } from '@peachgarden/live';
import { applyChanges } from '@peachgarden/live/room';
import { createRegistry } from '@peachgarden/packs';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { obey } from './rooms/commands.js';
import { newLobby } from './rooms/lobby.js';
import { Room } from './rooms/room.js';
import type { Store } from './store/store.js';
import { tableCalls } from './tables/calls.js';
import type { Owner, Pool } from './tables/pool.js';

const fail = (cause: unknown): never => expect.fail(String(cause));

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const after = <T>(milliseconds: number, value?: T) => new Promise<T>((done) => setTimeout(done, milliseconds, value));

/** It thinks only when it could respond, which is what must not show. */
const ponderer = defineOpponent({
  id: 'ponderer',
  text: { en: { name: 'Ponderer' } },
  create: () => ({ choose: ({ timeLimit = 0 }) => after(timeLimit, 'pass') }),
});

async function roomOf(setup: ScenarioSetup, opponents: string[]): Promise<Room> {
  const deal = () => scenario({ ...setup, live: true }).table;
  const staged = defineGame({
    id: 'staged',
    text: { en: { name: 'Staged' } },
    prepare: () => ({
      seats: opponents,
      start({ listener }) {
        const { position } = deal();
        if (listener) position.listen?.(listener);
        return position;
      },
    }),
  });
  const registry = createRegistry(
    definePack({ id: 'staged', version: '1.0.0', games: [staged], opponents: [ponderer] }),
  );
  let owner: Owner;
  const calls = tableCalls(
    { registry, library: () => '' },
    { store: (_, ...args) => owner.store(...args), update: (_, ...args) => owner.update(...args) },
  );
  const call = (name: 'close', ...args: []) => Promise.resolve().then(() => calls[name](1, ...args));
  const pool = { open: (given: Owner) => ((owner = given), { call, close: () => calls.close(1) }) };
  const lobby = newLobby(await calls.settle(1, { game: 'staged', opponents }), true, { text: 'CODE', expires: 0 });
  const store = { read: () => ({ room: JSON.stringify(lobby) }), write: () => after(7, true) };
  const services = {
    store: store as unknown as Store,
    pool: pool as unknown as Pool,
    edition: '',
    report: fail,
  };
  const room = new Room('key', services, '', fail);
  await room.load();
  return room;
}

/** Nullification windows, Flashes and Kills asked for in turn, a rescue that fails, and a death. */
const TURN = ['ex-nihilo', 'arrow-barrage', 'barbarian-invasion', 'duel', 'seat:2', 'kill', 'seat:4'];

const MANNERS = ['idle', 'passes', 'waits', 'mutes', 'ponderer'] as const;

/** All that the first seat and an onlooker are sent during its turn, each post with its time. */
async function sentWith(secrets: readonly { hand: string[]; role: string }[], manners: readonly string[]) {
  const [C, D, E] = secrets.map(({ hand, role }) => ({ hand: hand.join(' '), role, hp: 4 }));
  const opponents = ['human', ...manners.map((manner) => (manner === 'ponderer' ? manner : 'human'))];
  const A = { hand: 'ex-nihilo♥7 arrow-barrage♥A barbarian-invasion♠7 duel♠A kill♠8 kill♠9', role: 'lord' };
  const B = { hand: 'dismantle♠3', role: 'rebel', hp: 1 };
  const pile = 'snatch♠4 snatch♦3 snatch♦4 snatch♠J snatch♠3';
  const room = await roomOf({ A, B, C, D, E, pile } as ScenarioSetup, opponents);

  const script = [...TURN];
  const sent: string[] = [];
  const began = performance.now();
  const people = ['plays', ...manners.filter((manner) => manner !== 'ponderer'), 'looks'];
  for (const [id, manner] of people.entries()) {
    const admitted = room.admit({ tokenHash: `${id}`, fresh: true, watch: manner === 'looks' });
    await vi.advanceTimersByTimeAsync(100);
    let last: Update | undefined;
    let answered: number | undefined;
    const send = async (delay: number, command: string, ...args: unknown[]) => {
      await after(delay);
      socket.post(`"result":${await obey(room, socket, { id: '', command, args })}`);
    };
    const post = (fields: string): void => {
      if (/plays|looks/.test(manner)) sent.push(`${manner} ${performance.now() - began} ${fields}`);
      if (!fields.startsWith('"update"')) return;
      const { ask, view } = (last = applyChanges(last, JSON.parse(fields.slice(9)) as []) as Update);
      if (!ask || ask.id === answered) return;
      answered = ask.id;
      const next = ask.actions.find((action) => action.startsWith(script[0] ?? '-'));
      if (manner === 'plays' && (view as TableView).prompt?.id === 'play' && next) {
        script.shift();
        void send(500, 'pick', ask.id, next);
      } else if (manner === 'passes') void send(300 * id, 'pick', ask.id, 'pass');
      else if (manner === 'mutes') void send(400, 'mute', ask.id);
      else if (manner === 'waits') void send(200, 'wait', ask.id).then(() => send(4000, 'pick', ask.id, 'pass'));
    };
    const socket = { id, member: await admitted, post, close: fail };
    room.connect(socket);
  }
  while (script.length && performance.now() - began < 600_000) await vi.advanceTimersByTimeAsync(1000);
  await vi.advanceTimersByTimeAsync(20_000);
  void room.close();
  expect(script).toEqual([]);
  return sent;
}

it('sends a seat the same bytes at the same times for two deals that it cannot tell apart', async () => {
  const hand = fc.array(fc.constantFrom('nullification', 'flash', 'peach', 'kill', 'indulgence'), {
    minLength: 2,
    maxLength: 2,
  });
  const roles = fc.shuffledSubarray(['loyalist', 'rebel', 'renegade'], { minLength: 3 });
  const deal = fc
    .tuple(roles, hand, hand, hand)
    .map(([order, ...hands]) => hands.map((cards, seat) => ({ hand: cards, role: order[seat]! })));
  const manners = fc.array(fc.constantFrom(...MANNERS), { minLength: 4, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(deal, deal, manners, async (one, other, habits) => {
      const sent = await sentWith(one, habits);
      expect(sent.join()).toContain('"alive":[false]');
      expect(await sentWith(other, habits)).toEqual(sent);
    }),
    { seed: 1, numRuns: 12, endOnFailure: true },
  );
});
