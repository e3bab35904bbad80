import { defineMode, drawsOneFewer } from '@peachgarden/kingdoms';
import type { Seat } from '@peachgarden/kingdoms';
import weights from './weights.json' with { type: 'json' };

const FIELDED = 3;

/** One against one: a draft, and then three generals each, who fight one after another. */
export const gauntlet = defineMode({
  id: 'gauntlet',
  text: {
    en: {
      name: 'Gauntlet',
      rule: 'Two players draft generals, and each sends three into the fight, one after another.',
      howTo: [
        'Ten generals are laid out, 6 face up and 4 face down. Whoever goes second takes one, and then you take turns to take two, until each has 5. Only its taker sees a face-down general.',
        'Each of you then puts 3 generals in a secret order. The first ones start with 4 cards, and whoever goes first draws one card fewer in that turn.',
        'When your general dies, the next one enters with full HP and 4 new cards, and inherits nothing. If it was your turn, that turn is over. The survivor stays as they are. You lose when your third general dies, or if you give up.',
      ].join('\n\n'),
    },
    'zh-CN': {
      name: '车轮战',
      rule: '两人轮流选将，各派三名武将依次上场。',
      howTo: [
        '场上摆出十名武将，6 名明置，4 名暗置。后手先选一名，此后双方轮流各选两名，直到每人 5 名。暗置的武将只有选到的人能看。',
        '双方各自暗中排定 3 名武将的出场顺序。首发武将有 4 张起始手牌，先手在第一个回合少摸一张牌。',
        '你的武将阵亡后，下一名以满体力登场，摸 4 张牌，不继承任何东西；若正值你的回合，该回合结束。幸存的一方保持原状。第三名武将阵亡或认输的一方落败。',
      ].join('\n\n'),
    },
  },
  rival: 'strategist',
  weights,
  training: { games: 8000, options: [{}, {}, { sets: 'all' }] },
  seats: 2,
  leastGenerals: 2 * FIELDED,
  rules: {
    *setUp(host) {
      const { table } = host;
      const [first, second] = table.living as [Seat, Seat];
      const order = [second, first, first, second, second, first, first, second, second, first];
      yield* host.draft({ faceUp: 6, faceDown: 4, order });
      yield* host.chooseLineUps([first, second], FIELDED);
      yield* table.mark(first, drawsOneFewer);
    },
  },
});
