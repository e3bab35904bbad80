import { lstatSync, readFileSync, readdirSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scratchFolder } from '../testing/run-cli.js';
import { checkWritable, readBytes, readText, writeAtomically } from './files.js';

describe('files', () => {
  it('are replaced whole, through a link, with their permissions and no draft left behind', () => {
    const folder = scratchFolder();
    const [file, link] = [join(folder, 'file'), join(folder, 'link')];
    writeFileSync(file, 'old', { mode: 0o600 });
    symlinkSync(file, link);
    const before = statSync(file).ino;
    writeAtomically(link, 'new');
    expect(readFileSync(file, 'utf8')).toBe('new');
    expect(statSync(file).ino).not.toBe(before);
    expect(statSync(file).mode & 0o777).toBe(0o600);
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
    expect(readdirSync(folder).sort()).toEqual(['file', 'link']);
  });

  it.each(['utf8', 'utf16le'] as const)('read the same in %s with a byte order mark', (encoding) => {
    const file = join(scratchFolder(), 'file');
    writeFileSync(file, '\ufeff杀', encoding);
    expect(readText(file)).toBe('杀');
  });

  it('need a name, which is checked before any work', () => {
    expect(() => checkWritable('')).toThrow('cli.error.write');
  });

  it('are refused past the limit', () => {
    const file = join(scratchFolder(), 'file');
    writeFileSync(file, '12345');
    expect(readBytes(file, 5)).toHaveLength(5);
    expect(() => readBytes(file, 4)).toThrow('cli.error.size');
  });
});
