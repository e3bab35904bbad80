import type { Lesson } from '@peachgarden/engine';

export const tricks: Lesson = {
  version: 1,
  id: 'tricks',
  text: {
    en: {
      name: 'Tricks and Nullification',
      goal: 'A heart, so you may play. Gan Ning has 1 HP and holds a Flash. Finish him this turn.',
      hint: 'A Flash dodges a Kill, but is no help in a Duel. Pick any card to read what it does.',
      moral: 'Use as many tricks as you like, and save a Nullification for the one that matters.',
    },
    'zh-CN': {
      name: '锦囊与无懈可击',
      goal: '判定是红桃，你可以出牌。甘宁只剩 1 点体力，手里有一张【闪】。在本回合击败他。',
      hint: '【闪】躲得开【杀】，在【决斗】里却没有用。选中一张牌，就能看到它的效果。',
      moral: '锦囊想用几张就用几张；【无懈可击】要留给最要紧的那一张。',
    },
  },
  layout: {
    game: 'duel',
    A: { general: 'lu-meng', hand: 'ex-nihilo♥7 dismantle♠3' },
    B: { general: 'gan-ning', hp: 2, hand: 'nullification♣12', equipment: 'eight-trigrams♠2' },
    pile: 'nullification♠11 barbarian-invasion♠7 indulgence♠6 flash♦2 peach♥3 kill♠8 duel♠1',
  },
  steps: [
    {
      say: {
        en: 'Tricks do what they say, and you may use any number in a turn. Use Ex Nihilo to draw 2 cards.',
        'zh-CN': '锦囊照牌面生效，每回合不限张数。使用【无中生有】，摸 2 张牌。',
      },
      move: 'A: ex-nihilo',
      retry: { en: 'Draw first, so that you know what you have.', 'zh-CN': '先摸牌，才知道自己有什么可用。' },
    },
    {
      say: {
        en: 'Gan Ning’s armour can dodge Kills for him. Use Dismantle on him, to get rid of it.',
        'zh-CN': '甘宁的防具能替他躲开【杀】。对他使用【过河拆桥】，把它拆掉。',
      },
      move: 'A: dismantle B',
      retry: { en: 'Deal with his armour first.', 'zh-CN': '先对付他的防具。' },
    },
    { move: 'B: nullification' },
    {
      say: {
        en: 'His Nullification would cancel your trick. But it is a trick too: cancel it with your own!',
        'zh-CN': '他的【无懈可击】会抵消你的锦囊。不过它本身也是锦囊：用你的【无懈可击】抵消它！',
      },
      move: 'A: nullification',
      retry: { en: 'If you pass, your Dismantle is wasted.', 'zh-CN': '不应对的话，【过河拆桥】就白用了。' },
    },
    {
      say: {
        en: 'Your Dismantle goes through. His Eight Trigrams is all that he has, so confirm to remove it.',
        'zh-CN': '【过河拆桥】生效了。他只剩【八卦阵】可拆，点确定。',
      },
      move: 'A: eight-trigrams',
    },
    {
      say: {
        en: 'Some tricks hit everyone else, friends too. Use Barbarian Invasion: he must play a Kill or be hurt.',
        'zh-CN': '有些锦囊波及所有其他人，队友也不例外。使用【南蛮入侵】：他须打出【杀】，否则受伤。',
      },
      move: 'A: barbarian-invasion',
      retry: { en: 'You still have a trick to use.', 'zh-CN': '你还有一张锦囊没用。' },
    },
    { say: { en: 'He had no Kill. End your play.', 'zh-CN': '他没有【杀】。结束出牌吧。' }, move: 'A: end' },
    { move: 'B: indulgence A' },
    {
      say: {
        en: 'Indulgence waits for your turn. Then the top card is turned over, a judgement: unless it is a heart ♥, you cannot play.',
        'zh-CN': '【乐不思蜀】要等到你的回合才结算：翻开牌堆顶的牌，这叫判定。若不是红桃 ♥，你就不能出牌。',
      },
      move: 'B: end',
    },
  ],
};
