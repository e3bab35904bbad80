import { definePlayer, defineSkill } from '@peachgarden/kingdoms';

const huoshou = defineSkill({
  id: 'huoshou',
  text: {
    en: {
      name: 'Ringleader',
      rule: 'A Barbarian Invasion has no effect on you. When another player uses one, you are the source of its damage.',
    },
    'zh-CN': { name: '祸首', rule: '【南蛮入侵】对你无效。其他角色使用【南蛮入侵】时，其伤害来源改为你。' },
  },
  modify: { effective: (has, { aim }) => has && !aim.card.is('barbarian-invasion') },
  on: {
    targeted: {
      compulsory: true,
      when: ({ aim }) => aim.card.is('barbarian-invasion'),
      effect({ owner, aim }) {
        aim.use.source = owner;
      },
    },
  },
});

const zaiqi = defineSkill({
  id: 'zaiqi',
  text: {
    en: {
      name: 'Rise Again',
      rule: 'Instead of drawing in your draw phase, you may reveal as many cards as your lost HP. Discard the hearts and recover 1 HP for each. Take the rest.',
    },
    'zh-CN': {
      name: '再起',
      rule: '摸牌阶段，你可以不摸牌，改为亮出牌堆顶的 X 张牌：每有一张红桃便回复 1 点体力，弃置红桃，获得其余的牌。X 为你已损失的体力。',
    },
  },
  on: {
    drawPhase: {
      when: ({ owner }) => owner.wounded,
      *effect({ table, owner, draw }) {
        draw.replaced = true;
        const shown = yield* table.reveal(owner.lostHp);
        const hearts = shown.filter((card) => table.face(card).suit === 'heart');
        yield* table.recover(owner, hearts.length);
        yield* table.discard(hearts);
        yield* table.give(table.onTable(shown), owner);
      },
    },
  },
});

export const mengHuo = definePlayer({
  id: 'meng-huo',
  text: { en: { name: 'Meng Huo' }, 'zh-CN': { name: '孟获' } },
  kingdom: 'shu',
  gender: 'male',
  hp: 4,
  skills: [huoshou, zaiqi],
});
