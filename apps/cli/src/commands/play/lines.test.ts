import { PassThrough } from 'node:stream';
import { Translator } from '@peachgarden/engine';
import { openTable } from '@peachgarden/live';
import { createRegistry } from '@peachgarden/packs';
import { expect, it } from 'vitest';
import { Output } from '../../terminal/output.js';
import { play } from './command.js';
import { Quit } from './frontend.js';
import { Lines } from './lines.js';

it('two people who type lines hand over with no hand in sight, even to one who cannot answer', async () => {
  const registry = createRegistry();
  const table = openTable(registry, { game: 'duel', seed: 4, opponents: ['human'], shared: true, pace: 'none' });
  let written = '';
  const out = new Output({ write: (text) => (written += text) }, new Translator('en', play.messages, registry.catalog));
  const keyboard = Object.assign(new PassThrough(), { isTTY: true });
  const lines = new Lines(keyboard, out, out, { seat: table.connect(), players: [] }, table.connect('public'));
  keyboard.end('\nkill seat:1\n\n');
  await expect(lines.run()).rejects.toThrow(Quit);

  const [, east = '', west = ''] = written.split(/\n{100,}/);
  const [before = '', after] = west.split('Press Enter');
  expect(east).toMatch(/Pass the screen to East[^]*Your hand/);
  expect(before).toContain('Pass the screen to West');
  expect(before.match(/[♠♥♣♦][\dAJQK]+/g)).toEqual(['♠10']);
  expect(after).toMatch(/Your hand[^]*Answer with Flash\?/);
});
