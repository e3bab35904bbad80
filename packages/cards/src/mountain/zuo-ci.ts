import { definePile, definePlayer, defineSkill } from '@peachgarden/kingdoms';
import type { Owning, SkillDefinition } from '@peachgarden/kingdoms';

const borrowable = ({ lord, limited, awakening }: SkillDefinition): boolean => !lord && !limited && !awakening;

const forms = definePile({
  id: 'forms',
  text: { en: { name: 'Forms' }, 'zh-CN': { name: '化身' } },
  generals: ({ kingdoms, skills = [] }) => !kingdoms && skills.some(borrowable),
});

function* change({ table, owner }: Owning) {
  const form = yield* table.askForm(owner, forms, { filter: borrowable, forced: !owner.form });
  if (form) yield* table.takeForm(owner, form);
}

const huashen = defineSkill({
  id: 'huashen',
  text: {
    en: {
      name: 'Shapeshift',
      rule: 'You start with two unused generals as secret forms. Show one: you have its kingdom, its gender and one of its skills, though no lord, limited or awakening skill. You may choose again as your turn begins and as it ends.',
      ask: 'pick a form, and the skill that you borrow from it.',
    },
    'zh-CN': {
      name: '化身',
      rule: '游戏开始时，你暗中获得两张未登场的武将牌作为“化身”。亮出一张，拥有其势力、性别和一项技能（主公技、限定技、觉醒技除外）。你的回合开始时和结束时可以重新选择。',
      ask: '请选择一个化身及要借用的技能。',
    },
  },
  keeps: [forms],
  on: {
    gameStart: {
      compulsory: true,
      *effect({ table, owner }) {
        yield* table.drawGenerals(owner, forms, 2);
        yield* change({ table, owner });
      },
    },
    turnStart: { silent: true, effect: change },
    turnEnd: { silent: true, effect: change },
    skillLost: { silent: true, effect: ({ table, owner }) => table.takeForm(owner, undefined) },
  },
});

const xinsheng = defineSkill({
  id: 'xinsheng',
  text: {
    en: {
      name: 'New Life',
      rule: 'For each point of damage that you take, you may add an unused general to your forms.',
    },
    'zh-CN': { name: '新生', rule: '你每受到 1 点伤害，可以再获得一张“化身”。' },
  },
  on: {
    afterDamage: {
      times: ({ damage }) => damage.amount,
      effect: ({ table, owner }) => table.drawGenerals(owner, forms),
    },
  },
});

export const zuoCi = definePlayer({
  id: 'zuo-ci',
  text: { en: { name: 'Zuo Ci' }, 'zh-CN': { name: '左慈' } },
  kingdom: 'qun',
  gender: 'male',
  hp: 3,
  skills: [huashen, xinsheng],
});
