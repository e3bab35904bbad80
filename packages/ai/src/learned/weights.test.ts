import { readFileSync } from 'node:fs';
import { InputError } from '@peachgarden/engine';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseWeights, untrained } from './weights.js';

const network = { units: 2, inputs: { pawn: '1 -2 30 0' } };
const weights = { ...untrained('chess', [['white'], ['black']]), terms: { pawn: 0.5 }, network };
const text = JSON.stringify(weights, undefined, 2);
const edited = (change: object): string => JSON.stringify({ ...weights, ...change });

describe('a weights file', () => {
  it('of format 1 still opens', () => {
    const stored = parseWeights(readFileSync(new URL('weights-v1.json', import.meta.url), 'utf8'), 'duel');
    expect(stored.terms['hand:flash']).toBe(0.1905);
  });

  it('reads the same after an editor has added a byte order mark and CRLF', () => {
    expect(parseWeights(`\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`, 'chess')).toEqual(weights);
  });

  it.each([
    ['', 'not valid JSON'],
    ['[]', 'not a weights file'],
    [edited({ format: 'peachgarden-record' }), 'not a weights file'],
    [edited({ version: 3 }), 'has format 3'],
    [edited({ game: 'go' }), 'trained for go, not for chess'],
    [edited({ game: '' }), '"game"'],
    [edited({ game: ' chess ' }), '"game"'],
    [edited({ sides: [['white'], ['white']] }), '"sides"'],
    [edited({ terms: { pawn: '0.5' } }), '"terms.pawn"'],
    [text.replace('0.5', '1e999'), '"terms.pawn"'],
    [edited({ terms: null }), '"terms"'],
    [edited({ network: null }), '"network"'],
    [edited({ network: { units: 3, inputs: {} } }), '"network.units"'],
    [edited({ network: { units: 2, inputs: { pawn: '1 2 3' } } }), '"network.inputs.pawn"'],
    [edited({ network: { units: 2, inputs: { pawn: '1 2 3 x' } } }), '"network.inputs.pawn"'],
  ])('is refused with its cause: %#', (damaged, cause) => {
    expect(() => parseWeights(damaged, 'chess')).toThrow(cause);
  });

  it('is refused wherever it is cut short', () => {
    const refused = (end: number): void => {
      expect(() => parseWeights(text.slice(0, end), 'chess')).toThrow(InputError);
    };
    fc.assert(fc.property(fc.nat(text.length - 1), refused), { seed: 1 });
  });
});
