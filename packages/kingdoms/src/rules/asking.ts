import { DONE, PASS, SUIT_SYMBOLS } from '@peachgarden/engine';
import type { PickView } from '@peachgarden/engine';
import { Activation } from '../abilities/activation.js';
import { query } from '../abilities/queries.js';
import type { Flow } from '../abilities/step.js';
import type { Chosen } from '../define/abilities.js';
import type { Played } from '../define/happenings.js';
import { QUERIES } from '../define/queries.js';
import type { ChoiceRequest, PlayRequest, TakeRequest, UseRequest, Wording } from '../define/requests.js';
import { Wanted } from '../define/specs.js';
import type { Specs } from '../define/specs.js';
import { claimMessage, textField } from '../log/params.js';
import { arrangePrompt, arranged } from '../prompts/arrange-prompt.js';
import { declined } from '../prompts/cause-question.js';
import { causeMessage } from '../prompts/skill-question.js';
import { OptionPrompt, takePrompt } from '../prompts/option-prompt.js';
import { OPTION, cardFor, zonePick } from '../prompts/picks.js';
import { SpecPrompt } from '../prompts/spec-prompt.js';
import { NONE, joined } from '../table/face.js';
import type { Handle } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import { Aim } from '../table/use.js';
import { Demand, couldAnswer, meet } from './demand.js';
import { canTarget, forbidden } from './legality.js';
import { peek } from './laying.js';
import { move } from './moving.js';

const YES_OR_NO = [zonePick('option', 'yes'), PASS];

/** A silent trigger does its own asking, and is announced once its owner goes ahead. */
export function announce(state: State, seat: Seat, targets: readonly Seat[]): void {
  if (state.cause instanceof Activation && state.cause.user === seat) state.cause.announce(state, targets);
}

export function* askToPlay(
  state: State,
  seat: Seat,
  trait: string,
  { against, keep = false }: PlayRequest,
): Flow<Played | undefined> {
  const { cause, table } = state;
  const { cardsDemanded } = QUERIES;
  const raised = against && cause instanceof Aim && against.modifies(cardsDemanded);
  let played: Played | undefined;
  for (
    let left = raised ? query(cardsDemanded, 1, { table, owner: against, card: cause.card, other: seat }) : 1;
    left > 0;
    left--
  ) {
    if (!seat.alive || !couldAnswer(state, seat, trait)) return undefined;
    const demand = new Demand(seat, trait, 'play', cause);
    demand.keep = keep;
    demand.against = against;
    demand.left = left;
    if (!(played = yield* meet(state, demand))) return undefined;
  }
  return played;
}

export function* askToUse(
  state: State,
  seat: Seat,
  trait: string,
  { target, anyDistance = false, only = false }: UseRequest,
): Flow<Played | undefined> {
  const plain = state.book.find(trait)?.blank;
  // A hand card that counts as another may reach further than a plain one.
  const far = anyDistance || seat.modifies(QUERIES.countsAs);
  if (
    !seat.alive ||
    (plain && (!canTarget(state, seat, plain, target, NONE, far) || forbidden(state, seat, plain, target))) ||
    !couldAnswer(state, seat, trait)
  )
    return undefined;
  const demand = new Demand(seat, trait, 'use', state.cause);
  demand.target = target;
  demand.anyDistance = anyDistance;
  demand.only = only;
  return yield* meet(state, demand);
}

/** Gives the finished prompt, or nothing if it was passed. */
function* askSpec(
  state: State,
  seat: Seat,
  specs: Specs<undefined>,
  { text, forced }: Wording & { forced?: boolean },
): Flow<SpecPrompt<undefined> | undefined> {
  if (!seat.alive) return undefined;
  const prompt = new SpecPrompt(state, seat, state.cause, new Wanted(specs), undefined, !forced);
  prompt.field = text;
  if (state.asks(prompt)) yield prompt;
  if (!prompt.answered) return undefined;
  if (specs.among && prompt.cards.length < specs.among.length) {
    // Others who knew cards of the draw pile cannot tell which of them were picked.
    const { cards } = state;
    cards.blur(
      specs.among.filter((card) => cards.zone(card) === cards.drawPile),
      seat.bit,
    );
  }
  state.cards.pick(prompt.cards, seat.bit);
  announce(state, seat, prompt.targets);
  return prompt;
}

export function* askCards(
  state: State,
  seat: Seat,
  request: Specs<undefined>['cards'] & Wording & Pick<Specs<undefined>, 'among'>,
): Flow<Handle[]> {
  return [...((yield* askSpec(state, seat, { cards: request, among: request.among }, request))?.cards ?? [])];
}

