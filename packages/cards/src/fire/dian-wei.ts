import { definePlayer, defineSkill } from '@peachgarden/kingdoms';

const qiangxi = defineSkill({
  id: 'qiangxi',
  text: {
    en: {
      name: 'Onslaught',
      rule: 'Once in your play phase, you may discard a weapon or lose 1 HP, to deal 1 damage to a player in your attack range.',
      target1: 'Pick whom to damage. If you picked no weapon, you lose 1 HP.',
    },
    'zh-CN': {
      name: '强袭',
      rule: '出牌阶段一次，你可以弃置一张武器牌或失去 1 点体力，对攻击范围内的一名角色造成 1 点伤害。',
      target1: '选择伤害的目标。若没有选武器牌，你将失去 1 点体力。',
    },
  },
  action: {
    once: true,
    cards: { min: 0, max: 1, from: 'any', filter: (card) => card.is('weapon') },
    targets: { filter: (target, { table, owner }) => table.inRange(owner, target) },
    *effect({ table, owner, cards, targets }) {
      yield* cards.length ? table.discard(cards) : table.loseHp(owner);
      for (const to of targets) yield* table.damage({ from: owner, to });
    },
  },
});

export const dianWei = definePlayer({
  id: 'dian-wei',
  text: { en: { name: 'Dian Wei' }, 'zh-CN': { name: '典韦' } },
  kingdom: 'wei',
  gender: 'male',
  hp: 4,
  skills: [qiangxi],
});
