import { PassThrough } from 'node:stream';
import { Translator } from '@peachgarden/engine';
import { createRegistry } from '@peachgarden/packs';
import { expect, it } from 'vitest';
import { Output } from '../../terminal/output.js';
import { play } from './command.js';
import { Lines } from './lines.js';
import { playRounds } from './rounds.js';
import { Sitting } from './sitting.js';

it('two people who type lines hand over with no hand in sight, even to one who cannot answer', async () => {
  const registry = createRegistry();
  const sitting = new Sitting(registry, { game: 'duel', seed: 4, opponents: ['human'] });
  let written = '';
  const out = new Output({ write: (text) => (written += text) }, new Translator('en', play.messages, registry.catalog));
  const keyboard = Object.assign(new PassThrough(), { isTTY: true });
  const lines = new Lines(keyboard, out, out, sitting);
  keyboard.end('\nkill seat:1\n\n');
  await playRounds(sitting, lines);

  const [, east = '', west = ''] = written.split(/\n{100,}/);
  const [before = '', after] = west.split('Press Enter');
  expect(east).toMatch(/Pass the screen to East[^]*Your hand/);
  expect(before).toContain('Pass the screen to West');
  expect(before.match(/[♠♥♣♦][\dAJQK]+/g)).toEqual(['♠10']);
  expect(after).toMatch(/Your hand[^]*Answer with Flash\?/);
});
