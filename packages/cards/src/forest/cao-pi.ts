import { definePlayer, defineSkill } from '@peachgarden/kingdoms';

const xingshang = defineSkill({
  id: 'xingshang',
  text: {
    en: { name: 'Last Rites', rule: 'When another player dies, you may take all their cards.' },
    'zh-CN': { name: '行殇', rule: '其他角色死亡时，你可以获得其所有的牌。' },
  },
  on: {
    dies: {
      anyone: true,
      when: ({ owner, victim }) => victim !== owner && victim.cardCount > 0,
      effect: ({ table, owner, victim }) => table.give([...victim.hand, ...victim.equipment], owner),
    },
  },
});

/** Cao Pi's skill, which other generals have or gain too. */
const fangzhu = defineSkill({
  id: 'fangzhu',
  text: {
    en: {
      name: 'Banishment',
      rule: 'After you take damage, you may have another player draw as many cards as your lost HP, and turn over.',
    },
    'zh-CN': { name: '放逐', rule: '你受到伤害后，可以令另一名角色摸 X 张牌并翻面。X 为你已损失的体力。' },
  },
  on: {
    afterDamage: {
      targets: { count: 1 },
      *effect({ table, owner, targets: [target] }) {
        if (!target) return;
        yield* table.draw(target, owner.lostHp);
        yield* table.turnOver(target);
      },
    },
  },
});

const songwei = defineSkill({
  id: 'songwei',
  lord: true,
  text: {
    en: {
      name: 'Acclaim',
      rule: 'As the lord, when another Wei player’s judgement is black, they may let you draw a card.',
      ask: 'The lord draws a card.',
    },
    'zh-CN': {
      name: '颂威',
      rule: '身为主公，其他魏势力角色的判定结果为黑色时，其可以让你摸一张牌。',
      ask: '主公将摸一张牌。',
    },
  },
  others: {
    on: {
      judged: {
        when: ({ owner, judgement }) => owner.kingdom === 'wei' && judgement.face.color === 'black',
        effect: ({ table, holder }) => table.draw(holder),
      },
    },
  },
});

export const caoPi = definePlayer({
  id: 'cao-pi',
  text: { en: { name: 'Cao Pi' }, 'zh-CN': { name: '曹丕' } },
  kingdom: 'wei',
  gender: 'male',
  hp: 3,
  lord: true,
  skills: [xingshang, fangzhu, songwei],
});
