import { definePlayer, defineSkill } from '@peachgarden/kingdoms';

const ganglie = defineSkill({
  id: 'ganglie',
  text: {
    en: {
      name: 'Unyielding',
      rule: 'After a player damages you, you may make a judgement. Unless it is a heart, they discard two hand cards or take 1 damage from you.',
      pay: 'discard two hand cards?',
      declined: 'you take 1 damage.',
      judged: 'It works unless that is a heart.',
    },
    'zh-CN': {
      name: '刚烈',
      rule: '一名角色对你造成伤害后，你可以判定：若不是红桃，其须弃置两张手牌，否则受到你造成的 1 点伤害。',
      pay: '是否弃置两张手牌？',
      declined: '你将受到 1 点伤害。',
      judged: '不是红桃即生效。',
    },
  },
  on: {
    afterDamage: {
      when: ({ damage }) => damage.from?.alive === true,
      *effect({ table, owner, damage: { from } }) {
        if (!from || (yield* table.judge(owner)).suit === 'heart') return;
        if (!(yield* table.askToDiscard(from, { count: 2, text: 'pay' })))
          yield* table.damage({ from: owner, to: from });
      },
    },
  },
});

export const xiahouDun = definePlayer({
  id: 'xiahou-dun',
  text: { en: { name: 'Xiahou Dun' }, 'zh-CN': { name: '夏侯惇' } },
  kingdom: 'wei',
  gender: 'male',
  hp: 4,
  skills: [ganglie],
});
