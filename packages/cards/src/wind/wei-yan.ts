import { definePlayer, defineSkill } from '@peachgarden/kingdoms';

const kuanggu = defineSkill({
  id: 'kuanggu',
  text: {
    en: {
      name: 'Wild Blood',
      rule: 'Recover 1 HP for each point of damage that you deal to a player at distance 1 or less.',
    },
    'zh-CN': { name: '狂骨', rule: '你每对距离不超过 1 的角色造成 1 点伤害，回复 1 点体力。' },
  },
  on: {
    afterDealing: {
      compulsory: true,
      when: ({ owner, damage }) => damage.distance <= 1 && owner.wounded,
      effect: ({ table, owner, damage }) => table.recover(owner, damage.amount),
    },
  },
});

export const weiYan = definePlayer({
  id: 'wei-yan',
  text: { en: { name: 'Wei Yan' }, 'zh-CN': { name: '魏延' } },
  kingdom: 'shu',
  gender: 'male',
  hp: 4,
  skills: [kuanggu],
});
