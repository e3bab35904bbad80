import { defineMark, definePlayer, defineSkill } from '@peachgarden/kingdoms';
import type { Face, Owning } from '@peachgarden/kingdoms';

const struck = defineMark({ id: 'keji-struck', lasts: 'turn' });

const spoils = ({ table, owner }: Owning, card: Face): boolean =>
  card.is('kill') && table.turnSeat === owner && table.phase === 'play';
const remember = ({ table, owner }: Owning) => table.mark(owner, struck);

const keji = defineSkill({
  id: 'keji',
  text: {
    en: {
      name: 'Restraint',
      rule: 'If you neither used nor played a Kill in your play phase, you may skip your discard phase.',
    },
    'zh-CN': { name: '克己', rule: '若你在出牌阶段既没有使用也没有打出【杀】，可以跳过弃牌阶段。' },
  },
  keeps: [struck],
  on: {
    cardDeclared: { silent: true, when: (moment) => spoils(moment, moment.use.card), effect: remember },
    cardPlayed: { silent: true, when: (moment) => spoils(moment, moment.played.card), effect: remember },
    beforePhase: {
      when: ({ owner, phase }) => phase === 'discard' && !owner.has(struck),
      effect: ({ table }) => table.skipPhase('discard'),
    },
  },
});

export const luMeng = definePlayer({
  id: 'lu-meng',
  text: { en: { name: 'Lü Meng' }, 'zh-CN': { name: '吕蒙' } },
  kingdom: 'wu',
  gender: 'male',
  hp: 4,
  skills: [keji],
});
