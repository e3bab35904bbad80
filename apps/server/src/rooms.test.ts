import { mkdtempSync, readFileSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TableView } from '@peachgarden/engine';
import { ROOM_PROTOCOL, callServer, createRoom, joinRoom, parseInvite } from '@peachgarden/live/room';
import { Client } from 'colyseus.js';
import type { Room, SeatReservation } from 'colyseus.js';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { LIMITS } from './limits.js';
import { CLI, WIN, askOf, enter, pair, take, until } from './testing/fixture.js';
import { ServerProcess } from './testing/server.js';

const data = mkdtempSync(join(tmpdir(), 'peachgarden-'));
const server = new ServerProcess(CLI, ['--data', data, '--proxies', '1']);
beforeAll(() => server.start());
afterAll(async () => {
  await server.stop();
  rmSync(data, { recursive: true });
});

const refusal = (key: string) => ({ detail: { key: `room.error.${key}` } });
const post = (path: string, body: unknown, headers = {}) =>
  fetch(server.url + path, { method: 'POST', headers, body: typeof body === 'string' ? body : JSON.stringify(body) });
const knockAt = (invite: string, token: string) => {
  const knock = { protocol: ROOM_PROTOCOL, room: parseInvite(invite).room, token, fresh: true };
  return callServer<SeatReservation>(server.url, 'join', knock);
};

