import { positionPack } from '@peachgarden/cards/position';
import { Registry } from '@peachgarden/engine';
import { editions } from './edition.js';

/** The same plugins, and the game that starts from a laid-out position. */
export function withPositions(registry: Registry): Registry {
  const extended = new Registry([...registry.packs, positionPack(registry)]);
  const edition = editions.get(registry);
  if (edition) editions.set(extended, edition);
  return extended;
}
