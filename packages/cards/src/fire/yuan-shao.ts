import { definePlayer, defineSkill } from '@peachgarden/kingdoms';

const luanji = defineSkill({
  id: 'luanji',
  text: {
    en: { name: 'Volley', rule: 'You may use two hand cards of one suit as an Arrow Barrage.' },
    'zh-CN': { name: '乱击', rule: '你可以把两张同花色的手牌当【万箭齐发】使用。' },
  },
  converts: {
    as: 'arrow-barrage',
    cards: { count: 2, filter: (card, _, chosen) => chosen.every(({ suit }) => suit === card.suit) },
  },
});

const xueyi = defineSkill({
  id: 'xueyi',
  lord: true,
  text: {
    en: { name: 'Noble Blood', rule: 'As the lord, you may keep two more hand cards for each other Qun player.' },
    'zh-CN': { name: '血裔', rule: '身为主公，每有一名其他群势力角色，你的手牌上限 +2。' },
  },
  modify: {
    handLimit: (limit, { table, owner }) =>
      limit + 2 * table.others(owner).filter((seat) => seat.kingdom === 'qun').length,
  },
});

export const yuanShao = definePlayer({
  id: 'yuan-shao',
  text: { en: { name: 'Yuan Shao' }, 'zh-CN': { name: '袁绍' } },
  kingdom: 'qun',
  gender: 'male',
  hp: 4,
  lord: true,
  skills: [luanji, xueyi],
});
