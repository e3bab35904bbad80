import { definePlayer, defineSkill } from '@peachgarden/kingdoms';

const luoshen = defineSkill({
  id: 'luoshen',
  text: {
    en: {
      name: 'River Goddess',
      rule: 'In your start phase, you may make a judgement. If it is black, keep the card, and you may go again.',
      again: 'make another judgement?',
      judged: 'A black card is kept.',
    },
    'zh-CN': {
      name: '洛神',
      rule: '准备阶段，你可以判定：若为黑色，收下这张牌，并可以再来一次。',
      again: '是否再判定一次？',
      judged: '黑色则获得此牌。',
    },
  },
  on: {
    startPhase: {
      *effect({ table, owner }) {
        do {
          const { color } = yield* table.judge(owner, { keep: (card) => card.color === 'black' });
          if (color !== 'black') return;
        } while (yield* table.confirm(owner, { text: 'again' }));
      },
    },
  },
});

const qingguo = defineSkill({
  id: 'qingguo',
  text: {
    en: { name: 'Fatal Beauty', rule: 'You may use or play a black hand card as a Flash.' },
    'zh-CN': { name: '倾国', rule: '你的黑色手牌可以当【闪】使用或打出。' },
  },
  converts: { as: 'flash', cards: { filter: (card) => card.color === 'black' } },
});

export const zhenJi = definePlayer({
  id: 'zhen-ji',
  text: { en: { name: 'Zhen Ji' }, 'zh-CN': { name: '甄姬' } },
  kingdom: 'wei',
  gender: 'female',
  hp: 3,
  skills: [luoshen, qingguo],
});
