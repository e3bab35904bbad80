import { definePack } from '@peachgarden/engine';
import { maneuveringCards } from '../../maneuvering/index.js';
import { generals } from '../../standard/generals/index.js';
import { standardCards } from '../../standard/index.js';
import { identity } from './identity.js';

/** The generals, the rest of the Standard and Maneuvering cards, and the full game. It needs the duel's pack. */
export const identityPack = definePack({
  id: 'identity',
  version: '1.0.0',
  cards: [...standardCards, ...maneuveringCards],
  players: generals,
  games: [identity],
  messages: {
    en: { 'set.basic.name': 'Standard', 'set.standard.name': 'Standard', 'set.maneuvering.name': 'Maneuvering' },
    'zh-CN': { 'set.basic.name': '标准版', 'set.standard.name': '标准版', 'set.maneuvering.name': '军争篇' },
  },
});
