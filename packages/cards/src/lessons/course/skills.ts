import type { Lesson } from '@peachgarden/engine';

export const skills: Lesson = {
  version: 1,
  id: 'skills',
  text: {
    en: {
      name: 'A general’s skills',
      goal: 'Red, so it stops, and you draw as usual. Zhang Fei has 2 HP and no cards. Finish him this turn.',
      hint: 'You have no Roar, so only one Kill. A trick can deal the other damage.',
      moral: 'Some skills always work, some are buttons, and some ask you. In a new game, read your rivals’ first.',
    },
    'zh-CN': {
      name: '武将的技能',
      goal: '红色，技能到此为止，你照常摸牌。张飞有 2 点体力，没有手牌。在本回合击败他。',
      hint: '你没有“咆哮”，只能用一张【杀】。另一点伤害可以靠锦囊。',
      moral: '技能有的一直生效，有的要你点按钮，有的会来问你。开局时，先看看对手的技能。',
    },
  },
  layout: {
    game: 'duel',
    turn: 'B',
    A: { general: 'zhen-ji', hp: 1, hand: 'flash♦2 dilu♣5' },
    B: { general: 'zhang-fei', hp: 2, hand: 'kill♠7 kill♠8' },
    pile: 'duel♠1 kill♣8 peach♥3 flash♦3 kill♦6',
  },
  steps: [
    {
      say: {
        en: 'You are Zhen Ji, and it is Zhang Fei’s turn. Every general has skills: press a seat to read them.',
        'zh-CN': '你是甄姬，现在是张飞的回合。每名武将都有技能，点一下座位就能查看。',
      },
      move: 'B: kill A',
    },
    {
      say: {
        en: 'You have only 1 HP. Dodge his Kill with your Flash.',
        'zh-CN': '你只剩 1 点体力。用【闪】躲开他的【杀】。',
      },
      move: 'A: flash',
      retry: { en: 'A plain Flash will do for this one.', 'zh-CN': '这一次用普通的【闪】就好。' },
    },
    { move: 'B: kill A' },
    {
      say: {
        en: 'A second Kill: his Roar lifts the limit! Your Fatal Beauty makes a black card a Flash. Press it, then pick your horse.',
        'zh-CN': '又一张【杀】：他的“咆哮”不限次数！你的“倾国”能把黑色手牌当【闪】。点“倾国”，再选那张马。',
      },
      move: 'A: qingguo dilu',
      retry: { en: 'Without a Flash you would die.', 'zh-CN': '不出【闪】你就阵亡了。' },
    },
    {
      say: {
        en: 'Some skills ask you. River Goddess turns over the top card, and you keep it if it is black. Invoke it.',
        'zh-CN': '有的技能会来问你。“洛神”翻开牌堆顶的牌，若是黑色就归你。发动它。',
      },
      move: 'A: luoshen',
      retry: { en: 'It costs you nothing.', 'zh-CN': '发动它没有任何代价。' },
    },
    {
      say: {
        en: 'Black, so the Duel is yours, and you may go again.',
        'zh-CN': '是黑色，这张【决斗】归你了，还可以再来一次。',
      },
      move: 'A: yes',
      retry: { en: 'It costs you nothing.', 'zh-CN': '发动它没有任何代价。' },
    },
    {
      say: { en: 'Black again! Go on until a red card comes.', 'zh-CN': '又是黑色！继续，直到翻出红色为止。' },
      move: 'A: yes',
      retry: { en: 'It costs you nothing.', 'zh-CN': '发动它没有任何代价。' },
    },
  ],
};
