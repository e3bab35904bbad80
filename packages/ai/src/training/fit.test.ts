import { Random } from '@peachgarden/engine';
import type { Feature, FeatureSink, Weights } from '@peachgarden/engine';
import { describe, expect, it } from 'vitest';
import { Model } from '../learned/model.js';
import { parseWeights, untrained } from '../learned/weights.js';
import { Course } from './course.js';
import { Scribe } from './evidence.js';

const piece = (name: string): Feature => ({ names: [name], guess: 0.5, spread: 1, inputs: [name] });
const [bow, arrow, shield] = [piece('bow'), piece('arrow'), piece('shield')];
const pieces = [bow, arrow, shield];
const blank = untrained('toy', [['guard', 'king'], ['foe']]);
const networked = { ...blank, network: { units: 8, inputs: {} } };

/** By seat, how many of each piece. */
function position(roles: string[], counts: number[][]) {
  return {
    counts,
    features(sink: FeatureSink) {
      roles.forEach((role, seat) => {
        sink.seat(role, 2);
        pieces.forEach((feature, at) => sink.add(feature, counts[seat]![at]!));
      });
    },
  };
}

function dealt(roles: string[], random: Random) {
  const counts = roles.map(() => pieces.map(() => random.below(2)));
  return position(roles, counts);
}

type Truth = (at: ReturnType<typeof position>) => number;

/** Weights fitted to games of one position each, which the first seat's side wins with a true chance. */
function fitted(start: Weights, roles: string[], truth: Truth, games = 12_000): Weights {
  const batch = 25;
  const course = new Course(start, games, 1);
  const random = new Random(1);
  for (let played = 0; played < games; played += batch) {
    const scribe = new Scribe();
    for (let game = 0; game < batch; game++) {
      const at = dealt(roles, random);
      scribe.note(at, false);
      scribe.end(roles.map((role) => (role === 'foe' ? 1 - truth(at) : truth(at))));
    }
    course.add(structuredClone({ entries: scribe.entries, games: scribe.games }));
  }
  return parseWeights(JSON.stringify(course.weights));
}

function worstError(weights: Weights, roles: string[], truth: Truth): number {
  const random = new Random(2);
  const errors = Array.from({ length: 100 }, () => dealt(roles, random)).map(
    (at) => Model.of(weights).chance(at, 0, false) - truth(at),
  );
  return Math.max(...errors.map(Math.abs));
}

describe('a fit', () => {
  it('recovers an evaluation from its chances', () => {
    const roles = ['king', 'guard', 'foe'];
    const model = Model.of({ ...blank, terms: { bow: -0.3, shield: 1.5, 'guard/king/frailty': -0.8 } });
    const truth: Truth = (at) => model.chance(at, 0, false);
    expect(worstError(fitted(blank, roles, truth, 24_000), roles, truth)).toBeLessThan(0.005);
  });

  const roles = ['king', 'foe'];
  // An arrow is worth more with a bow, and less against a shield.
  const shot = ([bows, arrows]: number[], [, , shields]: number[]) => arrows! * (1 + bows! - shields!);
  const truth: Truth = ({ counts: [own, other] }) => 1 / (1 + Math.exp(shot(other!, own!) - shot(own!, other!)));

  it('learns what pieces are worth together only with a network', () => {
    expect(worstError(fitted(blank, roles, truth), roles, truth)).toBeGreaterThan(0.15);
    expect(worstError(fitted(networked, roles, truth, 48_000), roles, truth)).toBeLessThan(0.04);
  });
});

it('gives a feature’s margin as the rise in a seat’s lead in strength', () => {
  const random = new Random(4);
  const line = () => Array.from({ length: 16 }, () => random.below(200) - 100).join(' ');
  const model = Model.of({ ...blank, network: { units: 8, inputs: { bow: line(), arrow: line(), shield: line() } } });
  const lead = (bows: number) => {
    const counts = [[bows, 1, 0], [1, 0, 1], [0, 1, 1]]; // prettier-ignore
    const { strengths } = model.read(position(['foe', 'king', 'guard'], counts), false);
    return strengths[0]! - strengths[1]! - strengths[2]!;
  };
  const rise = (lead(1.0001) - lead(1)) / 0.0001;
  expect(Math.abs(rise - bow.guess)).toBeGreaterThan(0.05);
  expect(model.margins(0)(bow)).toBeCloseTo(rise, 3);
});
