import { defineMark, definePlayer, defineSkill } from '@peachgarden/kingdoms';

const redDuels = defineMark({
  id: 'red-duels',
  lasts: 'turn',
  text: {
    en: { name: 'Red Duels', rule: 'Red hand cards may be used as Duels this turn.' },
    'zh-CN': { name: '双雄·红', rule: '本回合可以把红色手牌当【决斗】使用。' },
  },
  converts: { as: 'duel', cards: { filter: (card) => card.color === 'red' } },
});

const blackDuels = defineMark({
  id: 'black-duels',
  lasts: 'turn',
  text: {
    en: { name: 'Black Duels', rule: 'Black hand cards may be used as Duels this turn.' },
    'zh-CN': { name: '双雄·黑', rule: '本回合可以把黑色手牌当【决斗】使用。' },
  },
  converts: { as: 'duel', cards: { filter: (card) => card.color === 'black' } },
});

const shuangxiong = defineSkill({
  id: 'shuangxiong',
  text: {
    en: {
      name: 'Twin Champions',
      rule: 'Instead of drawing in your draw phase, you may make a judgement and take its card. This turn, you may use any hand card of the other colour as a Duel.',
      judged: 'Cards of the other colour will serve as Duels.',
    },
    'zh-CN': {
      name: '双雄',
      rule: '摸牌阶段，你可以不摸牌，改为判定并获得判定牌。本回合你可以把与之颜色不同的手牌当【决斗】使用。',
      judged: '与之颜色不同的手牌可当【决斗】。',
    },
  },
  keeps: [redDuels, blackDuels],
  on: {
    drawPhase: {
      *effect({ table, owner, draw }) {
        draw.replaced = true;
        const { color } = yield* table.judge(owner, { keep: () => true });
        yield* table.mark(owner, color === 'red' ? blackDuels : redDuels);
      },
    },
  },
});

export const yanLiangWenChou = definePlayer({
  id: 'yan-liang-wen-chou',
  text: { en: { name: 'Yan Liang and Wen Chou' }, 'zh-CN': { name: '颜良文丑' } },
  kingdom: 'qun',
  gender: 'male',
  hp: 4,
  skills: [shuangxiong],
});
