import type { Catalog } from '@peachgarden/engine';

const TEXTS: Record<string, readonly [en: string, zh: string]> = {
  '*.seat': ['Player {letter}', '玩家 {letter}'],
  '*.namesake': ['{name} {letter}', '{name} {letter}'],
  '*.choose': ['Choose your general.', '请选择武将。'],
  '*.offer': ['{hp} HP.', '{hp} 点体力。'],
  '*.offer-skill': ['{before} {skill}: {rule}', '{before}{skill}：{rule}'],
  '*.offered': ['{to} is offered generals.', '{to}得到了候选武将。'],
  '*.offered-these': ['{to} is offered {generals}.', '{to}的候选武将是{generals}。'],
  '*.picked': ['{to} has picked a general.', '{to}选好了武将。'],
  '*.picked-these': ['{to} has picked {generals}.', '{to}选择了{generals}。'],
  '*.described': ['{name} ({summary})', '{name}（{summary}）'],
  '*.laid-out': [
    'The draft: {generals} face up, and {count} more face down.',
    '选将开始：明置的有{generals}，另有 {count} 名暗置。',
  ],
  '*.draft': ['Take a general.', '请选取一名武将。'],
  '*.draft-more': ['Take a general. You have {generals}.', '请选取一名武将。你已有{generals}。'],
  '*.draft-face-down': ['A face-down general ({count} left)', '一名暗置的武将（还剩 {count} 名）'],
  '*.drafts': ['{to} takes {player}.', '{to}选取了{player}。'],
  '*.drafts-face-down': ['{to} takes a face-down general.', '{to}选取了一名暗置的武将。'],
  '*.drafts-face-down-these': ['{to} takes a face-down general: {generals}.', '{to}选取了一名暗置的武将：{generals}。'],
  '*.line-up': [
    'Pick {count} of your generals, in the order in which they will fight.',
    '请按出场顺序选择 {count} 名武将。',
  ],
  '*.line-up-next': ['Pick number {place} of {count}.', '请选择第 {place} 名，共 {count} 名。'],
  '*.lined-up': ['{to} has set a line-up.', '{to}排好了出场顺序。'],
  '*.lined-up-these': ['{to} lines up {generals}.', '{to}的出场顺序是{generals}。'],
  '*.pile.drafted': ['Drafted', '已选'],
  '*.pile.line-up': ['Waiting', '候场'],
  '*.pile.fallen': ['Fallen', '已阵亡'],
  '*.shows': ['{to} plays as {player} ({hp} HP).', '{to}的武将是{player}（{hp} 点体力）。'],
  'error.*.seats': [
    'The option {name} lists {count} seats, but the game has {players} players. Set the option players.',
    '选项 {name} 列出了 {count} 个座位，但本局只有 {players} 人。请设置选项 players。',
  ],
  'error.*.banned': [
    'The general {general} is both given to a seat and banned.',
    '武将 {general} 既被指定给某个座位，又被禁用。',
  ],
  'error.*.few-generals': [
    'This game needs {needed} generals, but only {count} {count|is|are} left to choose from. Ban fewer, or add a set.',
    '此游戏需要 {needed} 名武将，但只剩 {count} 名可选。请少禁用一些，或加入武将包。',
  ],
  'error.*.pool': [
    '{needed} {needed|seat needs|seats need} a general, but only {count} {count|is|are} left to choose from. Ban fewer.',
    '有 {needed} 个座位需要武将，但只剩 {count} 名可选。请少禁用一些。',
  ],
};

/** The text of the parts that modes share, under the keys of one mode, which may word any of them its own way. */
export function modeMessages(id: string): Catalog {
  const templates = (language: 0 | 1): Record<string, string> =>
    Object.fromEntries(Object.entries(TEXTS).map(([key, texts]) => [key.replace('*', id), texts[language]]));
  return { en: templates(0), 'zh-CN': templates(1) };
}
