import { definePack } from '@peachgarden/engine';
import { flash } from '../../standard/basic/flash.js';
import { kill } from '../../standard/basic/kill.js';
import { peach } from '../../standard/basic/peach.js';
import { soldier } from '../../standard/generals/soldier.js';
import { Duel } from './duel.js';

/** Kill, Flash and Peach, the plain soldier, and the duel. */
export const duelPack = definePack({
  id: 'duel',
  version: '1.0.0',
  cards: [kill, flash, peach],
  players: [soldier],
  games: [Duel],
});
