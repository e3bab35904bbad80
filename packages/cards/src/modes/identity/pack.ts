import { definePack } from '@peachgarden/engine';
import { maneuveringCards } from '../../maneuvering/index.js';
import { generals } from '../../standard/generals/index.js';
import { standardCards } from '../../standard/index.js';
import { Identity } from './identity.js';

/** The generals, the rest of the Standard and Maneuvering cards, and the full game. It needs the duel's pack. */
export const identityPack = definePack({
  id: 'identity',
  version: '1.0.0',
  cards: [...standardCards, ...maneuveringCards],
  players: generals,
  games: [Identity],
});
