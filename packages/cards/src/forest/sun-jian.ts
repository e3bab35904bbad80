import { definePlayer, defineSkill } from '@peachgarden/kingdoms';

/** Sun Jian's skill, which other generals have or gain too. */
export const yinghun = defineSkill({
  id: 'yinghun',
  text: {
    en: {
      name: 'Heroic Soul',
      rule: 'In your start phase, if you are wounded, you may have another player draw X cards and discard one, or draw one and discard X. X is your lost HP.',
      which: 'what do they do? X is your lost HP.',
      help: 'Draw X, discard 1',
      harm: 'Draw 1, discard X',
      pay: 'choose what to discard.',
    },
    'zh-CN': {
      name: '英魂',
      rule: '准备阶段，若你已受伤，可以令另一名角色摸 X 张牌再弃一张，或摸一张牌再弃 X 张。X 为你已损失的体力。',
      which: '令其执行哪一项？X 为你已损失的体力。',
      help: '摸 X 弃一',
      harm: '摸一弃 X',
      pay: '请选择要弃置的牌。',
    },
  },
  on: {
    startPhase: {
      when: ({ owner }) => owner.wounded,
      targets: { count: 1 },
      *effect({ table, owner, targets: [target] }) {
        if (!target) return;
        const lost = owner.lostHp;
        const helps = lost === 1 || (yield* table.askOption(owner, ['help', 'harm'], { text: 'which' })) === 'help';
        yield* table.draw(target, helps ? lost : 1);
        yield* table.askToDiscard(target, { count: helps ? 1 : lost, from: 'any', forced: true, text: 'pay' });
      },
    },
  },
});

export const sunJian = definePlayer({
  id: 'sun-jian',
  text: { en: { name: 'Sun Jian' }, 'zh-CN': { name: '孙坚' } },
  kingdom: 'wu',
  gender: 'male',
  hp: 4,
  skills: [yinghun],
});
