// A skill for once a game.
import { defineMark, definePlayer, defineSkill } from 'peachgarden/cards';

const spent = defineMark({
  id: 'rebirth-spent',
  lasts: 'game',
  text: { en: { name: 'Reborn' }, 'zh-CN': { name: '已重生' } },
});

const rebirth = defineSkill({
  id: 'rebirth',
  text: {
    en: { name: 'Rebirth', rule: 'Once a game, when you are dying, you may discard your hand and return to 2 HP.' },
    'zh-CN': { name: '重生', rule: '每局限一次，你濒死时，可以弃置所有手牌，将体力回复至 2 点。' },
  },
  on: {
    dying: {
      when: ({ owner }) => !owner.has(spent),
      *effect({ table, owner }) {
        yield* table.mark(owner, spent);
        yield* table.discard(owner.hand);
        yield* table.recover(owner, 2 - owner.hp);
      },
    },
  },
});

export const hermit = definePlayer({
  id: 'hermit',
  text: { en: { name: 'Hermit' }, 'zh-CN': { name: '隐士' } },
  kingdom: 'qun',
  gender: 'male',
  hp: 3,
  skills: [rebirth],
});
