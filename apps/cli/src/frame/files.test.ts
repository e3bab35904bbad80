import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scratchFolder } from '../testing/run-cli.js';
import { readBytes, readText } from './files.js';

describe('files', () => {
  it.each(['utf8', 'utf16le'] as const)('read the same in %s with a byte order mark', (encoding) => {
    const file = join(scratchFolder(), 'file');
    writeFileSync(file, '\ufeff杀', encoding);
    expect(readText(file)).toBe('杀');
  });

  it('are refused past the limit', () => {
    const file = join(scratchFolder(), 'file');
    writeFileSync(file, '12345');
    expect(readBytes(file, 5)).toHaveLength(5);
    expect(() => readBytes(file, 4)).toThrow('cli.error.size');
  });
});
