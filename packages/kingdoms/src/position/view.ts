import { byId } from '@peachgarden/engine';
import type { Action, CardView, PileView, PromptView, SeatView, TableView, UseView, Viewer } from '@peachgarden/engine';
import { PHASES } from '../define/happenings.js';
import type { Phase } from '../define/happenings.js';
import type { Pile } from '../define/mark.js';
import { textField } from '../log/params.js';
import { lineUpPiles } from '../modes/line-up.js';
import { MAX_SEATS, cardView } from '../prompts/picks.js';
import type { Prompt } from '../prompts/prompt.js';
import { distance, range } from '../rules/distance.js';
import { shown } from '../table/face.js';
import type { Handle } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import type { Zone } from '../table/zone.js';

/** No seat has this bit, so it is set only for cards that everyone has seen. */
const ONLOOKER = 1 << MAX_SEATS;

function knows(state: State, viewer: Viewer, card: Handle): boolean {
  return (
    viewer === 'all' || ((state.cards.known[card] as number) & (viewer === 'public' ? ONLOOKER : 1 << viewer)) !== 0
  );
}

function faceUp(state: State, zone: Zone): CardView[] {
  return zone.cards.map((card) => cardView(state, card));
}

function pileView(state: State, viewer: Viewer, { cards }: Zone): PileView {
  return {
    size: cards.length,
    cards: cards.filter((card) => knows(state, viewer, card)).map((card) => cardView(state, card)),
  };
}

function pilesOf(state: State, viewer: Viewer, { piles, kept }: Seat, own: boolean): SeatView['piles'] {
  if (!piles.length && !kept.length) return [];
  const named = ({ id, text }: Pile) => ({ id, name: textField(text, 'name') ?? id });
  const ofGenerals = [...new Set(kept.map(({ pile }) => pile))].sort(byId).map((pile) => {
    const held = kept.filter((entry) => entry.pile === pile);
    const players = held.filter(({ shown }) => own || shown).map(({ general }) => general.id);
    return { ...named(pile), size: held.length, cards: [], players };
  });
  const ofCards = piles.filter((zone) => zone.cards.length);
  return [...ofCards.map((zone) => ({ ...named(zone.pile as Pile), ...pileView(state, viewer, zone) })), ...ofGenerals];
}

function seatView(state: State, viewer: Viewer, seat: Seat): SeatView {
  const { name, player, role, hp, maxHp, alive, form, kingdom, gender, spentSkills } = seat;
  const own = viewer === 'all' || viewer === seat.index;
  const view: { -readonly [Field in keyof SeatView]: SeatView[Field] } = {
    name,
    skills: seat.skills.concat(seat.lent).map(({ ability }) => ability.id),
    hp,
    maxHp,
    alive,
    hand: pileView(state, viewer, seat.handZone),
    equipment: faceUp(state, seat.equipmentZone),
    judgements: faceUp(state, seat.judgementZone),
    piles: [
      ...pilesOf(state, viewer, seat, own),
      ...(state.lineUps[seat.index] ? lineUpPiles(state, viewer, seat) : []),
    ],
    marks: seat.marks
      .filter(({ mark }) => mark.text)
      .map(({ mark, value, held: { ability } }) => ({
        id: mark.id,
        name: ability.name,
        ...(ability.rule && { rule: ability.rule }),
        value: mark.secret && !own ? 1 : value,
      })),
    range: alive ? range(state, seat) : 0,
    distances: state.seats.map((other) => (alive && other.alive ? distance(state, seat, other) : 0)),
  };
  // A room makes 64 of these for each move, and spreading them into the literal costs more than all the rest.
  if (player) view.player = player.id;
  if (role !== undefined && (own || seat.roleShown)) view.role = role;
  if (spentSkills.length > 0) view.spent = spentSkills;
  if (form) view.form = { player: form.general.id, skill: form.skill.id };
  if (kingdom !== player?.kingdom) view.kingdom = kingdom;
  if (gender !== player?.gender) view.gender = gender;
  return view;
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

function knownOnPile(state: State, viewer: Viewer): TableView['drawPile']['cards'] {
  const pile = state.cards.drawPile.cards;
  const known: (CardView & { depth: number })[] = [];
  for (let depth = 0; depth < pile.length; depth++) {
    const card = pile[pile.length - 1 - depth] as Handle;
    if (knows(state, viewer, card)) known.push({ depth, ...cardView(state, card) });
  }
  return known;
}

function resolving(state: State): UseView[] {
  const uses: UseView[] = [];
  for (let use = state.result ? undefined : state.use; use; use = use.outer) {
    uses.unshift({
      ...(!use.due && { user: use.user.index }),
      card: shown(use.card),
      targets: use.targets.map((target) => target.index),
      ...(use.current && { current: use.current.target.index }),
    });
  }
  if (state.claim && !state.result) {
    const { user, card, targets } = state.claim;
    uses.push({ user: user.index, card: shown(card), targets: targets.map(({ index }) => index), faceDown: true });
  }
  return uses;
}

/** Lists what a viewer may see. Only the seat that is being asked gets the prompt. */
export function tableView(
  state: State,
  viewer: Viewer,
  prompt: Prompt | undefined,
  draft: readonly Action[],
): TableView {
  const { drawPile, discards, processing } = state.cards;
  const turn = { number: state.turns, seat: state.turnSeat.index, phase: PHASES[state.phase] as Phase };
  return {
    shape: 'table',
    seats: state.seats.map((seat) => seatView(state, viewer, seat)),
    roles: state.seats.flatMap((seat) => seat.role ?? []).sort(),
    drawPile: {
      size: drawPile.cards.length,
      cards: knownOnPile(state, viewer),
    },
    discards: faceUp(state, discards),
    processing: faceUp(state, processing),
    ...(state.turns > 0 && { turn }),
    resolving: resolving(state),
    ...(state.occasion && !state.result && { window: state.occasion.window() }),
    ...(prompt && prompt.seat.index === viewer && { prompt: promptView(prompt, draft) }),
  };
}
