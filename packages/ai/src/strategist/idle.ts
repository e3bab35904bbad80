import type { Feature, Position } from '@peachgarden/engine';
import type { Model } from '../learned/model.js';

/** Losing a card that was to be discarded anyway makes a seat no stronger than this. Shedding a real burden does. */
const RELIEF = 0.3;

function holdings(position: Position, seat: number): Map<Feature, number> {
  const held = new Map<Feature, number>();
  let current = -1;
  position.features?.(
    {
      seat: () => void current++,
      add: (feature, amount) => void (current === seat && held.set(feature, (held.get(feature) ?? 0) + amount)),
    },
    true,
  );
  return held;
}

/** Whether a play gained its seat nothing that lasts and touched nobody else, so that it only burned a card. */
export function isIdle(model: Model, seat: number, before: Position, after: Position): boolean {
  const strengths = [...model.read(before, true).strengths];
  const { strengths: now, sideOf } = model.read(after, true);
  const gains = sideOf.map((_, other) => (now[other] as number) - (strengths[other] as number));
  if (gains.some((gain, other) => (other === seat ? gain > RELIEF : gain !== 0))) return false;
  const held = holdings(before, seat);
  return [...holdings(after, seat)].every(([feature, amount]) => amount <= (held.get(feature) ?? 0));
}
