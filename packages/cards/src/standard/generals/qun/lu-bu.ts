import { definePlayer, defineSkill } from '@peachgarden/kingdoms';

const wushuang = defineSkill({
  id: 'wushuang',
  text: {
    en: {
      name: 'Unrivalled',
      rule: 'It takes two Flashes to dodge your Kill. In a Duel with you, your opponent must play two Kills each time.',
    },
    'zh-CN': { name: '无双', rule: '要躲开你的【杀】，须连用两张【闪】。与你【决斗】的角色每次须连出两张【杀】。' },
  },
  on: {
    targetFixed: {
      compulsory: true,
      when: ({ aim }) => aim.card.is('kill'),
      effect({ aim }) {
        aim.answers = Math.max(aim.answers, 2);
      },
    },
  },
  modify: { cardsDemanded: (count, { card }) => (card.is('duel') ? Math.max(count, 2) : count) },
});

export const luBu = definePlayer({
  id: 'lu-bu',
  text: { en: { name: 'Lü Bu' }, 'zh-CN': { name: '吕布' } },
  kingdom: 'qun',
  gender: 'male',
  hp: 4,
  skills: [wushuang],
});
