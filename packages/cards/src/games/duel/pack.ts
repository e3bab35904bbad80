import { definePack } from '@peachgarden/engine';
import { flash } from '../../basic/flash.js';
import { kill } from '../../basic/kill.js';
import { peach } from '../../basic/peach.js';
import { soldier } from '../../generals/soldier.js';
import { Duel } from './duel.js';

/** Kill, Flash and Peach, the plain soldier, and the duel. */
export const duelPack = definePack({
  id: 'duel',
  version: '1.0.0',
  cards: [kill, flash, peach],
  players: [soldier],
  games: [Duel],
});