describe('a room that a program made', () => {
  it('starts when its seats are taken, keeps the score over a rematch, and gives each round a seed of its own', async () => {
    const seats = await pair(server.url);
    const [x, o] = seats;
    await take(seats, WIN);
    await o.nextRound();
    await take([o, x], WIN);
    await until(() => x.present?.outcome);
    expect([x.seat, o.seat, x.present?.score.wins]).toEqual([0, 1, [1, 1]]);
    const seeds = [(await o.record(0)).seed, (await o.record(1)).seed];
    expect(seeds.join()).toMatch(/^([0-9a-f]{32}),(?!\1)[0-9a-f]{32}$/);
  });

  it('shows a latecomer the public view, and nobody the record before the end', async () => {
    const [east] = await pair(server.url, { game: 'duel' });
    const onlooker = await enter(east.invite);
    const { seats } = (await until(() => onlooker.present)).view as TableView;
    expect([onlooker.seat, seats.flatMap(({ hand }) => hand.cards)]).toEqual([undefined, []]);
    await expect(east.record()).rejects.toThrow('That round has not finished.');
  });

  it('is found by its short code, and under a sub-path', async () => {
    const { code } = await createRoom(`${server.url}games/peach`, { game: 'duel' });
    const seat = await enter(`${server.url}games/peach/#/room/${code.toLowerCase()}`);
    expect(seat.invite).toMatch(/\/games\/peach\/#\/room\/[0-9a-f]{32}$/);
    expect(await (await fetch(`${server.url}games/peach/`)).text()).toContain(`rooms="${seat.room.edition}"`);
  });

  it('leads a token or a private link back to the same ask, and displaces nobody', async () => {
    const [east, west] = await pair(server.url, { game: 'duel' });
    const { id, actions } = await askOf(east);
    const others = [await enter(east.invite, { token: east.token }), await enter(east.privateLink)];
    for (const other of others) expect([other.seat, await askOf(other)]).toMatchObject([0, { id, actions }]);
    expect([east.connected, west.room.members.length]).toEqual([true, 2]);
    await expect(joinRoom(east.invite, { token: 'f'.repeat(32) })).rejects.toMatchObject(refusal('token'));
  });

  it('gives the seat of someone who has gone to a bot, and back when they return', async () => {
    const [x, o] = await pair(server.url, { game: 'connect-four' });
    // Whoever is missing as a round is dealt has longer to come back.
    await askOf(x);
    x.close();
    await askOf(o);
    expect([o.present?.away, o.room.host]).toEqual([[0], 2]);
    const back = await enter(x.privateLink);
    await until(() => !o.present?.away.length);
    await take([o], '1');
    expect((await askOf(back)).timeLeft).toBeGreaterThan(20_000);
  });
});

describe('a lobby', () => {
  it('is its host’s to set up and start, and gives empty seats to bots', async () => {
    const [host, guest] = await pair(server.url, { game: 'duel', lobby: true });
    for (const call of [guest.start(), guest.move(1, 1), guest.remove(1), guest.configure({ game: 'duel' })])
      await expect(call).rejects.toMatchObject(refusal('host'));
    await host.configure({
      game: 'identity',
      opponents: ['human', 'human', 'eager', 'human'],
      clock: 'none',
      pace: 'none',
    });
    await host.move(guest.room.you, 2);
    await host.start();
    expect((await until(() => guest.present)).opponents).toEqual(['human', 'eager', 'human', 'strategist']);
    expect([guest.seat, guest.present?.viewer]).toEqual([2, 2]);
    await expect(host.move(1, 2)).rejects.toMatchObject(refusal('stage'));
  });

  it('voids the token of someone who is removed, and gives their seat to nobody in mid-round', async () => {
    const [host, guest] = await pair(server.url, { game: 'duel' });
    await askOf(host);
    await host.remove(guest.room.you);
    expect(await until(() => guest.ended)).toMatchObject(refusal('removed'));
    await expect(joinRoom(guest.privateLink)).rejects.toMatchObject(refusal('token'));
    expect((await enter(host.invite)).seat).toBeUndefined();
  });

  it('comes back when the series is ended, for another game', async () => {
    const seats = await pair(server.url, { lobby: true });
    const [host] = seats;
    await host.start();
    await take(seats, WIN);
    await host.endSeries();
    await host.configure({ game: 'connect-four', pace: 'none' });
    await host.start();
    await askOf(host);
    expect(host.present).toMatchObject({ game: 'connect-four', log: [], score: { wins: [0, 0] } });
  });

  it('carries chat as text, and quick phrases by their keys', async () => {
    const [x, o] = await pair(server.url);
    await x.say(' <b>hi</b>\u001b[2J ');
    await o.sayPhrase('thanks');
    expect(o.room.chat).toEqual([
      { id: 1, name: 'X', text: '<b>hi</b>\uFFFD[2J' },
      { id: 2, name: 'O', text: { key: 'room.phrase.thanks' } },
    ]);
    await expect(x.say('x'.repeat(LIMITS.chatLength + 1))).rejects.toMatchObject(refusal('message'));
    const flood = await Promise.allSettled(Array.from({ length: 20 }, () => x.say('again')));
    expect(flood.filter(({ status }) => status === 'fulfilled').length).toBeLessThan(LIMITS.chat.points);
  });
});

describe('a server refuses', () => {
  it.each([
    [{ seed: 7 }, 'seed'],
    [{ opponents: ['human', 'mcts:iterations=1000000000'] }, 'no settings'],
    [{ opponents: ['human', 'strategist:weights=/etc/passwd'] }, 'no settings'],
    [{ plugin: 'x.ts' }, 'plugin'],
    [{ opponents: ['eager'] }, 'At least one seat'],
    [{ game: 'dual' }, 'duel'],
    [{ options: { hp: -1 } }, 'hp'],
  ])('a room with %j', async (wrong, cause) => {
    await expect(createRoom(server.url, { game: 'duel', ...wrong })).rejects.toThrow(cause);
  });

  it('a body that is too long or no JSON, another protocol, and the routes of Colyseus', async () => {
    const bodies = ['x'.repeat(LIMITS.messageBytes + 1), '{', 'null', { protocol: ROOM_PROTOCOL + 1 }];
    const answers = await Promise.all(
      bodies.map(async (body) => (await post('api/join', body)).json() as Promise<unknown>),
    );
    const keys = ['message', 'message', 'message', 'protocol'].map((key) => ({
      problem: { key: `room.error.${key}` },
    }));
    expect(answers).toMatchObject(keys);
    expect((await post('matchmake/joinOrCreate/room', {})).status).toBe(405);
  });

  it('an address that guesses codes, whatever it claims to be, and no other', async () => {
    const { code } = await createRoom(server.url, { game: 'duel' });
    const knock = async (room: string, from: string): Promise<number> =>
      (
        await post(
          'api/join',
          { protocol: ROOM_PROTOCOL, room, token: 'a'.repeat(32), fresh: true },
          { 'x-forwarded-for': from },
        )
      ).status;
    for (let guess = 0; guess < LIMITS.wrongGuesses.points; guess++)
      expect(await knock('000000', `${guess}, 127.0.0.8`)).toBe(404);
    expect([await knock(code, '127.0.0.8'), await knock(code, '127.0.0.9')]).toEqual([429, 200]);
  });

  it('a name that is too long, and one member too many', async () => {
    const { invite } = await createRoom(server.url, { game: 'duel', lobby: true });
    const name = '名'.repeat(LIMITS.nameLength);
    await expect(joinRoom(invite, { name: `${name}字` })).rejects.toMatchObject(refusal('message'));
    const host = await enter(invite, { name });
    await expect(host.rename(`${name}字`)).rejects.toMatchObject(refusal('message'));
    for (let members = 1; members < LIMITS.members; members++) await knockAt(invite, `${members}`.padStart(32, 'c'));
    await expect(joinRoom(invite)).rejects.toMatchObject(refusal('full'));
    expect((await enter(host.privateLink)).room.members).toHaveLength(LIMITS.members);
  });

  it('commands that would peek or cheat, and a pick for another seat', async () => {
    const [x, o] = await pair(server.url);
    const { id } = await askOf(x);
    for (const call of [x.undo(), x.reseat(1, 'human'), x.watch('all'), x.playAs('hard', id), x.takeDevice(1)])
      await expect(call).rejects.toMatchObject(refusal('forbidden'));
    await expect(o.pause(true)).rejects.toMatchObject(refusal('host'));
    await expect(x.pick(id, 'z9')).rejects.toMatchObject({ detail: { key: 'error.illegal' } });
    expect([await o.pick(id, 'b2'), await x.pick(id, 'b2'), await x.pick(id, 'a1')]).toEqual([false, true, false]);
  });

  it('rubbish and floods, and the room goes on', async () => {
    const seats = await pair(server.url);
    const closedBy = async (send: (socket: Room) => void): Promise<number> => {
      const socket = await new Client(server.url).consumeSeatReservation(
        await knockAt(seats[0].invite, 'b'.repeat(32)),
      );
      socket.onMessage('post', () => undefined);
      send(socket);
      return new Promise((resolve) => socket.onLeave(resolve));
    };
    const many = (send: (socket: Room, index: number) => void) => (socket: Room) => {
      for (let index = 0; index < 300; index++) send(socket, index);
    };
    const rubbish = [
      '',
      '{',
      'null',
      '[]',
      '{"id":"1","command":"constructor","args":[]}',
      '{"id":"2","command":"pick","args":[{}]}',
    ];
    const codes = await Promise.all([
      closedBy(many((socket, index) => socket.send('do', rubbish[index % rubbish.length]))),
      closedBy((socket) => socket.send('do', { id: 1 })),
      closedBy((socket) => socket.connection.send(Uint8Array.of(13, 0xa2, 100, 111, 0xda, 255, 255))),
      closedBy(many((socket, index) => socket.sendBytes('__proto__', Uint8Array.of(index)))),
      closedBy(many((socket, index) => socket.connection.send(Uint8Array.of(99, index)))),
      closedBy((socket) => socket.connection.send(Uint8Array.of(13, 0xdb, 255, 255, 255, 255))),
      closedBy((socket) => socket.connection.send(Uint8Array.of(13, 0xcb))),
      closedBy((socket) => socket.send('do', 'x'.repeat(LIMITS.messageBytes))),
    ]);
    expect(codes.filter((code) => code === 1006)).toEqual([]);
    await take(seats, WIN);
    expect((await until(() => seats[1].present?.outcome)).winners).toEqual([0]);
  });
});

it('neither stores nor prints a token, and keeps its files to its own user', async () => {
  const [x] = await pair(server.url);
  const files = readdirSync(data).map((name) => join(data, name));
  const written = files.map((file) => readFileSync(file, 'latin1')).join();
  expect(written).toContain(x.room.key);
  expect(written + server.printed).not.toContain(x.token);
  expect(files.map((file) => statSync(file).mode & 0o077)).toEqual(files.map(() => 0));
});
