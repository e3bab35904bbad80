import { definePlayer, defineSkill } from '@peachgarden/kingdoms';

const liegong = defineSkill({
  id: 'liegong',
  text: {
    en: {
      name: 'Mighty Bow',
      rule: 'In your play phase, you may keep a target of your Kill from using a Flash, if their hand size is at least your HP or at most your attack range.',
    },
    'zh-CN': {
      name: '烈弓',
      rule: '出牌阶段，若你【杀】的目标手牌数不少于你的体力，或不多于你的攻击范围，你可以令其不能使用【闪】。',
    },
  },
  on: {
    targetFixed: {
      when: ({ table, owner, aim: { card, target } }) =>
        card.is('kill') &&
        table.turnSeat === owner &&
        table.phase === 'play' &&
        (target.handSize >= owner.hp || target.handSize <= table.range(owner)),
      effect({ aim }) {
        aim.answerable = false;
      },
    },
  },
});

export const huangZhong = definePlayer({
  id: 'huang-zhong',
  text: { en: { name: 'Huang Zhong' }, 'zh-CN': { name: '黄忠' } },
  kingdom: 'shu',
  gender: 'male',
  hp: 4,
  skills: [liegong],
});
