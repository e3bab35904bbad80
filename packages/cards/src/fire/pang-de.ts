import { definePlayer, defineSkill } from '@peachgarden/kingdoms';
import { mashu } from '../standard/generals/shu/ma-chao.js';

const mengjin = defineSkill({
  id: 'mengjin',
  text: {
    en: { name: 'Press On', rule: 'When a player dodges your Kill, you may discard one of their cards.' },
    'zh-CN': { name: '猛进', rule: '你的【杀】被一名角色闪避后，你可以弃置其一张牌。' },
  },
  on: {
    cancelled: {
      when: ({ aim }) => aim.card.is('kill') && aim.target.cardCount > 0,
      *effect({ table, owner, aim }) {
        yield* table.discard(yield* table.askToTake(owner, aim.target));
      },
    },
  },
});

export const pangDe = definePlayer({
  id: 'pang-de',
  text: { en: { name: 'Pang De' }, 'zh-CN': { name: '庞德' } },
  kingdom: 'qun',
  gender: 'male',
  hp: 4,
  skills: [mashu, mengjin],
});
