import { definePlayer, defineSkill } from '@peachgarden/kingdoms';

const jianxiong = defineSkill({
  id: 'jianxiong',
  text: {
    en: { name: 'Opportunist', rule: 'After a card damages you, you may take that card.' },
    'zh-CN': { name: '奸雄', rule: '一张牌对你造成伤害后，你可以把它收入手牌。' },
  },
  on: {
    afterDamage: {
      when: ({ table, damage: { cards } }) => cards.length > 0 && table.onTable(cards).length === cards.length,
      effect: ({ table, owner, damage }) => table.give(damage.cards, owner),
    },
  },
});

const hujia = defineSkill({
  id: 'hujia',
  lord: true,
  text: {
    en: {
      name: 'Royal Guard',
      rule: 'As the lord, when you need a Flash, you may ask the other Wei players to play one for you.',
      declined: 'the lord must look elsewhere.',
    },
    'zh-CN': {
      name: '护驾',
      rule: '身为主公，需要【闪】时，你可以请其他魏势力角色替你打出。',
      declined: '主公须另想办法。',
    },
  },
  on: {
    need: {
      when: ({ table, owner, need }) =>
        need.trait === 'flash' && table.others(owner).some((seat) => seat.kingdom === 'wei'),
      *effect({ table, owner, need }) {
        for (const guard of table.others(owner).filter((seat) => seat.kingdom === 'wei')) {
          need.supplied = yield* table.askToPlay(guard, 'flash', { keep: true });
          if (need.supplied) return;
        }
      },
    },
  },
});

export const caoCao = definePlayer({
  id: 'cao-cao',
  text: { en: { name: 'Cao Cao' }, 'zh-CN': { name: '曹操' } },
  kingdom: 'wei',
  gender: 'male',
  hp: 4,
  lord: true,
  skills: [jianxiong, hujia],
});
