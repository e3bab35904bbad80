import { definePlayer, defineSkill } from '@peachgarden/kingdoms';
import type { Face } from '@peachgarden/kingdoms';
import { yinghun } from '../forest/sun-jian.js';

const rousing = (card: Face): boolean => card.is('duel') || (card.is('kill') && card.color === 'red');

const jiang = defineSkill({
  id: 'jiang',
  text: {
    en: { name: 'Ardour', rule: 'When you use a Duel or a red Kill, or are the target of one, you may draw a card.' },
    'zh-CN': { name: '激昂', rule: '你使用【决斗】或红色【杀】，或成为它们的目标后，可以摸一张牌。' },
  },
  on: {
    targetFixed: {
      when: ({ aim }) => rousing(aim.card) && aim === aim.use.aims[0],
      effect: ({ table, owner }) => table.draw(owner),
    },
    targeted: { when: ({ aim }) => rousing(aim.card), effect: ({ table, owner }) => table.draw(owner) },
  },
});

const hunzi = defineSkill({
  id: 'hunzi',
  awakening: true,
  text: {
    en: {
      name: 'Father’s Spirit',
      rule: 'Awakens in your start phase if you have exactly 1 HP: lose 1 maximum HP, and gain Gallantry and Heroic Soul.',
    },
    'zh-CN': { name: '魂姿', rule: '准备阶段，若你的体力恰为 1，你觉醒：减 1 点体力上限，获得“英姿”和“英魂”。' },
  },
  on: {
    startPhase: {
      when: ({ owner }) => owner.hp === 1,
      *effect({ table, owner }) {
        yield* table.changeMaxHp(owner, -1);
        yield* table.gainSkill(owner, 'yingzi');
        yield* table.gainSkill(owner, yinghun);
      },
    },
  },
});

const zhiba = defineSkill({
  id: 'zhiba',
  lord: true,
  text: {
    en: {
      name: 'Supremacy',
      rule: 'As the lord, each other Wu player may start a point duel with you once in their play phase. Unless they win, you may take both cards. Once awakened, you may refuse.',
      accept: 'accept the point duel?',
      take: 'take both cards?',
      'declined:accept': 'there is no point duel.',
      'declined:take': 'they stay discarded.',
    },
    'zh-CN': {
      name: '制霸',
      rule: '身为主公，其他吴势力角色可以在各自的出牌阶段与你拼点一次。若其没赢，你可以获得两张拼点牌。觉醒后，你可以拒绝。',
      accept: '是否接受拼点？',
      take: '是否获得两张拼点牌？',
      'declined:accept': '不进行拼点。',
      'declined:take': '两张牌留在弃牌堆。',
    },
  },
  others: {
    action: {
      once: true,
      usable: ({ owner, holder }) => owner.kingdom === 'wu' && owner.handSize > 0 && holder.handSize > 0,
      *effect({ table, owner, holder }) {
        if (holder.hasSpent(hunzi.id) && !(yield* table.confirm(holder, { text: 'accept' }))) return;
        const { won, cards } = yield* table.pointDuel(owner, holder);
        if (!won && (yield* table.confirm(holder, { text: 'take' }))) yield* table.give(cards, holder);
      },
    },
  },
});

export const sunCe = definePlayer({
  id: 'sun-ce',
  text: { en: { name: 'Sun Ce' }, 'zh-CN': { name: '孙策' } },
  kingdom: 'wu',
  gender: 'male',
  hp: 4,
  lord: true,
  skills: [jiang, hunzi, zhiba],
  grants: [yinghun],
});
