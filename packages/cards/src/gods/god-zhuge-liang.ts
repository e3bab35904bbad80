import { defineMark, definePile, definePlayer, defineSkill } from '@peachgarden/kingdoms';
import type { Owning } from '@peachgarden/kingdoms';

const stars = definePile({ id: 'stars', text: { en: { name: 'Stars' }, 'zh-CN': { name: '星' } }, hidden: true });

function* trade({ table, owner }: Owning) {
  const max = Math.min(owner.handSize, owner.pile(stars).length);
  if (max === 0) return;
  const given = yield* table.askCards(owner, { max, text: 'give' });
  if (given.length === 0) return;
  const taken = yield* table.askCards(owner, { from: stars, count: given.length, forced: true, text: 'take' });
  yield* table.exchange(given, taken);
}

const qixing = defineSkill({
  id: 'qixing',
  text: {
    en: {
      name: 'Seven Stars',
      rule: 'You start with seven cards set aside as stars, which only you see. Then, and after each of your draw phases, you may exchange hand cards for as many stars.',
      give: 'give up hand cards for as many stars?',
      take: 'pick the stars that you take.',
    },
    'zh-CN': {
      name: '七星',
      rule: '游戏开始时，你把牌堆顶七张牌作为“星”，只有你能看。此时及你的每个摸牌阶段结束时，你可以用任意张手牌换等量的“星”。',
      give: '是否用手牌换等量的“星”？',
      take: '请选择要换回的“星”。',
    },
  },
  keeps: [stars],
  on: {
    gameStart: {
      compulsory: true,
      *effect({ table, owner }) {
        yield* table.store(yield* table.peek(owner, 7), owner, stars);
        yield* trade({ table, owner });
      },
    },
    afterPhase: { silent: true, when: ({ phase }) => phase === 'draw', effect: trade },
  },
});

const gale = defineMark({
  id: 'gale',
  lasts: 'round',
  text: {
    en: { name: 'Gale', rule: 'Takes 1 more from each fire damage.' },
    'zh-CN': { name: '狂风', rule: '受到的火焰伤害 +1。' },
  },
  on: {
    takingDamage: {
      silent: true,
      when: ({ damage }) => damage.nature === 'fire',
      effect({ damage }) {
        damage.amount += 1;
      },
    },
  },
});

const kuangfeng = defineSkill({
  id: 'kuangfeng',
  text: {
    en: {
      name: 'Raise the Wind',
      rule: 'In your end phase, you may spend a star on any player. Until your next turn, they take 1 more from each fire damage.',
    },
    'zh-CN': {
      name: '狂风',
      rule: '结束阶段，你可以移去一张“星”并指定一名角色：直到你的下个回合开始，其受到的火焰伤害 +1。',
    },
  },
  keeps: [gale],
  on: {
    endPhase: {
      when: ({ owner }) => owner.pile(stars).length > 0,
      cards: { from: stars },
      targets: { orSelf: true },
      *effect({ table, cards, targets }) {
        yield* table.discard(cards);
        for (const target of targets) yield* table.mark(target, gale);
      },
    },
  },
});

const fog = defineMark({
  id: 'fog',
  lasts: 'round',
  text: {
    en: { name: 'Fog', rule: 'Takes no damage but thunder damage.' },
    'zh-CN': { name: '大雾', rule: '只会受到雷电伤害。' },
  },
  on: {
    takingDamage: {
      silent: true,
      when: ({ damage }) => damage.nature !== 'thunder',
      effect({ damage }) {
        damage.prevented = true;
      },
    },
  },
});

const dawu = defineSkill({
  id: 'dawu',
  text: {
    en: {
      name: 'Call the Fog',
      rule: 'In your end phase, you may spend a star each on any players. Until your next turn, they take no damage but thunder damage.',
      spend: 'pick the stars that you spend.',
    },
    'zh-CN': {
      name: '大雾',
      rule: '结束阶段，你可以指定任意名角色并移去等量的“星”：直到你的下个回合开始，他们只会受到雷电伤害。',
      spend: '请选择要移去的“星”。',
    },
  },
  keeps: [fog],
  on: {
    endPhase: {
      when: ({ owner }) => owner.pile(stars).length > 0,
      targets: {
        max: Infinity,
        orSelf: true,
        filter: (_, { owner }, chosen) => chosen.length < owner.pile(stars).length,
      },
      *effect({ table, owner, targets }) {
        yield* table.askToDiscard(owner, { from: stars, count: targets.length, forced: true, text: 'spend' });
        for (const target of targets) yield* table.mark(target, fog);
      },
    },
  },
});

export const godZhugeLiang = definePlayer({
  id: 'god-zhuge-liang',
  text: { en: { name: 'God Zhuge Liang' }, 'zh-CN': { name: '神诸葛亮' } },
  kingdom: 'god',
  kingdoms: ['wei', 'shu', 'wu', 'qun'],
  gender: 'male',
  hp: 3,
  skills: [qixing, kuangfeng, dawu],
});
