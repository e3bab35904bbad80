import { definePlayer, defineSkill } from '@peachgarden/kingdoms';
import type { Seat } from '@peachgarden/kingdoms';

const guhuo = defineSkill({
  id: 'guhuo',
  text: {
    en: {
      name: 'Bewitch',
      rule: 'You may use or play a hand card face down, as any basic card or trick that is not delayed. The others may challenge it: each who does loses 1 HP if it is true, or draws a card if it is false. A challenged card is void unless it is a true heart.',
      ask: 'challenge it? If it is true you lose 1 HP, and if it is false you draw a card.',
      believe: 'Let it pass',
      challenge: 'Challenge',
    },
    'zh-CN': {
      name: '蛊惑',
      rule: '你可以扣置一张手牌，当任意基本牌或非延时锦囊使用或打出。其他角色可以质疑：若为真，质疑者各失去 1 点体力；若为假，各摸一张牌。被质疑的牌只有是真的红桃才生效。',
      ask: '是否质疑？若为真，你失去 1 点体力；若为假，你摸一张牌。',
      believe: '不质疑',
      challenge: '质疑',
    },
  },
  converts: {
    as: (card) => card.is('basic') || (card.is('trick') && !card.is('delayed')),
    *faceDown({ table, owner, claim }) {
      const challengers: Seat[] = [];
      for (const seat of table.others(owner)) {
        if (seat.hp > 0 && (yield* table.askOption(seat, ['believe', 'challenge'])) === 'challenge')
          challengers.push(seat);
      }
      yield* table.turnUp(claim.cards);
      const faces = claim.cards.map((card) => table.face(card));
      const honest = faces.every(({ id }) => id === claim.card.id);
      claim.void = challengers.length > 0 && !(honest && faces.every(({ suit }) => suit === 'heart'));
      for (const seat of challengers) yield* honest ? table.loseHp(seat) : table.draw(seat);
    },
  },
});

export const yuJi = definePlayer({
  id: 'yu-ji',
  text: { en: { name: 'Yu Ji' }, 'zh-CN': { name: '于吉' } },
  kingdom: 'qun',
  gender: 'male',
  hp: 3,
  skills: [guhuo],
});
