import type { Param } from '@peachgarden/engine';
import type { Seat, Update } from '@peachgarden/live';
import type { Item } from '../../../views/items.js';
import { seatParam } from '../../../views/table.js';
import { button } from './menu.js';

type Ask = (question: Param, items: readonly Item[]) => Promise<string | undefined>;

/** Lets the viewer note the role that they suspect of a seat, among the roles that are still hidden. */
export async function markRole(mine: Seat, { view, viewer }: Update, ask: Ask): Promise<void> {
  if (view.shape !== 'table' || typeof viewer !== 'number' || !view.roles.length) return;
  const hidden = view.seats.flatMap(({ role }, seat) =>
    role
      ? []
      : {
          action: String(seat),
          seat,
          label: { key: 'view.numbered', params: { number: seat, seat: seatParam(view, seat) } },
        },
  );
  const seat = hidden.length ? await ask({ key: 'play.mark.seat' }, hidden) : undefined;
  if (seat === undefined) return;
  const unseen = (role: string): boolean =>
    view.roles.filter((dealt) => dealt === role).length > view.seats.filter((other) => other.role === role).length;
  const roles = [...new Set(view.roles)].filter(unseen).map((role) => button(role, `role.${role}.name`));
  const question = { key: 'play.mark.role', params: { seat: seatParam(view, Number(seat)) } };
  const role = await ask(question, [...roles, button('', 'play.mark.none')]);
  if (role !== undefined) await mine.mark(Number(seat), role || undefined);
}
