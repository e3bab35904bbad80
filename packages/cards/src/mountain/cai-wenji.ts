import { definePlayer, defineSkill } from '@peachgarden/kingdoms';

const beige = defineSkill({
  id: 'beige',
  text: {
    en: {
      name: 'Lament',
      rule: 'After a Kill damages any player, you may discard a card to have them make a judgement. Heart: they recover 1 HP. Diamond: they draw 2 cards. Club: the source discards 2 cards. Spade: the source turns over.',
      pay: 'discard two cards.',
      judged: 'Heart: recover. Diamond: draw. Club: the source discards. Spade: the source turns over.',
      ask: 'discard a card for their judgement? Heart: they recover 1 HP. Diamond: they draw 2. Club: the source discards 2. Spade: it turns over.',
    },
    'zh-CN': {
      name: '悲歌',
      rule: '任何角色受到【杀】的伤害后，你可以弃置一张牌令其判定。红桃：其回复 1 点体力；方块：其摸两张牌；梅花：伤害来源弃置两张牌；黑桃：伤害来源翻面。',
      pay: '请弃置两张牌。',
      judged: '红桃回复，方块摸牌，梅花来源弃牌，黑桃来源翻面。',
      ask: '是否弃一张牌令其判定？红桃回复 1 点体力，方块摸两张，梅花来源弃两张，黑桃来源翻面。',
    },
  },
  on: {
    afterDamage: {
      anyone: true,
      when: ({ owner, damage }) => damage.card?.is('kill') === true && damage.to.alive && owner.cardCount > 0,
      cards: { from: 'any' },
      *effect({ table, cards, damage: { from, to } }) {
        yield* table.discard(cards);
        if (!to.alive) return;
        const { suit } = yield* table.judge(to);
        if (suit === 'heart') yield* table.recover(to);
        else if (suit === 'diamond') yield* table.draw(to, 2);
        else if (from && suit === 'club')
          yield* table.askToDiscard(from, { count: 2, from: 'any', forced: true, text: 'pay' });
        else if (from) yield* table.turnOver(from);
      },
    },
  },
});

const duanchang = defineSkill({
  id: 'duanchang',
  text: {
    en: { name: 'Heartbreak', rule: 'Whoever kills you loses all their skills.' },
    'zh-CN': { name: '断肠', rule: '杀死你的角色失去所有技能。' },
  },
  on: {
    dies: {
      compulsory: true,
      when: ({ killer }) => killer?.alive === true,
      *effect({ table, killer }) {
        if (killer) for (const skill of table.skillsOf(killer)) yield* table.loseSkill(killer, skill);
      },
    },
  },
});

export const caiWenji = definePlayer({
  id: 'cai-wenji',
  text: { en: { name: 'Cai Wenji' }, 'zh-CN': { name: '蔡文姬' } },
  kingdom: 'qun',
  gender: 'female',
  hp: 3,
  skills: [beige, duanchang],
});
