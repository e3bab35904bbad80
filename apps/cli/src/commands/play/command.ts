import { mergeCatalogs } from '@peachgarden/engine';
import type { Command } from '../../frame/command.js';
import { matchFlags, starterFlag } from '../../frame/match-flags.js';
import { viewMessages } from '../../views/messages.js';
import { playMessages } from './messages.js';

/** Lets people play in the terminal. */
export const play: Command = {
  name: 'play',
  arguments: ['<game>'],
  flags: [
    { usage: '--level <level>', help: 'play.flag.level' },
    ...matchFlags,
    starterFlag,
    { usage: '--speed <speed>', help: 'play.flag.speed' },
    { usage: '--record <file>', help: 'play.flag.record', output: 'renumber' },
  ],
  json: false,
  examples: [
    'play duel --level easy',
    'play identity --set players=8 --record evening.json',
    'play tic-tac-toe --opponents human,minimax --starter loser',
    'play connect-four --opponents human,human',
  ],
  messages: mergeCatalogs(playMessages, viewMessages),
  load: () => import('./play.js'),
};
