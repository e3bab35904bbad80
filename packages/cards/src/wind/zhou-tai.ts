import { defineMark, definePile, definePlayer, defineSkill } from '@peachgarden/kingdoms';

const scars = definePile({
  id: 'scars',
  text: { en: { name: 'Scars' }, 'zh-CN': { name: '创' } },
});
/** He has taken scars for his latest fall. */
const standing = defineMark({ id: 'buqu-standing', lasts: 'game' });

const buqu = defineSkill({
  id: 'buqu',
  text: {
    en: {
      name: 'Undying',
      rule: 'For each HP that you lose to 0 or below, you may turn up a card as a scar. You live on while no two scars have the same rank. Each HP that you recover removes a scar.',
      ask: 'take scars, to live on while their ranks all differ?',
      heal: 'pick the scars to remove.',
      declined: 'you are dying.',
    },
    'zh-CN': {
      name: '不屈',
      rule: '你的体力每降到 0 或以下 1 点，可以亮出牌堆顶一张牌作为“创”。只要“创”的点数各不相同，你就不会濒死。你每回复 1 点体力，移去一张“创”。',
      ask: '是否获得“创”？点数各不相同即可继续存活。',
      heal: '请选择要移去的“创”。',
      declined: '你进入濒死状态。',
    },
  },
  keeps: [scars, standing],
  modify: {
    survives(lives, { table, owner }) {
      const ranks = owner.pile(scars).map((card) => table.face(card).rank);
      return lives || (owner.has(standing) && new Set(ranks).size === ranks.length);
    },
  },
  on: {
    beforeDying: {
      silent: true,
      *effect({ table, owner, amount }) {
        if (!(yield* table.confirm(owner))) return yield* table.unmark(owner, standing);
        yield* table.store(yield* table.reveal(Math.min(amount, 1 - owner.hp)), owner, scars);
        yield* table.mark(owner, standing);
      },
    },
    recovered: {
      silent: true,
      *effect({ table, owner }) {
        const count = owner.pile(scars).length - (1 - owner.hp);
        if (owner.hp > 0) yield* table.discard(owner.pile(scars));
        else if (count > 0) yield* table.askToDiscard(owner, { from: scars, count, forced: true, text: 'heal' });
      },
    },
  },
});

export const zhouTai = definePlayer({
  id: 'zhou-tai',
  text: { en: { name: 'Zhou Tai' }, 'zh-CN': { name: '周泰' } },
  kingdom: 'wu',
  gender: 'male',
  hp: 4,
  skills: [buqu],
});
