import { definePlayer, defineSkill } from '@peachgarden/kingdoms';

const tiaoxin = defineSkill({
  id: 'tiaoxin',
  text: {
    en: {
      name: 'Taunt',
      rule: 'Once in your play phase, you may choose a player who has you in their attack range. Unless they use a Kill on you, discard one of their cards.',
      declined: 'you lose a card of their choice.',
    },
    'zh-CN': {
      name: '挑衅',
      rule: '出牌阶段一次，你可以选择攻击范围内有你的一名角色：除非其对你使用一张【杀】，否则你弃置其一张牌。',
      declined: '对方将弃置你一张牌。',
    },
  },
  action: {
    once: true,
    targets: { filter: (target, { table, owner }) => table.inRange(target, owner) },
    *effect({ table, owner, targets: [target] }) {
      if (!target || (yield* table.askToUse(target, 'kill', { target: owner }))) return;
      yield* table.discard(yield* table.askToTake(owner, target));
    },
  },
});

const zhiji = defineSkill({
  id: 'zhiji',
  awakening: true,
  text: {
    en: {
      name: 'Inherited Will',
      rule: 'Awakens in your start phase if you have no hand cards: recover 1 HP or draw 2 cards, then lose 1 maximum HP and gain Stargazing.',
      ask: 'which do you take?',
      recover: 'Recover 1 HP',
      draw: 'Draw 2 cards',
    },
    'zh-CN': {
      name: '志继',
      rule: '准备阶段，若你没有手牌，你觉醒：回复 1 点体力或摸两张牌，然后减 1 点体力上限，获得“观星”。',
      ask: '选择哪一项？',
      recover: '回复 1 点体力',
      draw: '摸两张牌',
    },
  },
  on: {
    startPhase: {
      when: ({ owner }) => owner.handSize === 0,
      *effect({ table, owner }) {
        const heals = owner.wounded && (yield* table.askOption(owner, ['recover', 'draw'])) === 'recover';
        yield* heals ? table.recover(owner) : table.draw(owner, 2);
        yield* table.changeMaxHp(owner, -1);
        yield* table.gainSkill(owner, 'guanxing');
      },
    },
  },
});

export const jiangWei = definePlayer({
  id: 'jiang-wei',
  text: { en: { name: 'Jiang Wei' }, 'zh-CN': { name: '姜维' } },
  kingdom: 'shu',
  gender: 'male',
  hp: 4,
  skills: [tiaoxin, zhiji],
});
