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
  '*.shows': ['{to} plays as {player} ({hp} HP).', '{to}的武将是{player}（{hp} 点体力）。'],
  'error.*.seats': [
    'The option {name} lists {count} seats, but the game has {players} players. Set the option players.',
    '选项 {name} 列出了 {count} 个座位，但本局只有 {players} 人。请设置选项 players。',
  ],
  'error.*.banned': [
    'The general {general} is both given to a seat and banned.',
    '武将 {general} 既被指定给某个座位，又被禁用。',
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
