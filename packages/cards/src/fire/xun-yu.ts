import { definePlayer, defineSkill } from '@peachgarden/kingdoms';
import type { Seat } from '@peachgarden/kingdoms';

const quhu = defineSkill({
  id: 'quhu',
  text: {
    en: {
      name: 'Goad the Tiger',
      rule: 'Once in your play phase, you may start a point duel with a player who has more HP than you. If you win, they deal 1 damage to a player of your choice in their attack range. If not, they deal it to you.',
      prey: 'whom do they damage?',
    },
    'zh-CN': {
      name: '驱虎',
      rule: '出牌阶段一次，你可以与体力比你多的一名角色拼点。若你赢，其对攻击范围内由你指定的一名角色造成 1 点伤害；若没赢，其对你造成 1 点伤害。',
      prey: '令其对谁造成伤害？',
    },
  },
  action: {
    once: true,
    usable: ({ owner }) => owner.handSize > 0,
    targets: { filter: (target, { owner }) => target.hp > owner.hp && target.handSize > 0 },
    *effect({ table, owner, targets: [tiger] }) {
      if (!tiger) return;
      const { won } = yield* table.pointDuel(owner, tiger);
      if (!tiger.alive) return;
      const filter = (seat: Seat) => table.inRange(tiger, seat);
      const [to] = won ? yield* table.askTargets(owner, { orSelf: true, filter, forced: true, text: 'prey' }) : [owner];
      if (to) yield* table.damage({ from: tiger, to });
    },
  },
});

const lacking = (seat: Seat): number => Math.min(5, seat.maxHp) - seat.handSize;

const jieming = defineSkill({
  id: 'jieming',
  text: {
    en: {
      name: 'Steadfast',
      rule: 'For each point of damage that you take, you may have any player draw until they hold as many cards as their maximum HP, at most 5.',
    },
    'zh-CN': { name: '节命', rule: '你每受到 1 点伤害，可以令任意一名角色把手牌补到其体力上限的张数，至多补到五张。' },
  },
  on: {
    afterDamage: {
      when: ({ table }) => table.living.some((seat) => lacking(seat) > 0),
      times: ({ damage }) => damage.amount,
      targets: { orSelf: true, filter: (target) => lacking(target) > 0 },
      *effect({ table, targets }) {
        for (const target of targets) yield* table.draw(target, lacking(target));
      },
    },
  },
});

export const xunYu = definePlayer({
  id: 'xun-yu',
  text: { en: { name: 'Xun Yu' }, 'zh-CN': { name: '荀彧' } },
  kingdom: 'wei',
  gender: 'male',
  hp: 3,
  skills: [quhu, jieming],
});
