import { definePlayer, defineSkill } from 'peachgarden/cards';
import type { Handle, Owning } from 'peachgarden/cards';

const borrow = defineSkill({
  id: 'comrade-borrow',
  text: { en: { name: 'Borrow', rule: 'Once in your play phase, use a Kill from a hand that is open to you.' } },
  action: {
    once: true,
    usable: (context) => openHands(context).length > 0 && context.table.canUse(context.owner, 'kill'),
    *effect({ table, owner }) {
      const { cards, targets } = yield* table.askChoice(owner, {
        cards: { among: openHands({ table, owner }), filter: (card) => card.is('kill') },
        targets: { filter: (target) => table.canTarget(owner, 'kill', target) },
      });
      if (!cards[0]) return;
      yield* table.use({ user: owner, card: { card: table.face(cards[0]), cards }, targets, counted: true });
    },
  },
});

function openHands({ table, owner }: Owning): Handle[] {
  return table.others(owner).flatMap((seat) => (owner.seesHandOf(seat) ? seat.hand : []));
}

export const comrade = definePlayer({ id: 'comrade', text: { en: { name: 'Comrade' } }, hp: 4, skills: [borrow] });
