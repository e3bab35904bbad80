import { chained, definePlayer, defineSkill, faceDown } from '@peachgarden/kingdoms';
import type { Face } from '@peachgarden/kingdoms';

const club = { filter: (card: Face) => card.suit === 'club' };

const lianhuan = defineSkill({
  id: 'lianhuan',
  text: {
    en: {
      name: 'Linked Ships',
      rule: 'You may use a club from your hand as an Iron Chain, or recast it.',
      action: 'recast',
    },
    'zh-CN': { name: '连环', rule: '你可以把一张梅花手牌当【铁索连环】使用，或重铸之。', action: '重铸' },
  },
  converts: { as: 'iron-chain', cards: club },
  action: { cards: club, effect: ({ table, cards }) => table.recast(cards) },
});

const niepan = defineSkill({
  id: 'niepan',
  limited: true,
  text: {
    en: {
      name: 'Nirvana',
      rule: 'Once a game, when you are dying, you may discard your cards and delayed tricks, become face up and unchained, draw 3 cards and recover to 3 HP.',
    },
    'zh-CN': {
      name: '涅槃',
      rule: '每局一次，你濒死时，可以弃置你的所有牌和判定区的牌，翻回正面并解除连环，摸三张牌，再把体力回复至 3 点。',
    },
  },
  on: {
    rescue: {
      when: ({ owner, victim }) => victim === owner,
      *effect({ table, owner }) {
        yield* table.discard([...owner.hand, ...owner.equipment, ...owner.judgements]);
        yield* table.unmark(owner, faceDown);
        yield* table.unmark(owner, chained);
        yield* table.draw(owner, 3);
        if (owner.hp < 3) yield* table.recover(owner, 3 - owner.hp);
      },
    },
  },
});

export const pangTong = definePlayer({
  id: 'pang-tong',
  text: { en: { name: 'Pang Tong' }, 'zh-CN': { name: '庞统' } },
  kingdom: 'shu',
  gender: 'male',
  hp: 3,
  skills: [lianhuan, niepan],
});