export function* askToDiscard(state: State, seat: Seat, request: Specs<undefined>['cards'] & Wording): Flow<boolean> {
  const cards = yield* askCards(state, seat, request);
  if (cards.length) yield* move(state, cards, state.cards.discards, seat);
  return cards.length > 0;
}

export function* askTargets(state: State, seat: Seat, request: Specs<undefined>['targets'] & Wording): Flow<Seat[]> {
  return [...((yield* askSpec(state, seat, { targets: request }, request))?.targets ?? [])];
}

export function* askChoice(state: State, seat: Seat, request: ChoiceRequest): Flow<Chosen> {
  const { cards, targets } = request;
  const prompt = yield* askSpec(state, seat, { cards, targets, among: cards.among }, request);
  return { cards: prompt?.cards ?? NONE, targets: prompt?.targets ?? NONE };
}

/** A uniformly random hand card. */
export function randomCard(state: State, { handZone }: Seat): Handle | undefined {
  if (handZone.cards.length === 0) return undefined;
  const card = state.random.pick(handZone.cards);
  state.cards.pick(state.cards.alone(card), 0);
  return card;
}

export function* askToTake(
  state: State,
  seat: Seat,
  from: Seat,
  { zones = ['hand', 'equipment'], filter }: TakeRequest,
): Flow<Handle | undefined> {
  const equipment: readonly Handle[] = zones.includes('equipment') ? from.equipmentZone.cards : NONE;
  const shown = zones.includes('judgement') ? joined(equipment, from.judgementZone.cards) : equipment;
  const faceUp = filter ? shown.filter((card) => filter(state.cards.countsAs(card), card)) : shown;
  const hand = zones.includes('hand') && from !== seat && from.handZone.cards.length > 0;
  if (!seat.alive || (!hand && faceUp.length === 0)) return undefined;
  const prompt = takePrompt(state, seat, from, faceUp, hand);
  prompt.open();
  yield prompt;
  return cardFor(state, prompt.answer, faceUp, NONE) ?? randomCard(state, from);
}

function optionPick(state: State, option: string): PickView {
  const builtIn = Object.hasOwn(SUIT_SYMBOLS, option) || option === 'yes' ? { key: `option.${option}` } : option;
  return { action: OPTION + option, kind: 'option', label: textField(state.cause?.text, option) ?? builtIn };
}

function* askAmong(state: State, seat: Seat, actions: readonly string[], { text }: Wording): Flow<string> {
  const { cause } = state;
  const prompt = new OptionPrompt(seat, {
    id: 'option',
    list: () => actions,
    question: () => ({
      message: claimMessage(state.claim, causeMessage(cause, seat, text)),
      ...(actions.includes(PASS) && { decline: declined(cause, seat, text) }),
    }),
    show: (action) => optionPick(state, action.slice(OPTION.length)),
  });
  prompt.open();
  if (seat.alive) yield prompt;
  return seat.alive ? prompt.answer : (actions.at(-1) as string);
}

/** The choice is public, and is told to the table. */
export function* askOption<Option extends string>(
  state: State,
  seat: Seat,
  options: readonly Option[],
  wording: Wording,
): Flow<Option> {
  if (options.length === 0) throw new Error('askOption needs at least one option.');
  const option = (yield* askAmong(
    state,
    seat,
    options.map((name) => zonePick('option', name)),
    wording,
  )).slice(OPTION.length) as Option;
  announce(state, seat, NONE);
  if (!seat.alive) return option;
  state.log?.tell({ type: 'chooses', by: seat.index, option: optionPick(state, option).label });
  return option;
}

export function* confirm(state: State, seat: Seat, wording: Wording): Flow<boolean> {
  if ((yield* askAmong(state, seat, YES_OR_NO, wording)) === PASS) return false;
  announce(state, seat, NONE);
  return true;
}

/** A seat looks at the top cards, and puts each back on top or at the bottom, in any order. */
export function* arrange(state: State, seat: Seat, count: number): Flow {
  if (!seat.alive || count <= 0) return;
  const cards = yield* peek(state, seat, count);
  const prompt = arrangePrompt(state, seat, cards);
  prompt.open();
  yield prompt;
  const { draft } = prompt;
  const ordered = arranged(state, cards, draft);
  const top = draft.includes(DONE) ? draft.indexOf(DONE) : count;
  const { drawPile } = state.cards;
  state.cards.blur(ordered, seat.bit);
  const pile = drawPile.edit();
  pile.splice(-count, count, ...ordered.slice(0, top).reverse());
  pile.unshift(...ordered.slice(top).reverse());
  state.changes++;
  state.log?.tell({ type: 'arranges', by: seat.index, top, bottom: count - top });
}
