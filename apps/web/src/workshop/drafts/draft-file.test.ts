import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { deflate } from '../gzip.js';
import { Desk } from './desk.js';
import { MAX_BYTES, fromFile, readDraft, toFile } from './draft-file.js';
import type { Draft } from './draft-file.js';
import { fromLink, toLink } from './link.js';

const stored = (name: string): string => readFileSync(new URL(`stored/${name}`, import.meta.url), 'utf8');
const refused = (reason: string) => ({ detail: { key: `web.workshop.refused.${reason}` } });
const file = stored('draft-1.txt');
const draft = fromFile(file);

describe('a draft’s file', () => {
  it('opens whole in version 1, from a file and from a link', async () => {
    expect(draft).toMatchObject({
      name: 'veteran',
      pictures: { 'veteran.gif': 'data:image/gif;base64,R0lGODlhAQABAAAAACw=' },
      position: { seats: [{ general: 'veteran', hp: 2, hand: 'kill♠7' }, { equipment: 'crossbow' }], pile: 'peach' },
    });
    expect(draft.code).toMatch(/^import [^]*picture: '\.\/veteran\.gif',[^]*老兵[^]*\}\);\n$/);
    expect(draft.tests).toMatch(/^import [^]*\n\ntest\('keeps[^]*\}\);\n$/);
    expect(await fromLink(`${stored('link-1.txt').trim()}).`)).toEqual(draft);
  });

  it('gives back any code and tests, and no line of the tests ever runs', () => {
    const pieces = ['\n', ' ', 'x', '♠', '//| ', '// peachgarden-draft 1 {}', "'./a.jpg'", '$&', '*/'];
    const text = fc.array(fc.constantFrom(...pieces)).map((parts) => parts.join(''));
    const roundTrip = (code: string, tests: string): void => {
      const pictures = code.includes('a.jpg') ? { 'a.jpg': 'data:image/jpeg;base64,AA==' } : {};
      const given = { name: 'a', code, tests, pictures } as Draft;
      expect(fromFile(toFile(given))).toEqual(given);
    };
    fc.assert(fc.property(text, text, roundTrip), { seed: 1 });
    const position = { seats: [{ hand: '\u2028run()' }, {}] };
    const lines = toFile({ ...draft, code: '', tests: 'a\u2028b\rc', position }).split(/[\n\r\u2028]/);
    expect(lines.filter((line) => line && !line.startsWith('//'))).toEqual([]);
  });

  it.each([
    ['Windows’ line ends and a byte order mark', `\uFEFF${file.replaceAll('\n', '\r\n')}`],
    ['blank lines at its end', `${file}\n\n`],
    ['no last line end', file.trimEnd()],
    ['the quotes that a formatter prefers', file.replace(/'(data:.*?)'/, '\n    "$1"')],
  ])('is the same with %s', async (_, text) => {
    expect(await readDraft(new Blob([text]))).toEqual(draft);
  });

  it('keeps code that was typed after the tests, and takes a plain plugin', () => {
    expect(fromFile(`${file}export const more = 1;\n`).code).toBe(`${draft.code}\nexport const more = 1;\n`);
    expect(fromFile('export {};\n', 'Fire Trap (2).ts')).toEqual({
      name: 'fire-trap-2',
      code: 'export {};\n',
      tests: '',
      pictures: {},
    });
  });

  it.each([
    ['empty', ' \n'],
    ['size', 'x'.repeat(MAX_BYTES + 1)],
    ['newer', file.replace('draft 1', 'draft 2')],
    ['damaged', file.replace('"veteran"', '"../x"')],
    ['encoding', Buffer.from(file, 'utf16le')],
    ['encoding', Uint8Array.of(0xc0, 0xcf)],
  ])('is refused as %s', async (reason, content) => {
    await expect(readDraft(new Blob([content]))).rejects.toMatchObject(refused(reason));
  });

  it('is refused in a link that is cut short, later, or swells', async () => {
    const link = await toLink(draft);
    const bomb = Buffer.from(await deflate(' '.repeat(4 * MAX_BYTES))).toString('base64url');
    expect(await fromLink(link)).toEqual(draft);
    for (const bad of [link.slice(0, -9), 'x']) await expect(fromLink(bad)).rejects.toMatchObject(refused('link'));
    await expect(fromLink(`2${link.slice(1)}`)).rejects.toMatchObject(refused('newer'));
    await expect(fromLink(`1.${bomb}`)).rejects.toMatchObject(refused('size'));
  });
});

describe('the drafts on a device', () => {
  function deskOver(items: Record<string, string>, full = false): Desk {
    const storage = {
      getItem: (key: string) => items[key] ?? null,
      setItem(key: string, value: string) {
        if (full) throw new Error('full');
        items[key] = value;
      },
      removeItem: (key: string) => delete items[key],
    };
    vi.stubGlobal('localStorage', Object.setPrototypeOf(items, storage));
    return new Desk(() => undefined);
  }

  it('never replace one another, and follow another tab', () => {
    const items = { 'peachgarden.draft.veteran': file };
    const [desk, other] = [deskOver(items), deskOver(items)];
    desk.add(draft);
    expect(desk.labels).toEqual(['veteran']);
    desk.add({ ...draft, code: 'second' });
    other.open();
    other.edit({ code: 'edited there' });
    desk.follow({ key: 'peachgarden.draft.veteran (2)', newValue: '' } as StorageEvent);
    expect([desk.labels, desk.draft?.code]).toEqual([['veteran', 'veteran (2)'], 'edited there']);
    desk.remove();
    expect([desk.draft, desk.deleted?.code]).toEqual([draft, 'edited there']);
  });

  it('say when one is not kept, and leave one of a later version alone', () => {
    const full = deskOver({}, true);
    full.add(draft);
    expect([full.draft, full.problem]).toEqual([draft, { key: 'web.workshop.error.storage' }]);
    const later = file.replace('draft 1', 'draft 2');
    const items = { 'peachgarden.draft.veteran': later };
    const desk = deskOver(items);
    desk.open();
    expect(desk.problem).toMatchObject(refused('newer').detail);
    desk.add(draft);
    expect([desk.label, items['peachgarden.draft.veteran']]).toEqual(['veteran (2)', later]);
  });
});
