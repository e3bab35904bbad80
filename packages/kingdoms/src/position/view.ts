import type { Action, CardView, PileView, PromptView, SeatView, TableView, Viewer } from '@peachgarden/engine';
import { textField } from '../abilities/ability.js';
import { MAX_SEATS, cardView } from '../prompts/picks.js';
import type { Prompt } from '../prompts/prompt.js';
import type { CardTable } from '../table/card-table.js';
import type { Handle } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { Zone } from '../table/zone.js';

/** No seat has this bit, so it is set only for cards that everyone has seen. */
const ONLOOKER = 1 << MAX_SEATS;

function knows(table: CardTable, viewer: Viewer, card: Handle): boolean {
  return (
    viewer === 'all' || ((table.cards.known[card] as number) & (viewer === 'public' ? ONLOOKER : 1 << viewer)) !== 0
  );
}

function faceUp(table: CardTable, zone: Zone): CardView[] {
  return zone.cards.map((card) => cardView(table, card));
}

function pileView(table: CardTable, viewer: Viewer, { cards }: Zone): PileView {
  return {
    size: cards.length,
    cards: cards.filter((card) => knows(table, viewer, card)).map((card) => cardView(table, card)),
  };
}

function seatView(table: CardTable, viewer: Viewer, seat: Seat): SeatView {
  const { name, player, role, hp, maxHp, alive } = seat;
  const own = viewer === 'all' || viewer === seat.index;
  return {
    name,
    ...(player && { player: player.id }),
    skills: seat.skills.map(({ ability }) => ability.id),
    ...(role !== undefined && (own || seat.roleShown) && { role }),
    hp,
    maxHp,
    alive,
    hand: pileView(table, viewer, seat.handZone),
    equipment: faceUp(table, seat.equipmentZone),
    judgements: faceUp(table, seat.judgementZone),
    piles: seat.piles
      .filter((zone) => zone.cards.length)
      .map((zone) => ({
        id: zone.name,
        name: textField(zone.pile?.text, 'name') ?? zone.name,
        ...pileView(table, viewer, zone),
      })),
    marks: seat.marks
      .filter(({ mark }) => mark.text)
      .map(({ mark, value, ability: { name, rule } }) => ({
        id: mark.id,
        name,
        ...(rule && { rule }),
        value: mark.secret && !own ? 1 : value,
      })),
    range: alive ? table.range(seat) : 0,
    distances: table.seats.map((other) => (alive && other.alive ? table.distance(seat, other) : 0)),
  };
}

/** Makes the draft's picks again, since a pick can only be described, or tried, while it is on offer. */
function promptView(prompt: Prompt, drafted: readonly Action[]): PromptView {
  if (drafted.length) prompt.open();
  const draft = drafted.map((action) => {
    const pick = prompt.pickView(action);
    prompt.take(action);
    return pick;
  });
  const picks = prompt.actions.map((action) => {
    const pick = prompt.pickView(action);
    const completes = prompt.take(action);
    prompt.open();
    for (const earlier of drafted) prompt.take(earlier);
    return completes ? { completes, ...pick } : pick;
  });
  return { id: prompt.id, unusable: {}, draft, picks, ...prompt.question() };
}

function knownOnPile(table: CardTable, viewer: Viewer): TableView['drawPile']['cards'] {
  const pile = table.cards.drawPile.cards;
  const known: (CardView & { depth: number })[] = [];
  for (let depth = 0; depth < pile.length; depth++) {
    const card = pile[pile.length - 1 - depth] as Handle;
    if (knows(table, viewer, card)) known.push({ depth, ...cardView(table, card) });
  }
  return known;
}

/** Lists what a viewer may see. Only the seat that is being asked gets the prompt. */
export function tableView(
  table: CardTable,
  viewer: Viewer,
  prompt: Prompt | undefined,
  draft: readonly Action[],
): TableView {
  const { drawPile, discards, processing } = table.cards;
  return {
    shape: 'table',
    seats: table.seats.map((seat) => seatView(table, viewer, seat)),
    roles: table.seats.flatMap((seat) => seat.role ?? []).sort(),
    drawPile: {
      size: drawPile.cards.length,
      cards: knownOnPile(table, viewer),
    },
    discards: faceUp(table, discards),
    processing: faceUp(table, processing),
    ...table.describe(),
    ...(prompt && prompt.seat.index === viewer && { prompt: promptView(prompt, draft) }),
  };
}
