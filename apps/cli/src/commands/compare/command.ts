import type { Command } from '../../frame/command.js';
import { measureFlags } from '../../jobs/flags.js';

/** Tests whether one opponent is better than another. */
export const compare: Command = {
  name: 'compare',
  arguments: ['<game>'],
  flags: [
    ...measureFlags('compare'),
    ...['elo0', 'elo1', 'alpha', 'beta'].map((name) => ({ usage: `--${name} <number>`, help: `compare.flag.${name}` })),
  ],
  examples: [
    'compare duel --opponents minimax,eager',
    'compare connect-four --opponents mcts:iterations=2000,mcts:iterations=1000 --elo1 30',
    'compare duel --plugin mine.ts --opponents mine,eager --json',
  ],
  messages: {
    en: {
      'compare.summary': 'test whether a new opponent is better than an old one, stopping as soon as it is clear',
      'compare.flag.opponents': 'the new opponent, then the old one',
      'compare.flag.games': 'the most games to play before saying "undecided" (default: 40000)',
      'compare.flag.elo0': 'a gain of this many Elo or fewer counts as not better (default: 0)',
      'compare.flag.elo1': 'a gain of this many Elo or more counts as better (default: 10)',
      'compare.flag.alpha': 'the chance of wrongly saying "better" (default: 0.05)',
      'compare.flag.beta': 'the chance of wrongly saying "not better" (default: 0.05)',
      'compare.better': 'Better: {fresh} is stronger than {old}.',
      'compare.not-better': 'Not better: {fresh} does not gain {elo1} Elo on {old}.',
      'compare.undecided':
        'Undecided: {games} games could not tell whether {fresh} is better than {old}. Raise --games.',
      'compare.identical': 'Every deal came out even: the two may be playing identically.',
      'compare.games': 'Games',
      'compare.games.value': '{games}: {wins} wins, {draws} draws, {losses} losses',
      'compare.score': 'Score',
      'compare.score.value': '{value} (95% interval {interval})',
      'compare.elo': 'Elo',
      'compare.elo.value': '{value} (95% interval {interval})',
      'compare.llr': 'Evidence',
      'compare.llr.value': 'log-likelihood ratio {value}; the test stops at {lower} or {upper}',
      'compare.method':
        '{game} at {seats} seats, seed {seed}. Elo {elo0} against {elo1}, with error rates of {alpha} and {beta}.',
    },
    'zh-CN': {
      'compare.summary': '检验新对手是否强于旧对手，一有结论即停止',
      'compare.flag.opponents': '先写新对手，再写旧对手',
      'compare.flag.games': '最多下多少局，届时仍无结论则报告“未定”（默认：40000）',
      'compare.flag.elo0': '提升不超过这么多 Elo 即算没有更强（默认：0）',
      'compare.flag.elo1': '提升达到这么多 Elo 即算更强（默认：10）',
      'compare.flag.alpha': '误判为“更强”的概率（默认：0.05）',
      'compare.flag.beta': '误判为“没有更强”的概率（默认：0.05）',
      'compare.better': '更强：{fresh} 强于 {old}。',
      'compare.not-better': '没有更强：{fresh} 相对 {old} 的提升不到 {elo1} Elo。',
      'compare.undecided': '未定：{games} 局还不足以判断 {fresh} 是否强于 {old}。请增大 --games。',
      'compare.identical': '每副牌都打成了平手：两者的下法可能完全相同。',
      'compare.games': '对局',
      'compare.games.value': '{games} 局：{wins} 胜，{draws} 平，{losses} 负',
      'compare.score': '得分率',
      'compare.score.value': '{value}（95% 区间 {interval}）',
      'compare.elo': 'Elo',
      'compare.elo.value': '{value}（95% 区间 {interval}）',
      'compare.llr': '证据',
      'compare.llr.value': '对数似然比 {value}；达到 {lower} 或 {upper} 即停止',
      'compare.method':
        '{game}，{seats} 人局，种子 {seed}。检验 Elo {elo0} 对 {elo1}，两类错误率分别为 {alpha} 和 {beta}。',
    },
  },
  load: () => import('./compare.js'),
};
