import { definePack } from '@peachgarden/engine';
import { fireKill } from '../../basic/fire-kill.js';
import { thunderKill } from '../../basic/thunder-kill.js';
import { wine } from '../../basic/wine.js';
import { equipment } from '../../equipment/index.js';
import { generals } from '../../generals/index.js';
import { tricks } from '../../tricks/index.js';
import { Identity } from './identity.js';

/** The generals, the rest of the Standard and Maneuvering cards, and the full game. It needs the duel's pack. */
export const identityPack = definePack({
  id: 'identity',
  version: '1.0.0',
  cards: [fireKill, thunderKill, wine, ...tricks, ...equipment],
  players: generals,
  games: [Identity],
});
