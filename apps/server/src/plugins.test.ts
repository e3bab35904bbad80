import { join } from 'node:path';
import { callServer, joinRoom } from '@peachgarden/live/room';
import { expect, it } from 'vitest';
import { WIN, askOf, pair, scratchFolder, serve, take, until } from './testing/fixture.js';

const game = (id: string, apply: string, show = '[]'): string => `
export const ${id} = defineSimpleGame({
  id: '${id}', text: { en: { name: '${id}' } }, seats: ['A', 'B'], start: () => ({ moves: 0 }), actions: () => ['go', 'stop'],
  apply(state) { state.moves++; ${apply} }, winners: () => undefined, show: ({ moves }) => ${show},
});`;
const PLUGINS = `import { defineSimpleGame } from 'peachgarden';
import { defineCard } from 'peachgarden/cards';
export const spin = defineCard({
  id: 'spin', kind: 'basic', targets: 'self', picture: 'spin.svg', text: { en: { name: 'Spinning Top' } }, *effect() { for (;;); },
});
${game('thrower', "throw new Error('Boom');")}
${game('stray', "setTimeout(() => { throw new Error('Later'); });")}
${game('blind', '', '{ while (moves); return []; }')}`;

it('a plugin that throws or loops ends its own room’s game by name, and other rooms go on', async () => {
  const folder = scratchFolder({
    'plugins.ts': PLUGINS,
    'spin.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
    'deck.csv': 'card,suit,rank,count\nspin,spade,7,40\n',
  });
  const server = await serve([
    '--data',
    folder,
    '--plugin',
    join(folder, 'plugins.ts'),
    '--deck',
    join(folder, 'deck.csv'),
  ]);
  const library = JSON.stringify(await callServer(server.url, 'library'));
  expect(library).toMatch(/Spinning Top.*data:image\/svg\+xml;base64/);
  expect(library).not.toContain(folder);

  // One on each thread, so that some share theirs with a loop.
  const bystanders = [await pair(server.url), await pair(server.url), await pair(server.url), await pair(server.url)];
  for (const seats of bystanders) await take(seats, 'a1 a2');
  const culprits = [];
  for (const [id, pick] of [
    ['thrower', 'go'],
    ['stray', 'go'],
    ['duel', 'spin'],
  ] as const) {
    const [first, second] = await pair(server.url, { game: id });
    void take([first], pick).catch(() => undefined);
    culprits.push((await until(() => second.present?.outcome)).aborted?.plugin);
    expect((await second.record()).outcome?.aborted).toBeDefined();
  }
  expect(culprits).toEqual(['thrower', 'stray', 'spin']);

  const [first, second] = await pair(server.url, { game: 'blind' });
  void take([first], 'go').catch(() => undefined);
  expect(JSON.stringify(await until(() => second.room.chat[0]))).toContain('The plugin blind failed');

  for (const seats of bystanders) {
    await take(seats, WIN.slice('a1 a2 '.length));
    await until(() => seats[1].present?.outcome);
    expect(seats[1].present?.log).toHaveLength(6);
  }

  const [waiting] = await pair(server.url, { game: 'thrower' });
  await askOf(waiting);
  waiting.close();
  await server.stop();
  const bare = await serve(['--data', folder]);
  await expect(joinRoom(waiting.privateLink.replace(server.url, bare.url))).rejects.toThrow('thrower');
});
