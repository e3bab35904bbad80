import { defineMark, definePlayer, defineSkill } from '@peachgarden/kingdoms';
import type { Owning } from '@peachgarden/kingdoms';

const rage = defineMark({
  id: 'rage',
  lasts: 'game',
  text: {
    en: { name: 'Rage', rule: 'Pays for the skills of God Lü Bu.' },
    'zh-CN': { name: '暴怒', rule: '用于发动神吕布的技能。' },
  },
});

const addRage = ({ table, owner }: Owning, amount: number) => table.mark(owner, rage, owner.count(rage) + amount);

const kuangbao = defineSkill({
  id: 'kuangbao',
  text: {
    en: { name: 'Frenzy', rule: 'You start with 2 Rage, and get 1 for each point of damage that you deal or take.' },
    'zh-CN': { name: '狂暴', rule: '游戏开始时你有 2 枚“暴怒”；你每造成或受到 1 点伤害，再得到 1 枚。' },
  },
  keeps: [rage],
  on: {
    gameStart: { compulsory: true, effect: (moment) => addRage(moment, 2) },
    afterDealing: { compulsory: true, effect: (moment) => addRage(moment, moment.damage.amount) },
    afterDamage: { compulsory: true, effect: (moment) => addRage(moment, moment.damage.amount) },
  },
});

const wumou = defineSkill({
  id: 'wumou',
  text: {
    en: {
      name: 'No Cunning',
      rule: 'When you use a trick that is not delayed, spend 1 Rage or lose 1 HP.',
      ask: 'what does this trick cost you?',
      rage: 'Spend 1 Rage',
      hp: 'Lose 1 HP',
    },
    'zh-CN': {
      name: '无谋',
      rule: '你使用非延时锦囊时，须移去 1 枚“暴怒”或失去 1 点体力。',
      ask: '为这张锦囊付出什么？',
      rage: '移去 1 枚“暴怒”',
      hp: '失去 1 点体力',
    },
  },
  on: {
    cardUsed: {
      compulsory: true,
      when: ({ use }) => use.card.is('trick'),
      *effect({ table, owner }) {
        const spends = owner.has(rage) && (yield* table.askOption(owner, ['rage', 'hp'])) === 'rage';
        yield* spends ? addRage({ table, owner }, -1) : table.loseHp(owner);
      },
    },
  },
});

const unstoppable = defineMark({ id: 'wuqian-unstoppable', lasts: 'turn', lends: ['wushuang'] });
const exposed = defineMark({
  id: 'wuqian-exposed',
  lasts: 'turn',
  text: {
    en: { name: 'Exposed', rule: 'Armour has no effect this turn.' },
    'zh-CN': { name: '破防', rule: '本回合防具无效。' },
  },
  disables: ['armour'],
});

const wuqian = defineSkill({
  id: 'wuqian',
  text: {
    en: {
      name: 'Unstoppable',
      rule: 'In your play phase, you may spend 2 Rage on another player. For this turn you have Unrivalled, and their armour has no effect.',
    },
    'zh-CN': {
      name: '无前',
      rule: '出牌阶段，你可以移去 2 枚“暴怒”并指定另一名角色：本回合你拥有“无双”，其防具无效。',
    },
  },
  keeps: [unstoppable, exposed],
  on: { skillLost: { silent: true, effect: ({ table, owner }) => table.unmark(owner, unstoppable) } },
  action: {
    usable: ({ owner }) => owner.count(rage) >= 2,
    targets: { count: 1 },
    *effect({ table, owner, targets }) {
      yield* addRage({ table, owner }, -2);
      yield* table.mark(owner, unstoppable);
      for (const target of targets) yield* table.mark(target, exposed);
    },
  },
});

const shenfen = defineSkill({
  id: 'shenfen',
  text: {
    en: {
      name: 'Divine Wrath',
      rule: 'Once in your play phase, you may spend 6 Rage. You deal every other player 1 damage; they discard all their equipment, and then four hand cards. Then you turn over.',
      ask: 'discard four hand cards.',
    },
    'zh-CN': {
      name: '神愤',
      rule: '出牌阶段一次，你可以移去 6 枚“暴怒”：对其他角色各造成 1 点伤害，他们弃置所有装备，再各弃置四张手牌；然后你翻面。',
      ask: '请弃置四张手牌。',
    },
  },
  action: {
    once: true,
    usable: ({ owner }) => owner.count(rage) >= 6,
    targets: 'all-others',
    *effect({ table, owner, targets }) {
      yield* addRage({ table, owner }, -6);
      for (const to of targets) yield* table.damage({ from: owner, to });
      for (const seat of targets) yield* table.discard(seat.equipment);
      for (const seat of targets) {
        yield* seat.handSize > 4 ? table.askToDiscard(seat, { count: 4, forced: true }) : table.discard(seat.hand);
      }
      yield* table.turnOver(owner);
    },
  },
});

export const godLuBu = definePlayer({
  id: 'god-lu-bu',
  text: { en: { name: 'God Lü Bu' }, 'zh-CN': { name: '神吕布' } },
  kingdom: 'god',
  kingdoms: ['wei', 'shu', 'wu', 'qun'],
  gender: 'male',
  hp: 5,
  skills: [kuangbao, wumou, wuqian, shenfen],
});
