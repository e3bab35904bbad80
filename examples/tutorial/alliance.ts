import { defineMode, drawsOneFewer } from 'peachgarden/cards';

export const alliance = defineMode({
  id: 'alliance',
  text: {
    en: { name: 'Alliance', rule: 'Two against two. Partners sit opposite each other, and see each other’s hands.' },
    'zh-CN': { name: '结盟', rule: '二对二。队友相对而坐，彼此手牌可见。' },
  },
  messages: {
    en: { 'role.east.name': 'East', 'role.west.name': 'West' },
    'zh-CN': { 'role.east.name': '东', 'role.west.name': '西' },
  },
  rival: 'strategist',
  seats: 4,
  // The last side left wins. docs/writing-modes.md lists all else that a mode can decide.
  rules: {
    allied: (a, b) => a.role === b.role,
    *setUp(host) {
      const { table } = host;
      for (const seat of table.seats) host.assignRole(seat, seat.index % 2 ? 'west' : 'east', true);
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
