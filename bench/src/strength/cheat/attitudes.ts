import type { SeatView } from 'peachgarden';

const might = (seats: readonly SeatView[]): number =>
  seats.reduce((total, { hp, hand, equipment }) => total + 2 + hp + (hand.size + equipment.length) / 2, 0);

/** How a seat that knows every role stands to each seat, from -1 (an enemy) to 1 (a friend). */
export function attitudes(seats: readonly SeatView[], me: number): number[] {
  const living = (role: string): SeatView[] => seats.filter((seat) => seat.alive && seat.role === role);
  const [lord, loyalists, rebels] = [living('lord'), living('loyalist'), living('rebel')];
  const rebelsLead = rebels.length > 0 && (might(rebels) > might([...lord, ...loyalists]) || (lord[0]?.hp ?? 0) <= 2);

  // The renegade needs the lord alive until the others are gone, and meanwhile fights whoever leads.
  const renegade = (): Record<string, number> => {
    if (rebels.length + loyalists.length === 0) return { lord: -1 };
    if (rebelsLead || !loyalists.length) return { lord: 0.8, loyalist: 0.4, rebel: -1 };
    return { lord: 0.35, loyalist: -1, rebel: 0.2 };
  };
  const throne = { lord: 1, loyalist: 1, rebel: -1, renegade: rebels.length ? (rebelsLead ? 0.1 : -0.3) : -1 };
  const revolt = { lord: -1, loyalist: -0.75, rebel: 1, renegade: rebelsLead || !loyalists.length ? -0.4 : -0.05 };
  const mine = seats[me]?.role;
  const byRole: Record<string, number> = mine === 'renegade' ? renegade() : mine === 'rebel' ? revolt : throne;
  return seats.map(({ role = '', alive }, seat) => (seat === me ? 1 : alive ? (byRole[role] ?? 0) : 0));
}
