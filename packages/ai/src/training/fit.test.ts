import { Random } from '@peachgarden/engine';
import type { Feature } from '@peachgarden/engine';
import { expect, it } from 'vitest';
import { Model } from '../learned/model.js';
import { untrained } from '../learned/weights.js';
import { Ledger, Snapshot } from './evidence.js';
import { fit } from './fit.js';

const features: Feature[] = [
  { names: [], guess: 1, spread: 0 },
  { names: ['piece', 'piece:pawn'], guess: 0.5, spread: 1 },
  { names: ['piece', 'piece:rook'], guess: 0.5, spread: 1 },
];

function position(random: Random): Snapshot {
  const snapshot = new Snapshot();
  for (const role of ['king', 'guard', 'foe']) {
    snapshot.seat(role, 1 + random.below(4));
    for (const feature of features) snapshot.add(feature, random.below(4));
  }
  return snapshot;
}

it('recovers an evaluation from its chances, with evidence merged from parts', () => {
  const blank = untrained('toy', [['guard', 'king'], ['foe']]);
  const truth = Model.of({ ...blank, terms: { 'piece:pawn': -0.3, 'piece:rook': 1.5, 'guard/king/frailty': -0.8 } });
  const random = new Random(1);
  let weights = blank;
  for (let round = 0; round < 6; round++) {
    const whole = new Ledger();
    for (let part = 0; part < 3; part++) {
      const ledger = new Ledger();
      for (let sample = 0; sample < 100; sample++) {
        const snapshot = position(random);
        ledger.learn(Model.of(weights), snapshot, [...truth.read(snapshot, false).chances], 1000);
      }
      whole.merge(ledger.evidence);
    }
    weights = { ...blank, terms: fit(whole.evidence) };
  }
  for (let sample = 0; sample < 50; sample++) {
    const snapshot = position(random);
    expect(Model.of(weights).chance(snapshot, 0, false)).toBeCloseTo(truth.chance(snapshot, 0, false), 2);
  }
});
