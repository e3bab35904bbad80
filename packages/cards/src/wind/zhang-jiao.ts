import { definePlayer, defineSkill } from '@peachgarden/kingdoms';
import type { Chosen, Owning } from '@peachgarden/kingdoms';

function* strike({ table, owner, targets }: Owning & Chosen) {
  for (const to of targets) {
    const { suit } = yield* table.judge(to);
    if (suit === 'spade') yield* table.damage({ from: owner, to, amount: 2, nature: 'thunder' });
  }
}

const leiji = defineSkill({
  id: 'leiji',
  text: {
    en: {
      name: 'Thunderbolt',
      rule: 'When you use or play a Flash, you may have any player make a judgement. On a spade, you deal them 2 thunder damage.',
      judged: 'A spade deals 2 thunder damage.',
    },
    'zh-CN': {
      name: '雷击',
      rule: '你使用或打出【闪】时，可以令任意一名角色判定：若为黑桃，你对其造成 2 点雷电伤害。',
      judged: '黑桃则造成 2 点雷电伤害。',
    },
  },
  on: {
    cardUsed: { when: ({ use }) => use.card.is('flash'), targets: { orSelf: true }, effect: strike },
    cardPlayed: { when: ({ played }) => played.card.is('flash'), targets: { orSelf: true }, effect: strike },
  },
});

const guidao = defineSkill({
  id: 'guidao',
  text: {
    en: {
      name: 'Dark Arts',
      rule: 'When anyone makes a judgement, you may play a black card in place of the judgement card, and take that one.',
      ask: 'swap a black card for the judgement card?',
      declined: 'the judgement stands.',
    },
    'zh-CN': {
      name: '鬼道',
      rule: '任何角色判定时，你可以打出一张黑色牌换下判定牌，并把换下的牌收入手牌。',
      ask: '是否打出一张黑色牌换下判定牌？',
      declined: '判定结果不变。',
    },
  },
  on: {
    retrial: {
      anyone: true,
      when: ({ owner }) => owner.cardCount > 0,
      cards: { from: 'any', filter: (card) => card.color === 'black' },
      effect: ({ table, judgement, cards }) => table.rejudge(judgement, cards[0], { take: true }),
    },
  },
});

const huangtian = defineSkill({
  id: 'huangtian',
  lord: true,
  text: {
    en: {
      name: 'Yellow Heaven',
      rule: 'As the lord, you may be given a Flash or a Lightning by each other Qun player, once in their play phase.',
    },
    'zh-CN': {
      name: '黄天',
      rule: '身为主公，其他群势力角色在各自的出牌阶段可以交给你一张【闪】或【闪电】，每阶段一次。',
    },
  },
  others: {
    action: {
      once: true,
      usable: ({ owner }) => owner.kingdom === 'qun',
      cards: { filter: (card) => card.is('flash') || card.is('lightning') },
      effect: ({ table, holder, cards }) => table.give(cards, holder, { openly: true }),
    },
  },
});

export const zhangJiao = definePlayer({
  id: 'zhang-jiao',
  text: { en: { name: 'Zhang Jiao' }, 'zh-CN': { name: '张角' } },
  kingdom: 'qun',
  gender: 'male',
  hp: 3,
  skills: [leiji, guidao, huangtian],
  lord: true,
});
