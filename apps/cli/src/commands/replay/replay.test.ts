import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MAX_RECORD_BYTES, createMatch, stringifyRecord } from '@peachgarden/engine';
import { createRegistry } from '@peachgarden/packs';
import { describe, expect, it } from 'vitest';
import { runCli, scratchFolder } from '../../testing/run-cli.js';

const match = createMatch(createRegistry(), { game: 'duel', opponents: ['eager'], seed: 3 });
await match.play();
const record = match.record();
const text = stringifyRecord(record);

function replay(content: string | Buffer, ...flags: string[]) {
  const file = join(scratchFolder(), 'record.json');
  writeFileSync(file, content);
  return runCli(['replay', file, ...flags]);
}

describe('replay', () => {
  it('shows the log that run showed', async () => {
    const cwd = scratchFolder();
    const played = await runCli('run duel --seed 5 --record duel.json', { cwd });
    const { code, stdout } = await runCli('replay duel.json', { cwd });
    expect(stdout.slice(0, played.stdout.length)).toBe(played.stdout);
    expect(stdout).toContain('Verified');
    expect(code).toBe(0);
  });

  it('shows a seat its own draws and not the other’s', async () => {
    const draws = async (...flags: string[]) =>
      (await replay(text, ...flags)).stdout.match(/draws .*[♠♥♣♦]/g)?.length ?? 0;
    const [all, first, second] = [await draws(), await draws('--seat', '0'), await draws('--seat', '1')];
    expect(Math.min(first, second)).toBeGreaterThan(0);
    expect(first + second).toBe(all);
  });

  it.each([
    ['a byte order mark and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['other indentation', JSON.stringify(record, undefined, '\t')],
  ])('opens a record saved with %s', async (_, content) => {
    expect(JSON.parse((await replay(content, '--json')).stdout)).toMatchObject({ verified: true });
  });

  it.each([
    ['cut short', text.slice(0, 900), 'The record is cut short.'],
    ['empty', '', 'The record is empty.'],
    ['from a newer format', stringifyRecord({ ...record, version: 99 }), 'The record has format 99'],
    ['something else', '{"name": "x"}', 'This is not a Peach Garden record.'],
  ])('refuses one that is %s, in one line', async (_, content, cause) => {
    const { code, stdout, stderr } = await replay(content);
    expect(stderr).toMatch(/^peachgarden: [^\n]+\n$/);
    expect(stderr).toContain(cause);
    expect([code, stdout]).toEqual([1, '']);
  });

  it('refuses one that is too large, or missing', async () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'big.json'), text);
    truncateSync(join(cwd, 'big.json'), MAX_RECORD_BYTES + 1);
    expect((await runCli('replay big.json', { cwd })).stderr).toBe(
      'peachgarden: big.json is too large: the limit is 64 MB.\n',
    );
    expect((await runCli('replay no.json', { cwd })).stderr).toContain('Cannot read no.json: there is no such file');
  });

  it('still shows the whole log of an edited one, and where it first differs', async () => {
    const edited = stringifyRecord({ ...record, seed: Number(record.seed) + 1 });
    const { code, stdout, stderr } = await replay(edited);
    expect(stdout).toContain('could not be reproduced');
    expect(stdout).toMatch(/ wins\.\n/);
    expect(stderr).toMatch(/^peachgarden: The record differs at (event|choice) \d+[^\n]+\n$/);
    expect(code).toBe(1);
    expect(JSON.parse((await replay(edited, '--json')).stdout)).toMatchObject({ verified: false });
  });

  it('names the pack that a record needs', async () => {
    const { stderr } = await replay(
      stringifyRecord({ ...record, game: 'go', packs: [{ id: 'stones', version: '2.0.0' }] }),
    );
    expect(stderr).toContain('It was made with stones 2.0.0.');
  });

  it.each([[[]], [['--json']]])('lets no text of a record act on the terminal (%j)', async (flags) => {
    const name = 'A\u001b[2J\u009b1m\u202eB';
    const seats = [0, 1].map(() => ({ name, opponent: name }));
    const { stdout, stderr } = await replay(
      stringifyRecord({ ...record, game: name, seats, events: [{ key: name }] }),
      ...flags,
    );
    expect(stdout).toContain('[2J');
    expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
  });
});
