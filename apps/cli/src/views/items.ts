import type { Action, CardFace, CardView, Param, PickView, PromptView, TableView, View } from '@peachgarden/engine';
import type { Output } from '../terminal/output.js';

/** Something that can be pointed at: a pick, or a card in the hand that cannot be picked now. */
export interface Item {
  readonly label: Param;
  /** Absent if it cannot be picked. */
  readonly action?: Action;
  /** Why it cannot be picked, and its rule. */
  readonly details?: readonly Param[];
  /** Its face, if it is in the viewer's hand. */
  readonly inHand?: CardFace;
  /** Its details are what it is chosen by, as a general's skills are. */
  readonly lengthy?: boolean;
  /** It is part of the choice that is half made. */
  readonly drafted?: boolean;
  /** The seat that it picks, or lies with. */
  readonly seat?: number;
  /** The index of the square that it is, on a grid. */
  readonly cell?: number;
}

/** The name and rule of a card, skill or role, if it has a rule. */
export function ruleOf({ translator }: Output, type: string, id: string): Param[] {
  const [name, rule] = [{ key: `${type}.${id}.name` }, { key: `${type}.${id}.rule` }];
  return translator.has(rule.key) ? [{ key: 'view.rule', params: { name, rule } }] : [];
}

/** A card by name, suit and rank, and what it counts as if that differs. */
export function cardLabel({ id, suit, rank, as }: CardFace & { readonly as?: string }): Param {
  const card = { card: { id, suit, rank } };
  return as ? { key: 'view.counts-as', params: { card, as: { key: `card.${as}.name` } } } : card;
}

function pickLabel({ kind, label, card, zone, seat }: PickView, table: TableView): Param {
  if (kind === 'seat' && seat !== undefined) {
    return { key: 'view.numbered', params: { number: seat, seat: { seat, name: table.seats[seat]?.name ?? label } } };
  }
  const holder = table.seats[seat ?? -1];
  const place = zone === 'hand' ? holder?.name : holder?.piles.find(({ id }) => id === zone)?.name;
  if (card && place) return { key: 'view.in-place', params: { label, place } };
  const placed = kind === 'card' && (zone === 'equipment' || zone === 'judgement');
  return placed ? { key: `view.in-${zone}`, params: { label } } : label;
}

function pickDetails(
  out: Output,
  { kind, card, detail, seat, id }: PickView,
  table: TableView,
  viewer: number,
): Param[] {
  const [me, other] = [table.seats[viewer], table.seats[seat ?? -1]];
  if (kind === 'seat' && me && other) {
    const params = { distance: me.distances[seat ?? 0] ?? 0, range: me.range };
    const skills = other.skills.flatMap((skill) => ruleOf(out, 'skill', skill));
    return [...(detail ? [detail] : []), { key: 'view.distance', params }, ...skills];
  }
  if (detail) return [detail];
  if (kind === 'pass' && table.prompt?.decline) return [table.prompt.decline];
  if (card) return ruleOf(out, 'card', card.as ?? card.id);
  return id ? ruleOf(out, kind, id) : [];
}

/** Removes and gives the pick that stands for one copy of a card in the viewer's hand. */
function claim(picks: PickView[], { name }: CardView, viewer: number): PickView | undefined {
  const index = picks.findIndex(
    ({ card, zone, seat }) => card?.name === name && zone === 'hand' && (seat ?? viewer) === viewer,
  );
  return index < 0 ? undefined : picks.splice(index, 1)[0];
}

/** The viewer's whole hand, in its order, and then every other pick. Without a prompt, just the hand. */
export function tableItems(out: Output, table: TableView, viewer: number, prompt?: PromptView): Item[] {
  const [picks, draft] = [[...(prompt?.picks ?? [])], [...(prompt?.draft ?? [])]];
  const hand = (table.seats[viewer]?.hand.cards ?? []).map((card): Item => {
    const drafted = claim(draft, card, viewer) !== undefined;
    const pick = drafted ? undefined : claim(picks, card, viewer);
    const reason = pick || drafted ? undefined : prompt?.unusable[card.name];
    const details = [...(reason ? [reason] : []), ...(pick?.detail ? [pick.detail] : ruleOf(out, 'card', card.id))];
    return { label: cardLabel(card), action: pick?.action, details, inHand: card, drafted };
  });
  const others = picks.map((pick): Item => ({
    label: pickLabel(pick, table),
    action: pick.action,
    details: pickDetails(out, pick, table, viewer),
    seat: pick.seat,
    lengthy: pick.kind === 'player',
  }));
  return [...hand, ...others];
}

/** Everything that the seat to move can point at. Each legal pick is among them. */
export function itemsOf(out: Output, view: View, actions: readonly Action[], viewer: number): Item[] {
  if (view.shape === 'table' && view.prompt) return tableItems(out, view, viewer, view.prompt);
  const labels = view.shape === 'text' ? view.labels : undefined;
  const named = (action: Action): Item => ({
    label: (labels && Object.hasOwn(labels, action) && labels[action]) || action,
    action,
  });
  if (view.shape !== 'grid') return [...new Set(actions)].map(named);
  const { cells, pieces } = view;
  const squares = cells.flatMap(({ name, action }, cell): Item[] => {
    // A disc is aimed at the square where it would come to rest.
    const rests =
      action !== undefined &&
      cells.findLastIndex((other) => other.action === action && other.owner === undefined) === cell;
    return pieces === 'discs' && !rests ? [] : [{ label: name, action, cell }];
  });
  if (pieces === 'discs')
    squares.sort((a, b) => ((a.cell ?? 0) % view.columns.length) - ((b.cell ?? 0) % view.columns.length));
  const offBoard = [...new Set(actions)].filter((action) => !squares.some((square) => square.action === action));
  return [...squares, ...offBoard.map(named)];
}

/** What is asked, what has been picked so far, and what the next pick is for or what a pass does. */
export function questionLines(out: Output, view: View, seat: number): string[] {
  const prompt = view.shape === 'table' ? view.prompt : undefined;
  if (!prompt)
    return [out.styled({ key: 'view.to-move', params: { seat: { seat, name: view.seats[seat]?.name ?? seat } } })];
  const { message, draft, step, decline } = prompt;
  const picked = draft.map(({ label }) => out.styled(label)).join(' → ');
  const question = out.styled(message);
  if (draft.length) return [question, `${out.colors.green('✓')} ${picked}  ${step ? out.styled(step) : ''}`.trimEnd()];
  // These two come every turn, and say enough by themselves.
  if (prompt.id === 'play' || prompt.id === 'discard') return [question];
  const after = [step, decline].flatMap((text) => (text ? out.colors.dim(out.text(text)) : []));
  return [[question, ...after].join(' ')];
}
