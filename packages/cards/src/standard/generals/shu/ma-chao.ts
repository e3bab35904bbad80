import { definePlayer, defineSkill } from '@peachgarden/kingdoms';

/** Ma Chao's skill, which other generals have or gain too. */
export const mashu = defineSkill({
  id: 'mashu',
  text: {
    en: { name: 'Horsemanship', rule: 'Your distance to other players is 1 less.' },
    'zh-CN': { name: '马术', rule: '你到其他角色的距离 −1。' },
  },
  modify: { distanceTo: (distance) => distance - 1 },
});

const tieqi = defineSkill({
  id: 'tieqi',
  text: {
    en: {
      name: 'Iron Cavalry',
      rule: 'When you aim a Kill at a player, you may make a judgement. If it is red, they cannot answer with a Flash.',
      judged: 'Red forbids a Flash.',
    },
    'zh-CN': {
      name: '铁骑',
      rule: '你的【杀】指定一名角色后，可以判定：若为红色，其不能以【闪】应对。',
      judged: '红色则目标不能出【闪】。',
    },
  },
  on: {
    targetFixed: {
      when: ({ aim }) => aim.card.is('kill'),
      *effect({ table, owner, aim }) {
        const { color } = yield* table.judge(owner);
        if (color === 'red') aim.answerable = false;
      },
    },
  },
});

export const maChao = definePlayer({
  id: 'ma-chao',
  text: { en: { name: 'Ma Chao' }, 'zh-CN': { name: '马超' } },
  kingdom: 'shu',
  gender: 'male',
  hp: 4,
  skills: [mashu, tieqi],
});
