import { InputError } from '@peachgarden/engine';
import { defineMode } from '@peachgarden/kingdoms';
import { identityMode } from './mode.js';
import { MAX_PLAYERS, MIN_PLAYERS, ROLES } from './roles.js';
import { identityMessages, identityText } from './text.js';
import weights from './weights.json' with { type: 'json' };

const DEFAULT_PLAYERS = 5;

/** Two seats come up most, because their games are short and show a card's worth most plainly. */
const TRAINING_TABLES = [
  ...[2, 5, 2, 3, 2, 8, 2, 4, 2, 5, 2, 6, 2, 2, 5].map((players) => ({ players })),
  ...[2, 3, 2, 2, 5, 2, 2, 2].map((players) => ({ players, sets: 'all', maneuvering: true })),
  // A general with no skills stands for one whose skills training never saw.
  { players: 2, generals: ['soldier'] },
  { players: 4, generals: ['soldier', 'soldier'] },
];

/** The full game: hidden roles, generals, and the Standard deck with any card that names no set. */
export const identity = defineMode({
  id: 'identity',
  text: identityText,
  messages: identityMessages,
  picksStarter: true,
  rival: 'strategist',
  weights,
  training: { games: 90_000, options: TRAINING_TABLES, units: 24 },
  options: {
    players: {
      type: 'integer',
      min: MIN_PLAYERS,
      max: MAX_PLAYERS,
      text: { en: 'Players: 5, or as many as are named', 'zh-CN': '人数：默认为 5，或所列对手的个数' },
    },
    roles: {
      type: 'list',
      max: MAX_PLAYERS,
      perSeat: true,
      choices: ROLES,
      of: 'role',
      text: { en: 'Each seat’s role', 'zh-CN': '各座位的身份' },
    },
  },
  seats({ options, seats }) {
    const players = options.players ?? seats ?? DEFAULT_PLAYERS;
    if (players >= MIN_PLAYERS && players <= MAX_PLAYERS) return players;
    throw new InputError('error.identity.players', { players, min: MIN_PLAYERS, max: MAX_PLAYERS }, identityMessages);
  },
  rules: ({ roles }, players) => identityMode(roles, players),
});
