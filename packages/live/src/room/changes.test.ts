import fc from 'fast-check';
import { expect, it } from 'vitest';
import { applyChanges, changeWriter } from './changes.js';
import type { Changes } from './changes.js';

const { data } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(undefined, null, 0, 1, '', 'a', false),
    fc.array(tie('value'), { maxLength: 3 }),
    tie('data'),
  ),
  data: fc.dictionary(fc.constantFrom('a', 'b', '0', 'length'), tie('value'), { noNullPrototype: true }),
}));

it('leads from each value to the next, as JSON would carry it, and leaves the earlier ones alone', () => {
  const property = fc.property(fc.array(data), (values) => {
    const write = changeWriter();
    let last: unknown;
    const received = values.map((value) => (last = applyChanges(last, JSON.parse(write(value)) as Changes)));
    expect(received).toStrictEqual(JSON.parse(JSON.stringify(values)));
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

it('sends only what is new, also of an object that was changed in place', () => {
  const write = changeWriter();
  const view = { discards: ['kill'], seats: [{ hp: 4 }, { hp: 3 }] };
  write(view);
  view.discards.push('flash');
  expect([write(view), write(view)]).toEqual(['{"discards":{"1":["flash"],"length":[2]}}', '{}']);
});
