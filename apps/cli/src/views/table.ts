import type { Param, SeatView, TableView } from '@peachgarden/engine';
import { clip, hang, pad, widthOf } from '../terminal/layout.js';
import type { Output } from '../terminal/output.js';
import { cardLabel } from './items.js';

const MAX_HEARTS = 6;
const MAX_NAME = 16;
const SHORTEST_HOLDING = 5;

/** Through whose eyes, and in how much room, a table is drawn. */
export interface TableFrame {
  readonly viewer?: number;
  /** The roles that the viewer suspects, by seat. */
  readonly marks?: Readonly<Record<number, string>>;
  /** The seat that the cursor points at. */
  readonly aimed?: number;
  /** What a seat holds is shortened to fit this. */
  readonly width?: number;
}

/** A seat inside a message. */
export function seatParam({ seats }: TableView, seat: number): Param {
  return { seat, name: seats[seat]?.name ?? seat };
}

function hearts({ colors }: Output, { hp, maxHp }: SeatView): string {
  // A seat that is still choosing its general has none.
  if (!maxHp) return '';
  const paint = hp <= 1 ? colors.red : hp < maxHp ? colors.yellow : colors.green;
  if (maxHp > MAX_HEARTS || hp < 1) return paint(`${hp}/${maxHp}`);
  return paint('♥'.repeat(hp)) + colors.dim('·'.repeat(Math.max(0, maxHp - hp)));
}

/** All that lies with a seat beside its hand. What acts on it comes first, being the last thing to cut. */
function holdings(out: Output, seat: SeatView, width: number): string {
  const { judgements, marks, form, equipment, piles, spent = [] } = seat;
  const { cyan, dim, magenta, yellow } = out.colors;
  const name = ({ id, as }: { readonly id: string; readonly as?: string }): string =>
    out.text({ key: `card.${as ?? id}.name` });
  const things = [
    ...judgements.map((card) => magenta(`!${name(card)}`)),
    ...marks.map((mark) => yellow(out.text(mark.name) + (mark.value === 1 ? '' : ` ${mark.value}`))),
    ...(form ? [cyan(`=${out.text({ key: `player.${form.player}.name` })}`)] : []),
    ...equipment.map(name),
    ...piles.map((pile) => yellow(`${out.text(pile.name)} ${pile.size}`)),
    ...spent.map((skill) => dim(`×${out.text({ key: `skill.${skill}.name` })}`)),
  ];
  const line = (each: number): string => things.map((thing) => clip(thing, each)).join(', ');
  let each = Math.max(0, ...things.map(widthOf));
  while (each > SHORTEST_HOLDING && widthOf(line(each)) > width) each--;
  return line(each);
}

function seatCells(out: Output, table: TableView, seat: SeatView, index: number, frame: TableFrame): string[] {
  const { bold, dim } = out.colors;
  const me = table.seats[frame.viewer ?? -1];
  const suspected = frame.marks?.[index];
  const role = seat.role ?? suspected;
  const distance = me?.distances[index] ?? 0;
  const pointer = index === frame.aimed ? bold('→') : index === table.turn?.seat ? '▸' : ' ';
  const name = clip(out.text(seat.name), MAX_NAME);
  return [
    `${pointer}${index} ${seat.alive ? out.seatColor(index, seat === me ? bold(name) : name) : dim(name)}`,
    role ? out.text({ key: `role.${role}.name` }) + (seat.role ? '' : '?') : table.roles.length ? dim('?') : '',
    seat.alive ? hearts(out, seat) : dim(out.text({ key: 'view.dead' })),
    seat.alive ? String(seat.hand.size) : '',
    seat === me
      ? dim(out.text({ key: 'view.you' }))
      : me && distance
        ? `${distance}${distance <= me.range ? '*' : ''}`
        : '',
  ];
}

/** The hand of a seat on the viewer's side, if the viewer sees all of it. */
function allyLines(out: Output, seat: SeatView, me: SeatView | undefined, width = Infinity): string[] {
  const { cards, size } = seat.hand;
  if (!me || seat === me || seat.role !== me.role || !size || cards.length < size) return [];
  return hang(`   ${out.styled({ key: 'view.known-hand', params: { cards: cards.map(cardLabel) } })}`, width);
}

/** A heading, and one line for each seat. */
export function seatLines(out: Output, table: TableView, frame: TableFrame): string[] {
  const me = table.seats[frame.viewer ?? -1];
  const title = (key: string, shown = true, params = {}): string =>
    shown ? out.text({ key: `view.${key}`, params }) : '';
  const header = [
    '',
    title('role', table.roles.length > 0),
    title('hp'),
    title('hand'),
    title('far', me !== undefined),
  ];
  const rows = [
    header.map(out.colors.dim),
    ...table.seats.map((seat, index) => seatCells(out, table, seat, index, frame)),
  ];
  const widths = header.map((_, column) => Math.max(...rows.map((row) => widthOf(row[column] ?? ''))));
  return rows.flatMap((row, index) => {
    const lead = row.map((cell, column) => (widths[column] ? `${pad(cell, widths[column])} ` : '')).join('');
    const seat = table.seats[index - 1];
    const rest = seat
      ? holdings(out, seat, (frame.width ?? Infinity) - widthOf(lead) - 1)
      : out.colors.dim(title('in-range', me?.alive === true, { range: me?.range ?? 0 }));
    return [`${lead} ${rest}`.trimEnd(), ...(seat ? allyLines(out, seat, me, frame.width) : [])];
  });
}

/** Whose turn and phase it is, and the piles. */
export function turnLine(table: TableView): Param {
  const { turn, drawPile, discards } = table;
  const piles = { key: 'view.piles', params: { draw: drawPile.size, discards: discards.length } };
  if (!turn) return piles;
  const params = {
    number: turn.number,
    seat: seatParam(table, turn.seat),
    phase: { key: `phase.${turn.phase}` },
    piles,
  };
  return { key: 'view.turn', params };
}

/** What is being used on whom, and the chance to respond that is open. */
export function resolvingLine(out: Output, table: TableView): string {
  const uses = table.resolving.map(({ user, card, targets, current, faceDown }) => {
    const named = targets.length > 2 && current !== undefined ? [current] : targets;
    const aim = out.styled(named.map((seat) => seatParam(table, seat))) + (named.length < targets.length ? '…' : '');
    const parts = [
      user === undefined ? '' : `${out.styled(seatParam(table, user))}:`,
      out.styled(faceDown ? { key: 'view.claimed', params: { card: { card } } } : { card }),
      aim && `→ ${aim}`,
    ];
    return parts.filter(Boolean).join(' ');
  });
  return [...uses, ...(table.window ? [out.colors.dim(out.text(table.window))] : [])].join(' › ');
}
