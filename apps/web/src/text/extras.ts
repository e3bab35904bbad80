import { addText } from './words.js';

/** The text of a game's sheets and of the coach's card. */
export const extras = {
  'score.final': ['Final score', '最终比分'],
  'score.keep-playing': ['Keep playing', '继续玩'],
  'score.leave': ['End the series', '结束系列赛'],
  'download.round': ['Download round {number}', '下载第 {number} 局'],
  'about.text': [
    'Peach Garden is an open engine for turn-based games. Its opponents know only what their seat knows, and every match can be replayed from its record.',
    '桃园是一个开放的回合制游戏引擎。电脑对手只知道自己座位该知道的事，每一局都能凭记录重放。',
  ],
  'about.seed': ['This series is dealt from the seed {seed}.', '本系列赛的种子是 {seed}。'],
  'hint.title': ['The coach suggests', '军师建议'],
  'hint.thinking': ['The coach is thinking…', '军师思考中…'],
  'hint.move': ['Play {move}', '下在 {move}'],
  'hint.chance': ['{percent}% to win', '胜算 {percent}%'],
  'hint.win': ['Wins with best play', '走对必胜'],
  'hint.draw': ['Ties with best play', '双方走对则平局'],
  'hint.loss': ['Loses against best play', '对方走对则必败'],
  'hint.sides': ['Probable sides', '身份推测'],
  'hint.side': ['{name}: {role} ({percent}%)', '{name}：{role}（{percent}%）'],
} as const;

addText(extras);
