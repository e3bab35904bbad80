import { definePlayer, defineSkill } from '@peachgarden/kingdoms';
import type { Owning, Seat } from '@peachgarden/kingdoms';

/** Jia Xu's skill, which other generals have or gain too. */
const wansha = defineSkill({
  id: 'wansha',
  text: {
    en: { name: 'No Quarter', rule: 'In your turn, only you and the dying player can use a Peach.' },
    'zh-CN': { name: '完杀', rule: '在你的回合，只有你和濒死的角色能使用【桃】。' },
  },
  modify: {
    usable: (can, { table, owner, user, card, target }) =>
      can && !(card.is('peach') && table.turnSeat === owner && user !== owner && user !== target),
  },
});

function* strikeNearest({ table }: Owning, user: Seat) {
  const others = table.others(user);
  const least = Math.min(...others.map((seat) => table.distance(user, seat)));
  const nearest = others.filter((seat) => table.distance(user, seat) === least);
  const filter = (seat: Seat) => nearest.includes(seat) && table.canTarget(user, 'kill', seat);
  // Those whom no plain Kill reaches are tried too, since a particular one may.
  const tried = nearest.filter(filter).length > 1 ? yield* table.askTargets(user, { filter, text: 'whom' }) : nearest;
  for (const target of tried) if (yield* table.askToUse(user, 'kill', { target })) return true;
  return false;
}

const luanwu = defineSkill({
  id: 'luanwu',
  limited: true,
  text: {
    en: {
      name: 'Turmoil',
      rule: 'Once a game, in your play phase, you may have each other player use a Kill on a player nearest to them, or else lose 1 HP.',
      whom: 'pick your target, and then the Kill.',
      declined: 'you lose 1 HP.',
      why: 'Everyone must use a Kill on a player nearest to them.',
    },
    'zh-CN': {
      name: '乱武',
      rule: '每局一次，出牌阶段，你可以令其他角色依次对离自己最近的一名角色使用【杀】，否则失去 1 点体力。',
      whom: '请先选择目标，再选择【杀】。',
      declined: '你将失去 1 点体力。',
      why: '每人须对离自己最近的一名角色使用【杀】。',
    },
  },
  action: {
    targets: 'all-others',
    *effect(turmoil) {
      for (const seat of turmoil.targets) {
        if (seat.alive && !(yield* strikeNearest(turmoil, seat))) yield* turmoil.table.loseHp(seat);
      }
    },
  },
});

const weimu = defineSkill({
  id: 'weimu',
  text: {
    en: { name: 'Behind the Curtain', rule: 'You cannot be the target of a black trick.' },
    'zh-CN': { name: '帷幕', rule: '你不能成为黑色锦囊牌的目标。' },
  },
  modify: { targetable: (can, { card }) => can && !(card.kind === 'trick' && card.color === 'black') },
});

export const jiaXu = definePlayer({
  id: 'jia-xu',
  text: { en: { name: 'Jia Xu' }, 'zh-CN': { name: '贾诩' } },
  kingdom: 'qun',
  gender: 'male',
  hp: 3,
  skills: [wansha, luanwu, weimu],
});
