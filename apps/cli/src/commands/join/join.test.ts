import { Translator, engineMessages } from '@peachgarden/engine';
import { createRoom, joinRoom, roomMessages } from '@peachgarden/live/room';
import type { RoomSeat } from '@peachgarden/live/room';
import { createRegistry } from '@peachgarden/packs';
import { ServerProcess } from '@peachgarden/server/testing';
import { expect, it, onTestFinished, vi } from 'vitest';
import { Output } from '../../terminal/output.js';
import { FakeTerminal } from '../../testing/fake-terminal.js';
import { BIN, runCli, runJson, scratchFolder, startCli } from '../../testing/run-cli.js';
import { play } from '../play/command.js';
import { Quit } from '../play/frontend.js';
import { RoomDevice } from './device.js';
import { Guest } from './guest.js';
import { joinMessages } from './messages.js';
import { RoomScreen } from './screen.js';

const PATIENT = { timeout: 30_000, interval: 10 };
const registry = createRegistry();

/** Someone who types lines at the command. */
function typist(words: readonly string[], cwd?: string) {
  const { child, ended } = startCli(['join', ...words], { cwd });
  let unread = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text: string) => (unread += text));
  const sees = async (text: string): Promise<void> => {
    await expect.poll(() => unread, PATIENT).toContain(text);
    unread = unread.slice(unread.indexOf(text) + text.length);
  };
  return { ended, sees, types: (line: string) => child.stdin.write(`${line}\n`) };
}

/** Someone at a whole screen. */
function atScreen(far: RoomSeat) {
  const terminal = new FakeTerminal();
  const catalogs = [engineMessages, registry.catalog, roomMessages, play.messages, joinMessages];
  const [out, guest] = [new Output(terminal.display, new Translator('en', ...catalogs)), new Guest(far)];
  const screen = new RoomScreen(new RoomDevice(terminal.keyboard, terminal.display, out, guest), out, guest, []);
  const running = screen.run().catch((reason: unknown) => reason);
  onTestFinished(async () => {
    screen.interrupt(new Quit());
    expect(await running).toBeInstanceOf(Quit);
  });
  return {
    terminal,
    sees: (text: string) => expect.poll(() => terminal.screen, PATIENT).toContain(text),
    presses: (...keys: string[]) => keys.forEach((key) => terminal.press(key)),
  };
}

it('plays in a server’s room, by lines and on a screen', async () => {
  const cwd = scratchFolder();
  const server = await new ServerProcess(BIN, ['--data', cwd]).start();
  onTestFinished(async () => void (await server.stop()));
  const clock = { play: 600, respond: 300 };
  const { invite } = await createRoom(server.url, { game: 'tic-tac-toe', starter: 'first', clock, lobby: true });

  // The lobby, and chat that stays text.
  let ada = typist([invite, '--name', 'Ada']);
  await ada.sees('0 Ada (you, host), 1 free');
  const far = await joinRoom(invite, { name: '{name} Lin' });
  const lin = atScreen(far);
  await lin.sees('600 s to play, 300 s to respond');
  await far.say('\u001b[2J{text}\u202e hi');
  await ada.sees('{name} Lin: ');
  lin.presses('t', 'down', 'enter');
  await ada.sees('{name} Lin: Hello, everyone!');
  ada.types('say 你好');
  await lin.sees('Ada: 你好');
  const onlooker = runCli(['join', invite, '--watch', '--name', 'Eve', '--lang', 'zh-CN']);
  await lin.sees('Looking on: Eve');

  // The clock, leaving, and coming back by the private link.
  ada.types('start');
  await ada.sees('Your move: ');
  await lin.sees('Waiting for Ada: ');
  ada.types('a1');
  await lin.sees('Your move: ');
  ada.types('quit');
  const { code, stdout, stderr } = await ada.ended;
  expect([code, stdout.includes('\u001b'), stdout.includes('\u202e')]).toEqual([0, false, false]);
  expect(stdout).toMatch(/Lin: .*\{text\}.* hi/);
  ada = typist([/To come back: peachgarden join '(.*)'/.exec(stderr)?.[1] ?? ''], cwd);
  await ada.sees('0 Ada (you');

  // A lost connection, the end, and the record.
  await server.stop();
  await Promise.all([ada.sees('Reconnecting'), lin.sees('Reconnecting')]);
  await server.start();
  await ada.sees('Connected again.');
  for (const [answer, move] of [
    ['a2', 'b1'],
    ['b2', 'c1'],
  ] as const) {
    await lin.sees('Your move: ');
    lin.presses(...answer, 'enter');
    await ada.sees('Your move: ');
    ada.types(move);
    await vi.waitUntil(() => far.present?.log.some((line) => JSON.stringify(line).includes(move)), PATIENT);
  }
  await lin.sees('Save the record');
  await ada.sees('Type next');
  ada.types('save won.json');
  await ada.sees('Saved won.json.');
  expect(await runJson('replay won.json', { cwd })).toMatchObject({ verified: true, outcome: { winners: [0] } });
  expect(await onlooker).toMatchObject({ code: 0, stdout: expect.stringContaining('c1') as string });
  expect(lin.terminal.written).not.toContain('\u001b[2J{text}');

  // Any key holds a brief window open.
  const duel = await createRoom(server.url, { game: 'duel', options: { hp: 50 }, pace: 'fast', clock });
  const seats = [await joinRoom(duel.invite), await joinRoom(duel.invite)] as const;
  onTestFinished(() => seats.forEach((seat) => seat.close()));
  const target = atScreen(seats[1]);
  for (const seat of seats) {
    seat.listen(({ ask }) => {
      const last = seat === seats[0] ? (ask?.actions[0] ?? '') : (ask?.actions.at(-1) ?? '');
      if (ask && !ask.brief && !(seat === seats[1] && held)) void seat.pick(ask.id, last);
    });
  }
  let held = false;
  await target.sees('Any key gives you the full clock.');
  held = true;
  target.presses('left');
  await expect.poll(() => target.terminal.screen, PATIENT).toMatch(/Your move: (300|2\d\d) s/);

  const refused = await Promise.all([runCli(['join', invite, '--token', 'a'.repeat(32)]), runCli('join KEY')]);
  expect(refused).toMatchObject([
    { code: 1, stderr: expect.stringContaining('That token is not for this room') as string },
    { code: 2, stderr: expect.stringContaining('That is not an invite') as string },
  ]);
});
