import { stripVTControlCharacters as plain } from 'node:util';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { clip, pad, widthOf, wrap } from './layout.js';

const red = (text: string) => `\u001b[31m${text}\u001b[39m`;
const pieces = fc.constantFrom(
  'Kill',
  ' ',
  '♠7',
  '关羽',
  '，',
  '【杀】',
  'incomprehensibilities',
  red('Peach ♥3'),
  '。”',
  '😀',
);
const texts = fc.array(pieces, { maxLength: 30 }).map((parts) => parts.join(''));
const widths = fc.integer({ min: 4, max: 40 });

describe('layout', () => {
  it('counts a Chinese character as two columns and colour as none', () => {
    expect(pad(red('关羽'), 6, 'right')).toBe(`  ${red('关羽')}`);
  });

  it('breaks English between words, and Chinese anywhere but before punctuation', () => {
    expect(wrap('The target plays a Flash.', 12)).toEqual(['The target', 'plays a', 'Flash.']);
    expect(wrap(`A ${red('Peach')}, too`, 7).map(plain)).toEqual(['A', 'Peach,', 'too']);
    expect(wrap('目标打出闪，否则受伤。', 10)).toEqual(['目标打出', '闪，否则受', '伤。']);
  });

  it('never wraps to a line that is too wide, and loses only spaces', () => {
    const property = fc.property(texts, widths, (text, width) => {
      const lines = wrap(text, width);
      for (const line of lines) expect(widthOf(line)).toBeLessThanOrEqual(width);
      expect(plain(lines.join('')).replaceAll(' ', '')).toBe(plain(text).replaceAll(' ', ''));
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('clips to a start of the text that fits', () => {
    const property = fc.property(texts, widths, (text, width) => {
      const clipped = clip(text, width);
      expect(widthOf(clipped)).toBeLessThanOrEqual(width);
      expect(plain(text).startsWith(plain(clipped).replace(/…$/, ''))).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
