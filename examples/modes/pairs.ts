import { defineMode, drawsOneFewer } from 'peachgarden/cards';

export const pairs = defineMode({
  id: 'pairs',
  text: { en: { name: 'Pairs', rule: 'Two against two, and partners see each other’s hands.' } },
  messages: { en: { 'role.red.name': 'Red', 'role.blue.name': 'Blue' } },
  rival: 'strategist',
  seats: 4,
  rules: {
    allied: (a, b) => a.role === b.role,
    *setUp(host) {
      const { table } = host;
      for (const seat of table.seats) host.assignRole(seat, seat.index % 2 ? 'blue' : 'red', true);
      for (const seat of table.seats) host.shareHands(table.seats.filter(({ role }) => role === seat.role));
      host.offerGenerals(table.seats, 3);
      yield* host.chooseGenerals(table.living);
      yield* table.mark(table.turnSeat, drawsOneFewer);
    },
    *afterDeath({ table }, victim) {
      for (const seat of table.living) if (seat.role === victim.role) yield* table.draw(seat, 1);
    },
  },
});
