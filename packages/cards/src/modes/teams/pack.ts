import { definePack } from '@peachgarden/engine';
import { teams } from './teams.js';

/** The game `teams`. It needs the packs of the duel and of the identity game. */
export const teamsPack = definePack({ id: 'mode-teams', version: '1.0.0', givesWay: true, games: [teams] });
