import { definePack } from '@peachgarden/engine';
import { landlord } from './landlord.js';

/** The game `landlord`. It needs the packs of the duel and of the identity game. */
export const landlordPack = definePack({ id: 'mode-landlord', version: '1.0.0', givesWay: true, games: [landlord] });
