import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { verifyRecord } from '@peachgarden/engine';
import { createRegistry } from '@peachgarden/packs';
import Database from 'libsql';
import { expect, it } from 'vitest';
import { askOf, enter, scratchFolder, serve, take, until } from './testing/fixture.js';

// This file stands for what operators have stored. Never rewrite or remove it: add one for a new format.
const DUMP = new URL('../stored/room-1.sql', import.meta.url);
const KEY = '3db20d33fe8858638acc984d0f69f603';
const TOKENS = {
  east: '4f3e9ea247f84f7123ee398c0b994a75',
  south: '564359003e83940dbb6a671aaddbc2c5',
  west: 'def1327afe3a1c2b31f1a7adf94ae45f',
};

it('opens a room of format 1 in mid-response, with its held answer, its chat and its earlier round', async () => {
  const folder = scratchFolder();
  const database = new Database(join(folder, 'rooms.sqlite'));
  database.exec(readFileSync(DUMP, 'utf8'));
  database.close();
  const { url } = await serve(['--data', folder]);
  const back = (token: string) => enter(`${url}#/room/${KEY}/${token}`);
  const [east, south, west] = [await back(TOKENS.east), await back(TOKENS.south), await back(TOKENS.west)];

  expect([(await askOf(east)).id, (await askOf(west)).id, south.present?.ask]).toEqual([236, 251, undefined]);
  expect([east.present?.round, east.present?.log.length, east.room.chat[0]?.text]).toEqual([1, 27, '你好']);
  expect(verifyRecord(createRegistry(), await east.record(0)).verified).toBe(true);
  await take([east, west], 'pass pass');
  await until(() => [east, south, west].some(({ present }) => present?.ask));
});
