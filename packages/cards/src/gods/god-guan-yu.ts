import { defineMark, definePlayer, defineSkill } from '@peachgarden/kingdoms';
import type { Owning } from '@peachgarden/kingdoms';

const wushen = defineSkill({
  id: 'wushen',
  text: {
    en: { name: 'God of War', rule: 'The hearts in your hand are Kills, and your heart Kills reach any distance.' },
    'zh-CN': { name: '武神', rule: '你的红桃手牌都是【杀】；你的红桃【杀】不受距离限制。' },
  },
  modify: {
    countsAs: (id, { card }) => (card.suit === 'heart' ? 'kill' : id),
    ignoresDistance: (ignores, { card }) => ignores || (card.is('kill') && card.suit === 'heart'),
  },
});

const nightmare = defineMark({
  id: 'nightmare',
  lasts: 'game',
  text: {
    en: { name: 'Nightmare', rule: 'Whoever has the most when God Guan Yu dies may die with him.' },
    'zh-CN': { name: '梦魇', rule: '神关羽阵亡时，此标记最多的角色可能随之阵亡。' },
  },
});

const most = ({ table }: Owning): number => Math.max(0, ...table.living.map((seat) => seat.count(nightmare)));

function* forgive({ table }: Owning) {
  for (const seat of table.living) yield* table.unmark(seat, nightmare);
}

const wuhun = defineSkill({
  id: 'wuhun',
  text: {
    en: {
      name: 'Vengeful Spirit',
      rule: 'Whoever damages you gets a Nightmare mark for each point. When you die, the player with the most makes a judgement, and dies unless it is a Peach or a Peach Garden.',
      ask: 'pick a player with the most Nightmare. They make a judgement, and die with you unless it is a Peach or a Peach Garden.',
      judged: 'They die unless it is a Peach or a Peach Garden.',
    },
    'zh-CN': {
      name: '武魂',
      rule: '其他角色每对你造成 1 点伤害，得到一枚“梦魇”。你阵亡时，“梦魇”最多的角色判定：若不是【桃】或【桃园结义】，其立即阵亡。',
      ask: '请选择一名“梦魇”最多的角色进行判定：若不是【桃】或【桃园结义】，其随你阵亡。',
      judged: '不是【桃】或【桃园结义】即阵亡。',
    },
  },
  keeps: [nightmare],
  on: {
    afterDamage: {
      compulsory: true,
      when: ({ owner, damage: { from } }) => from?.alive === true && from !== owner,
      effect: ({ table, damage: { from, amount } }) =>
        from && table.mark(from, nightmare, from.count(nightmare) + amount),
    },
    dies: {
      compulsory: true,
      when: (moment) => most(moment) > 0,
      targets: { filter: (target, moment) => target.count(nightmare) === most(moment) },
      *effect({ table, owner, targets }) {
        for (const target of targets) {
          const { id } = yield* table.judge(target);
          if (id !== 'peach' && id !== 'peach-garden') yield* table.die(target);
        }
        yield* forgive({ table, owner });
      },
    },
    skillLost: { silent: true, effect: forgive },
  },
});

export const godGuanYu = definePlayer({
  id: 'god-guan-yu',
  text: { en: { name: 'God Guan Yu' }, 'zh-CN': { name: '神关羽' } },
  kingdom: 'god',
  kingdoms: ['wei', 'shu', 'wu', 'qun'],
  gender: 'male',
  hp: 5,
  skills: [wushen, wuhun],
});
