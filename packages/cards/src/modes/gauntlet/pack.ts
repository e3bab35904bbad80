import { definePack } from '@peachgarden/engine';
import { gauntlet } from './gauntlet.js';

/** The game `gauntlet`. It needs the packs of the duel and of the identity game. */
export const gauntletPack = definePack({ id: 'mode-gauntlet', version: '1.0.0', givesWay: true, games: [gauntlet] });
