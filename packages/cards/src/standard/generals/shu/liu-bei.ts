import { defineMark, definePlayer, defineSkill } from '@peachgarden/kingdoms';
import type { Owning, Seat } from '@peachgarden/kingdoms';

const given = defineMark({ id: 'rende-given', lasts: 'phase' });

const rende = defineSkill({
  id: 'rende',
  text: {
    en: {
      name: 'Benevolence',
      rule: 'In your play phase, you may give hand cards to other players. When you give the second of the phase, recover 1 HP.',
    },
    'zh-CN': { name: '仁德', rule: '出牌阶段，你可以把手牌送给其他角色。本阶段送出第二张时，你回复 1 点体力。' },
  },
  keeps: [given],
  action: {
    cards: { max: Infinity },
    targets: { count: 1 },
    *effect({ table, owner, cards, targets }) {
      const before = owner.count(given);
      for (const target of targets) yield* table.give(cards, target);
      yield* table.mark(owner, given, before + cards.length);
      if (before < 2 && before + cards.length >= 2) yield* table.recover(owner);
    },
  },
});

const followers = ({ table, owner }: Owning): Seat[] => table.others(owner).filter((seat) => seat.kingdom === 'shu');

function* callForKill(call: Owning) {
  for (const follower of followers(call)) {
    const kill = yield* call.table.askToPlay(follower, 'kill', { keep: true });
    if (kill) return kill;
  }
  return undefined;
}

const jijiang = defineSkill({
  id: 'jijiang',
  lord: true,
  text: {
    en: {
      name: 'Call to Arms',
      rule: 'As the lord, when you could use or must play a Kill, you may ask the other Shu players to play one for you.',
      declined: 'the lord must look elsewhere.',
    },
    'zh-CN': {
      name: '激将',
      rule: '身为主公，可以使用或需要打出【杀】时，你可以请其他蜀势力角色替你打出。',
      declined: '主公须另想办法。',
    },
  },
  action: {
    usable: (call) => followers(call).length > 0 && call.table.canUse(call.owner, 'kill'),
    targets: { filter: (target, { table, owner }) => table.canTarget(owner, 'kill', target) },
    *effect(call) {
      const card = yield* callForKill(call);
      if (card) yield* call.table.use({ user: call.owner, card, targets: call.targets, counted: true });
    },
  },
  on: {
    need: {
      when: (call) => call.need.trait === 'kill' && followers(call).length > 0,
      *effect(call) {
        call.need.supplied = yield* callForKill(call);
      },
    },
  },
});

export const liuBei = definePlayer({
  id: 'liu-bei',
  text: { en: { name: 'Liu Bei' }, 'zh-CN': { name: '刘备' } },
  kingdom: 'shu',
  gender: 'male',
  hp: 4,
  lord: true,
  skills: [rende, jijiang],
});
