import type { Catalog } from '@peachgarden/engine';

/** What befalls the advised seat, what befalls another, and either in Chinese. */
const EFFECTS: Record<string, readonly [you: string, other: string, zh: string]> = {
  wins: ['win the game', 'wins the game', '赢下此局'],
  dies: ['die', 'dies', '阵亡'],
  hurt: ['lose HP', 'loses HP', '损失体力'],
  heals: ['recover HP', 'recovers HP', '回复体力'],
  delayed: ['face a delayed trick', 'faces a delayed trick', '面临延时锦囊'],
  freed: ['are rid of a delayed trick', 'is rid of a delayed trick', '摆脱延时锦囊'],
  gains: ['gain cards', 'gains cards', '多得牌'],
  loses: ['lose a card', 'loses a card', '损失牌'],
  reached: ['come within range', 'comes within your range', '进入你的攻击范围'],
  evaded: ['are out of range', 'ends up too far to attack you', '够不着你'],
};

const TEXTS: Record<string, readonly [en: string, zh: string]> = {
  'odds.certain': ['for certain', '必定'],
  'odds.almost': ['almost every time', '几乎总会'],
  'odds.times': ['{times} {times|time|times} in 10', '有 {times} 成可能'],
  'brings.you': ['You {what} {odds}.', '你{odds}{what}。'],
  'brings.other': ['{name} {what} {odds}.', '{name}{odds}{what}。'],
  'brings.suspect': [
    '{name} is probably a {role} ({percent}%), and {what} {odds}.',
    '{name}多半是{role}（{percent}%），{odds}{what}。',
  ],
  'averts.you': ['Otherwise you {what} {odds}.', '否则你{odds}{what}。'],
  'averts.other': ['Otherwise {name} {what} {odds}.', '否则{name}{odds}{what}。'],
  'averts.suspect': [
    '{name} is probably a {role} ({percent}%), and otherwise {what} {odds}.',
    '{name}多半是{role}（{percent}%），不这样做则{odds}{what}。',
  ],
  leads: [
    'It wins {points} more {points|game|games} in 100 than the next best: {next}.',
    '每百局比次优的选择（{next}）多赢 {points} 局。',
  ],
  level: ['It is a close call: {next} does as well.', '相差无几：选择{next}也一样好。'],
  keeps: ['It keeps your cards, which are worth more than what they would do now.', '留着手里的牌，比现在用掉更划算。'],
  alone: ['The coach found no other choice to weigh.', '没有其他值得权衡的选择。'],
  wins: ['It wins at once.', '这一步直接获胜。'],
  'wins-next': ['Whatever the reply, you win with your next move.', '无论对方如何应对，你下一步都能获胜。'],
  forces: ['You can force a win from there, whatever the replies.', '此后无论对方如何应对，你都有必胜的走法。'],
  lost: ['Every move loses against best play, so hope for a mistake.', '对方不出错则怎么走都会输，只能等待失误。'],
  blocks: [
    'It stops {threat} from winning at once. Every other move is certain to lose to best play.',
    '挡住对方走 {threat} 直接获胜；其他走法在对方走对时必败。',
  ],
  only: ['Every other move is certain to lose to best play.', '其他走法在对方走对时必败。'],
  ties: ['It is certain to tie with best play on both sides.', '双方走对则必为平局。'],
  playouts: [
    'Nothing is proven of it: in games played out, it scores {times} in 10.',
    '尚无定论：在模拟对局中约有 {times} 成胜算。',
  ],
  avoids: ['{safe} {count} other {count|move loses|moves lose} by force.', '{safe}另有 {count} 种走法必败。'],
};

function texts(language: 0 | 1): Record<string, string> {
  const effects = Object.entries(EFFECTS).flatMap(([id, [you, other, zh]]): [string, string][] => [
    [`coach.you.${id}`, language ? zh : you],
    [`coach.other.${id}`, language ? zh : other],
  ]);
  return Object.fromEntries([
    ...effects,
    ...Object.entries(TEXTS).map(([key, text]): [string, string] => [`coach.${key}`, text[language]]),
  ]);
}

/** The text of the coach's reasons. */
export const coachMessages: Catalog = { en: texts(0), 'zh-CN': texts(1) };
