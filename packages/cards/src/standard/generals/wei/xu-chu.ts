import { defineMark, definePlayer, defineSkill } from '@peachgarden/kingdoms';

const bareChested = defineMark({
  id: 'bare-chested',
  lasts: 'turn',
  text: {
    en: { name: 'Bare-Chested', rule: 'Kills and Duels used this turn deal 1 more damage to their target.' },
    'zh-CN': { name: '裸衣', rule: '本回合使用的【杀】和【决斗】对目标伤害 +1。' },
  },
  on: {
    dealingDamage: {
      silent: true,
      when: ({ damage: { direct, card } }) => direct && card !== undefined && (card.is('kill') || card.is('duel')),
      effect({ damage }) {
        damage.amount += 1;
      },
    },
  },
});

const luoyi = defineSkill({
  id: 'luoyi',
  text: {
    en: {
      name: 'Bare-Chested',
      rule: 'You may draw one card fewer in your draw phase. If you do, the Kills and Duels that you use this turn deal 1 more damage to their target.',
    },
    'zh-CN': { name: '裸衣', rule: '摸牌阶段，你可以少摸一张牌，换取本回合你使用的【杀】和【决斗】对目标伤害 +1。' },
  },
  keeps: [bareChested],
  on: {
    drawPhase: {
      when: ({ draw }) => draw.count > 0,
      *effect({ table, owner, draw }) {
        draw.count -= 1;
        yield* table.mark(owner, bareChested);
      },
    },
  },
});

export const xuChu = definePlayer({
  id: 'xu-chu',
  text: { en: { name: 'Xu Chu' }, 'zh-CN': { name: '许褚' } },
  kingdom: 'wei',
  gender: 'male',
  hp: 4,
  skills: [luoyi],
});
