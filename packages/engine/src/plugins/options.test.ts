import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../errors.js';
import { refusal } from '../testing/expect.fixture.js';
import { parseAssignments, parseOptions } from './options.js';
import type { OptionSpecs } from './options.js';

const text = { en: '' };
const specs = {
  hp: { type: 'integer', min: 1, max: 99, text },
  rate: { type: 'number', min: 0, max: 1, default: 0.5, text },
  rescue: { type: 'boolean', default: false, text },
  style: { type: 'text', choices: ['calm', 'wild'], default: 'calm', text },
  names: { type: 'list', max: 3, perSeat: true, text },
  ban: { type: 'list', max: 2, choices: ['liu-bei', 'guan-yu'], text },
  weights: { type: 'file', text },
} satisfies OptionSpecs;

describe('parseOptions', () => {
  it('fills in defaults, and leaves an option without one unset', () => {
    expect(parseOptions(specs)).toEqual({ rate: 0.5, rescue: false, style: 'calm', names: [], ban: [] });
  });

  it('reads text as it reads typed values, in any letter case', () => {
    const typed = parseOptions(specs, { hp: 6, rate: 0.25, rescue: true, style: 'wild', ban: ['liu-bei', 'guan-yu'] });
    expect(
      parseOptions(specs, { HP: ' 6 ', Rate: '.25', rescue: 'Yes', style: 'WILD', ban: 'Liu-Bei， guan-yu,' }),
    ).toEqual(typed);
  });

  it('keeps an empty entry where it stands for a seat', () => {
    expect(parseOptions(specs, { names: ',Bo,,' }).names).toEqual(['', 'Bo']);
  });

  it('reads a file only through the host', () => {
    expect(parseOptions(specs, { weights: 'a.json' }, (path) => `<${path}>`).weights).toBe('<a.json>');
    expect(refusal(() => parseOptions(specs, { weights: 'a.json' })).detail.key).toBe('error.option.file');
  });

  it.each([
    [{ hp: 0 }, 'The option hp must be a whole number from 1 to 99, not "0".'],
    [{ hp: '4.5' }, 'The option hp must be a whole number from 1 to 99, not "4.5".'],
    [{ hp: NaN }, 'The option hp must be a whole number from 1 to 99, not "NaN".'],
    [{ hp: 4n }, 'The option hp must be a whole number from 1 to 99, not "4n".'],
    [{ rate: '' }, 'The option rate must be a number from 0 to 1, not "".'],
    [{ rescue: 'maybe' }, 'The option rescue must be true or false, not "maybe".'],
    [{ style: 'wilt' }, 'Unknown value "wilt". Did you mean "wild"?'],
    [{ names: 'a,b,c,d' }, 'The option names takes at most 3 entries.'],
    [{ names: 'x'.repeat(41) }, 'The option names must be text of at most 40 characters.'],
    [{ rescu: true }, 'Unknown option "rescu". Did you mean "rescue"?'],
  ])('names what is wrong with %o', (given, message) => {
    expect(refusal(() => parseOptions(specs, given)).message).toBe(message);
  });

  it('either refuses a value or gives one that it accepts unchanged', () => {
    const name = fc.constantFrom('hp', 'rate', 'rescue', 'style', 'names', 'ban');
    const value = fc.oneof(
      fc.anything({ withBigInt: true }),
      fc.nat(120).map(String),
      fc.constantFrom('on', 'wild', 'guan-yu'),
    );
    const property = fc.property(name, value, (option, given) => {
      let parsed;
      try {
        parsed = parseOptions(specs, { [option]: given });
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        return;
      }
      expect(parseOptions(specs, parsed)).toEqual(parsed);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

describe('parseAssignments', () => {
  it('splits at the first equals sign, and lets a later setting win', () => {
    expect(parseAssignments(['a=1', ' b =x=y', 'a=2', 'c='])).toEqual({ a: '2', b: 'x=y', c: '' });
  });

  it('lets a later setting win whatever its letter case', () => {
    expect(parseOptions(specs, parseAssignments(['hp=1', 'HP=2', 'hp=3'])).hp).toBe(3);
  });

  it.each(['hp', '=4', ''])('refuses %j', (setting) => {
    expect(refusal(() => parseAssignments([setting])).detail.key).toBe('error.setting');
  });

  it('treats __proto__ as just another unknown name', () => {
    expect(refusal(() => parseOptions(specs, parseAssignments(['__proto__=1']))).message).toContain('"__proto__"');
  });
});
