import { definePlayer, defineSkill } from '@peachgarden/kingdoms';

const qinyin = defineSkill({
  id: 'qinyin',
  text: {
    en: {
      name: 'Zither Song',
      rule: 'If you discard two or more hand cards in your discard phase, you may have every player recover 1 HP, or every player lose 1 HP.',
      tune: 'which tune do you play?',
      heal: 'Everyone recovers 1 HP',
      harm: 'Everyone loses 1 HP',
    },
    'zh-CN': {
      name: '琴音',
      rule: '若你在弃牌阶段弃置了至少两张手牌，可以令所有角色各回复 1 点体力，或各失去 1 点体力。',
      tune: '弹奏哪一曲？',
      heal: '所有角色回复 1 点体力',
      harm: '所有角色失去 1 点体力',
    },
  },
  on: {
    afterPhase: {
      when: ({ discarded }) => discarded.length >= 2,
      *effect({ table, owner }) {
        const tune = yield* table.askOption(owner, ['heal', 'harm'], { text: 'tune' });
        for (const seat of table.living) yield* tune === 'heal' ? table.recover(seat) : table.loseHp(seat);
      },
    },
  },
});

const yeyan = defineSkill({
  id: 'yeyan',
  limited: true,
  text: {
    en: {
      name: 'Inferno',
      rule: 'Once in the game, in your play phase, you may share up to 3 fire damage among up to three players. To deal anyone 2 or more, first discard four hand cards of different suits and lose 3 HP.',
      ask: 'discard four suits and lose 3 HP, to deal more to the player whom you picked first?',
      declined: 'each takes 1 fire damage.',
      amount: 'how much fire damage?',
      two: '2 damage',
      three: '3 damage',
    },
    'zh-CN': {
      name: '业炎',
      rule: '每局一次，出牌阶段，你可以把至多 3 点火焰伤害分给至多三名角色。若要对某人造成 2 点或更多，须先弃置四张花色各异的手牌并失去 3 点体力。',
      ask: '是否弃置四种花色的手牌并失去 3 点体力，对先选的角色造成更多伤害？',
      declined: '每名目标各受到 1 点火焰伤害。',
      amount: '造成几点火焰伤害？',
      two: '2 点',
      three: '3 点',
    },
  },
  action: {
    targets: { max: 3, orSelf: true },
    *effect({ table, owner, targets }) {
      let most = 1;
      const room = targets.length < 3 && owner.handSize >= 4;
      if (
        room &&
        (yield* table.askToDiscard(owner, {
          count: 4,
          filter: (card, _, chosen) => chosen.every(({ suit }) => suit !== card.suit),
        }))
      ) {
        const all =
          targets.length === 1 && (yield* table.askOption(owner, ['two', 'three'], { text: 'amount' })) === 'three';
        most = all ? 3 : 2;
        yield* table.loseHp(owner, 3);
      }
      for (const to of table.living.filter((seat) => targets.includes(seat))) {
        yield* table.damage({ from: owner, to, amount: to === targets[0] ? most : 1, nature: 'fire' });
      }
    },
  },
});

export const godZhouYu = definePlayer({
  id: 'god-zhou-yu',
  text: { en: { name: 'God Zhou Yu' }, 'zh-CN': { name: '神周瑜' } },
  kingdom: 'god',
  kingdoms: ['wei', 'shu', 'wu', 'qun'],
  gender: 'male',
  hp: 4,
  skills: [qinyin, yeyan],
});
