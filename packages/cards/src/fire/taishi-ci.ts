import { defineMark, definePlayer, defineSkill } from '@peachgarden/kingdoms';

const emboldened = defineMark({
  id: 'emboldened',
  lasts: 'turn',
  text: {
    en: {
      name: 'Emboldened',
      rule: 'One more Kill this turn. Kills reach any distance, and may have one more target.',
    },
    'zh-CN': { name: '天义·赢', rule: '本回合可多使用一张【杀】，【杀】不限距离且可多指定一个目标。' },
  },
  modify: {
    limit: (limit, { card }) => (card.is('kill') ? limit + 1 : limit),
    maxTargets: (most, { card }) => (card.is('kill') ? most + 1 : most),
    ignoresDistance: (ignores, { card }) => ignores || card.is('kill'),
  },
});

const humbled = defineMark({
  id: 'humbled',
  lasts: 'turn',
  text: {
    en: { name: 'Humbled', rule: 'Cannot use a Kill this turn.' },
    'zh-CN': { name: '天义·没赢', rule: '本回合不能使用【杀】。' },
  },
  modify: { usable: (can, { owner, user, card }) => can && !(user === owner && card.is('kill')) },
});

const tianyi = defineSkill({
  id: 'tianyi',
  text: {
    en: {
      name: 'Heaven’s Justice',
      rule: 'Once in your play phase, you may start a point duel. If you win, this turn you may use one more Kill, and your Kills reach any distance and may have one more target. If not, you cannot use a Kill this turn.',
    },
    'zh-CN': {
      name: '天义',
      rule: '出牌阶段一次，你可以与一名角色拼点。若你赢，本回合你可多使用一张【杀】，【杀】不限距离且可多指定一个目标；若没赢，本回合你不能使用【杀】。',
    },
  },
  keeps: [emboldened, humbled],
  action: {
    once: true,
    usable: ({ owner }) => owner.handSize > 0,
    targets: { filter: (target) => target.handSize > 0 },
    *effect({ table, owner, targets: [target] }) {
      if (!target) return;
      const { won } = yield* table.pointDuel(owner, target);
      yield* table.mark(owner, won ? emboldened : humbled);
    },
  },
});

export const taishiCi = definePlayer({
  id: 'taishi-ci',
  text: { en: { name: 'Taishi Ci' }, 'zh-CN': { name: '太史慈' } },
  kingdom: 'wu',
  gender: 'male',
  hp: 4,
  skills: [tianyi],
});
