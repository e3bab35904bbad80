import type { CardView, Param, Player, SeatView, TableView, View } from '@peachgarden/engine';
import type { Output } from '../terminal/output.js';
import { cardLabel, ruleOf } from './items.js';
import { seatParam } from './table.js';

/** As much of the registry's players as the rules show. */
export type Generals = readonly Pick<Player, 'id' | 'kingdom'>[];

/** A heading and the lines under it. */
export interface Section {
  readonly title: Param;
  readonly lines: readonly Param[];
}

const named = (type: string, id: string): Param => ({ key: `${type}.${id}.name` });

function cardRules(out: Output, cards: readonly CardView[]): Param[] {
  return [...new Set(cards.map(({ id, as }) => as ?? id))].flatMap((id) => ruleOf(out, 'card', id));
}

function cardList(key: string, cards: readonly CardView[], params = {}): Param[] {
  return cards.length ? [{ key, params: { ...params, cards: cards.map(cardLabel) } }] : [];
}

function seatSection(out: Output, table: TableView, seat: SeatView, index: number, players: Generals): Section {
  const kingdom = seat.kingdom ?? players.find(({ id }) => id === seat.player)?.kingdom;
  const { role, hp, maxHp, range, distances, skills, equipment, judgements, hand, marks, piles, form } = seat;
  const reached = distances.flatMap((distance, other) =>
    distance && distance <= range ? seatParam(table, other) : [],
  );
  const stats = [
    ...(kingdom ? [{ key: `kingdom.${kingdom}` }] : []),
    { key: 'view.stats', params: { hp, maxHp, cards: hand.size, range } },
  ];
  const lines = [
    // A seat has no HP until its general is shown.
    ...(maxHp ? [stats] : []),
    ...(reached.length ? [{ key: 'view.reaches', params: { seats: reached } }] : []),
    ...(role ? ruleOf(out, 'role', role) : []),
    ...skills.flatMap((skill) => ruleOf(out, 'skill', skill)),
    ...(form
      ? [{ key: 'view.form', params: { player: named('player', form.player), skill: named('skill', form.skill) } }]
      : []),
    ...(seat.spent ?? []).map((skill) => ({ key: 'view.spent', params: { skill: named('skill', skill) } })),
    ...marks.map(({ name, rule }) => (rule ? { key: 'view.rule', params: { name, rule } } : name)),
    ...cardList('view.known-hand', hand.cards),
    ...cardList('view.laid', [...equipment, ...judgements]),
    ...piles.flatMap(({ name, cards }) => cardList('view.pile', cards, { name })),
    ...piles.flatMap(({ name, players: known = [] }) =>
      known.length ? { key: 'view.pile', params: { name, cards: known.map((id) => named('player', id)) } } : [],
    ),
    ...cardRules(out, [...hand.cards, ...equipment, ...judgements]),
  ];
  return { title: { key: 'view.numbered', params: { number: index, seat: seatParam(table, index) } }, lines };
}

function tableSections(out: Output, table: TableView, first: number, players: Generals): Section[] {
  const seats = table.seats.flatMap((seat, index) => (seat.alive ? { index, seat } : []));
  const ordered = [...seats.filter(({ index }) => index >= first), ...seats.filter(({ index }) => index < first)];
  const middle = [
    ...cardList('view.face-up', table.processing),
    ...cardRules(out, table.processing),
    ...cardList('view.known-pile', table.drawPile.cards),
    ...cardList('view.last-discards', table.discards.slice(-10)),
  ];
  const roles = table.roles.length ? [table.roles.map((role) => ({ key: `role.${role}.name` }))] : [];
  return [
    { title: { key: 'view.middle' }, lines: middle },
    ...ordered.map(({ seat, index }) => seatSection(out, table, seat, index, players)),
    {
      title: { key: 'view.roles' },
      lines: [...roles, ...[...new Set(table.roles)].flatMap((role) => ruleOf(out, 'role', role))],
    },
  ];
}

/** The rule of everything that a view shows, beginning with one seat's, and then how to play the game. */
export function referenceOf(out: Output, players: Generals, game: string, view: View, first: number): Section[] {
  const key = ['howTo', 'rule'].map((field) => `game.${game}.${field}`).find((field) => out.translator.has(field));
  const howTo = { title: { key: `game.${game}.name` }, lines: key ? out.translator.text({ key }).split('\n') : [] };
  return [...(view.shape === 'table' ? tableSections(out, view, first, players) : []), howTo];
}

/** Sections as lines, leaving out the empty ones. */
export function sectionLines(out: Output, sections: readonly Section[]): string[] {
  return sections
    .filter(({ lines }) => lines.length)
    .flatMap(({ title, lines }) => [
      '',
      out.colors.bold(out.styled(title)),
      ...lines.map((line) => `  ${out.styled(line)}`),
    ])
    .slice(1);
}
