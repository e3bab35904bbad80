import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { createRoom } from '@peachgarden/live/room';
import { describe, expect, it } from 'vitest';
import { askOf, enter, pair, scratchFolder, serve, take, until } from './testing/fixture.js';

describe('a server that stops', () => {
  it('brings a room back after kill -9, at the same ask and half-made choice, and clients return by themselves', async () => {
    const folder = scratchFolder({ 'deck.csv': 'card,suit,rank,count\nkill,spade,7,40\n' });
    const server = await serve(['--data', folder, '--deck', join(folder, 'deck.csv')]);
    const [east, west] = await pair(server.url, { game: 'duel' });
    await take([east], 'kill');
    const { id } = await askOf(east);
    await east.say('Before');
    await server.stop();
    await until(() => !east.connected);
    const picked = east.pick(id, 'seat:1');
    await server.start();
    expect(await picked).toBe(true);
    await take([west], 'pass');
    // The one Kill of this turn is spent.
    expect([(await askOf(east)).actions, west.room.chat.length]).toEqual([['pass'], 1]);

    await expect(serve(['--data', folder])).rejects.toThrow('Another server is using');
    expect(await (await fetch(`${server.url}health`)).json()).toEqual({ status: 'ok', rooms: 1, connections: 2 });
    expect(await server.stop('SIGTERM')).toBe(0);
    await server.start();
    await take([east], 'pass');
    expect(east.ended).toBeUndefined();
  });

  it('pauses with a message while its disk is full, tells nobody what it has not stored, and then goes on', async () => {
    const server = await serve(['--data', scratchFolder()], "trap '' XFSZ");
    const [x, o] = await pair(server.url);
    const { id } = await askOf(x);
    const limit = (bytes: string): unknown => execFileSync('prlimit', [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
    limit('1');
    const picked = x.pick(id, 'b2');
    expect(JSON.stringify(await until(() => o.room.trouble))).toContain('disk may be full');
    expect(o.present?.log).toEqual([]);
    await expect(createRoom(server.url, { game: 'duel' })).rejects.toThrow('disk may be full');
    limit('unlimited');
    expect(await picked).toBe(true);
    await askOf(o);
    expect(o.room.trouble).toBeUndefined();
  });

  it('limits the rooms of one address, and lets an idle one leave memory and come back', async () => {
    const server = await serve(['--data', scratchFolder(), '--rooms-per-hour', '1']);
    const [x, o] = await pair(server.url);
    const claiming = {
      method: 'POST',
      headers: { 'x-forwarded-for': '127.0.0.9' },
      body: '{"protocol":1,"setup":{"game":"duel"}}',
    };
    expect((await fetch(`${server.url}api/rooms`, claiming)).status).toBe(429);
    await take([x], 'b2');
    for (const seat of [x, o]) seat.close();
    await until(async () => (await (await fetch(`${server.url}health`)).text()).includes('"rooms":0'));
    const back = await enter(o.privateLink);
    await askOf(back);
    expect([back.present?.log.length, back.present?.away]).toEqual([1, []]);
  });
});
