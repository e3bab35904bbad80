import { definePack } from '@peachgarden/engine';
import { fireKill } from '../../maneuvering/fire-kill.js';
import { thunderKill } from '../../maneuvering/thunder-kill.js';
import { wine } from '../../maneuvering/wine.js';
import { equipment } from '../../standard/equipment/index.js';
import { generals } from '../../standard/generals/index.js';
import { tricks } from '../../standard/tricks/index.js';
import { Identity } from './identity.js';

/** The generals, the rest of the Standard and Maneuvering cards, and the full game. It needs the duel's pack. */
export const identityPack = definePack({
  id: 'identity',
  version: '1.0.0',
  cards: [fireKill, thunderKill, wine, ...tricks, ...equipment],
  players: generals,
  games: [Identity],
});
