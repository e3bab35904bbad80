import type { Command } from '../../frame/command.js';
import { matchFlag } from '../../frame/match-flags.js';

/** Prints a game's deck for a spreadsheet. */
export const deck: Command = {
  name: 'deck',
  arguments: ['<game>'],
  flags: [matchFlag.set, matchFlag.deck],
  examples: ['deck duel > deck.csv', 'deck duel --plugin ambush.ts', 'deck duel --deck deck.csv --json'],
  messages: {
    en: { 'deck.summary': 'print a game’s deck as CSV, to edit and give back with --deck' },
    'zh-CN': { 'deck.summary': '以 CSV 输出游戏的牌堆，修改后可用 --deck 载入' },
  },
  load: () => import('./deck.js'),
};
