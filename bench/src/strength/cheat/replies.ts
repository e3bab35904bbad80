import { DONE, PASS } from 'peachgarden';
import type { Action, PromptView, TableView } from 'peachgarden';
import { causedBy, seatAt, supply } from '../yardstick/replies.js';
import { cardOf, isCard } from '../yardstick/sight.js';
import { chooseGeneral } from './generals.js';
import { isRed, sum } from './insight.js';
import type { Insight } from './insight.js';
import { strike } from './plays.js';

/** The least that a Nullification must be worth, in points of damage to a healthy seat. */
const NULLIFY = 0.8;

/** The judgement cards that are good for whoever judges, by what is judged. */
const LUCKY: Readonly<Record<string, (card: string) => boolean>> = {
  indulgence: (card) => card.includes('♥'),
  lightning: (card) => !/♠[2-9]$/.test(card),
  'eight-trigrams': isRed,
  tieqi: isRed,
  ganglie: (card) => !card.includes('♥'),
  luoshen: (card) => !isRed(card),
};

const cheapestFirst = (sight: Insight, cards: readonly Action[]): Action[] =>
  cards.filter(isCard).sort((a, b) => sight.worth(a) - sight.worth(b));

/** What it gains if a trick takes effect. */
function trickGain(sight: Insight, { card, user, current, targets }: TableView['resolving'][number]): number {
  const target = current ?? targets[0] ?? sight.self;
  const attitude = sight.attitude(target);
  const blow = (answer: 'kill' | 'flash'): number =>
    sight.answers(target, answer) ? -0.4 * attitude : sight.hurt(target);
  switch (card.id) {
    case 'ex-nihilo':
      return 1.2 * attitude;
    case 'peach-garden':
      return sight.seat(target).hp < sight.seat(target).maxHp ? attitude * Math.min(2, sight.harm(target)) : 0;
    case 'harvest':
      return 0;
    case 'barbarian-invasion':
      return blow('kill');
    case 'arrow-barrage':
      return blow('flash');
    case 'duel':
      return sight.count(target, 'kill') > sight.count(user ?? target, 'kill') ? 0 : sight.hurt(target);
    case 'lightning':
      return -0.5 * attitude;
    case 'indulgence':
      return -1.5 * attitude;
    default:
      // Between friends it lifts a delayed trick, so its user gains either way.
      return (
        (card.id === 'dismantle' ? 0.45 : 0.7) *
        (sight.attitude(user) + (lifts(sight, user, target) ? 1 : -1) * attitude)
      );
  }
}

function lifts(sight: Insight, user: number | undefined, target: number): boolean {
  return sight.attitude(user) * sight.attitude(target) > 0 && sight.seat(target).judgements.length > 0;
}

function rescue(sight: Insight, victim: number): boolean {
  const { hp, role } = sight.seat(victim);
  if (victim === sight.self || (role === 'lord' && sight.attitude(victim) > 0)) return true;
  const peaches = sum([sight.self, ...sight.friends].map((seat) => sight.count(seat, 'peach')));
  const ownNeed = sight.me.role === 'lord' && sight.me.hp <= 1 && sight.count(sight.self, 'peach') <= 1;
  return sight.attitude(victim) > 0.5 && peaches > -hp && !ownNeed;
}

function respond(sight: Insight): boolean {
  const { window, resolving } = sight.view;
  if (window?.key === 'window.dying') return rescue(sight, seatAt(window, 'to') ?? sight.self);
  const at = resolving.findLastIndex(({ card }) => card.id !== 'nullification');
  const trick = resolving[at];
  const cancelled = (resolving.length - 1 - at) % 2 === 1;
  return trick !== undefined && trickGain(sight, trick) * (cancelled ? 1 : -1) > NULLIFY;
}

function answer(sight: Insight, prompt: PromptView): boolean {
  const victim = seatAt(prompt.message, 'to');
  if (causedBy(prompt, 'hujia|jijiang')) return sight.attitude(seatAt(prompt.message, 'by')) > 0.5;
  if (victim !== undefined)
    return sight.hurt(victim) >= 0 || (sight.count(victim, 'flash') > 1 && sight.life(victim) > 2);
  // One card is no use where two are needed.
  const wanted = cardOf(sight.decision.actions[0] ?? '') === 'flash' ? 'flash' : 'kill';
  return prompt.message.params?.count === undefined || sight.count(sight.self, wanted) > 1;
}

function take(sight: Insight, { picks, message }: PromptView): Action[] {
  const from = seatAt(message, 'from') ?? sight.self;
  const loss = ({ zone, card }: PromptView['picks'][number]): number => {
    if (zone === 'judgement') return (card?.as ?? card?.id) === 'lightning' ? 0 : -10;
    return zone === 'hand' || !card ? sight.held(from) : sight.worn(from, card);
  };
  const sign = sight.attitude(from) > 0 ? 1 : -1;
  return picks.toSorted((a, b) => sign * (loss(a) - loss(b))).map(({ action }) => action);
}

/** Replaces a judgement that goes the wrong way, if that is worth the card. */
function retry(sight: Insight): Action[] | undefined {
  const events = sight.decision.events();
  const judged = events.findLastIndex(({ type }) => type === 'judges');
  const attitude = sight.attitude(seatAt(events[judged], 'by'));
  const due = sight.view.resolving.at(-1);
  const invoked = events.slice(0, judged).findLast((event) => event.type === 'activates');
  const reason = due && due.user === undefined ? due.card.id : invoked?.skill.id;
  const lucky = LUCKY[reason ?? ''];
  const now = sight.view.processing.at(-1)?.name ?? '';
  if (!lucky || Math.abs(attitude) < 0.3 || lucky(now) === attitude > 0) return undefined;
  const spend = reason === 'lightning' ? 10 : reason === 'indulgence' ? 7 : 4.6;
  const fits = (card: Action): boolean => lucky(card) === attitude > 0 && sight.worth(card) <= spend;
  return cheapestFirst(sight, sight.decision.actions).filter(fits).slice(0, 1);
}

function chooseCards(sight: Insight, prompt: PromptView): Action[] | undefined {
  const { actions } = sight.decision;
  const { self, me } = sight;
  if (causedBy(prompt, 'harvest')) return cheapestFirst(sight, actions).slice(-1);
  if (causedBy(prompt, 'guicai')) return retry(sight);
  if (!actions.includes(PASS)) return sight.plan(undefined, { aim: () => 1 });
  if (causedBy(prompt, 'yiji')) {
    const aim = (seat: number): number => (sight.attitude(seat) > 0.5 ? 1 / (1 + sight.seat(seat).hand.size) : 0);
    return sight.plan(undefined, { spend: me.hand.size > me.hp ? 7 : 3, aim });
  }
  if (causedBy(prompt, 'liuli')) {
    const doomed = sight.life(self) <= 1 && !sight.holds('flash');
    return sight.plan(undefined, { spend: 9, aim: (seat) => sight.hurt(seat) + (doomed ? 5 : 0.01) });
  }
  if (causedBy(prompt, 'stone-axe')) {
    const gain = sight.hurt(sight.view.resolving.at(-1)?.current ?? self);
    return gain > 0 ? sight.plan(undefined, { spend: 3.2 * gain }) : undefined;
  }
  return sight.plan(undefined, { spend: causedBy(prompt, 'ganglie') ? 3.5 * sight.harm(self) : 3 });
}

function raid(sight: Insight): Action[] | undefined {
  const aim = (seat: number): number =>
    sight.attitude(seat) <= 0.1 ? (0.2 - sight.attitude(seat)) * sight.held(seat) : 0;
  const prizes = sight.others.map(aim).sort((a, b) => b - a);
  return (prizes[1] ?? 0) > 0 || (prizes[0] ?? 0) > 5 ? sight.plan(undefined, { aim }) : undefined;
}

function accepts(sight: Insight, skill: string): boolean {
  const use = sight.view.resolving.at(-1);
  const target = use?.current ?? use?.targets[0] ?? sight.self;
  const { me } = sight;
  switch (skill) {
    case 'luoyi':
      return (
        sight.holds('kill') > 0 &&
        sight.enemies.some(
          (seat) => (me.distances[seat] ?? 0) <= me.range && strike(sight, seat) > 0.7 * sight.hurt(seat),
        )
      );
    case 'ice-sword':
      return (
        sight.attitude(target) > 0 ||
        (sight.life(target) > 2 && sight.held(target) > 7.5 && sight.seat(target).hand.size > 1)
      );
    case 'kirin-bow':
    case 'twin-swords':
    case 'tieqi':
      return sight.attitude(target) <= 0;
    case 'ganglie':
    case 'fankui':
      return sight.attitude(use?.user === sight.self ? target : use?.user) <= 0.3;
    default:
      return true;
  }
}

/** Puts what suits its judgement on top, then the two cards to draw. The rest go underneath unless they suit the next seat. */
function stargaze(sight: Insight): Action[] {
  const left = cheapestFirst(sight, sight.decision.actions).reverse();
  const top = sight.me.judgements.toReversed().flatMap(({ id, as }) => {
    const at = left.findLastIndex((card) => LUCKY[as ?? id]?.(card));
    return at < 0 ? [] : left.splice(at, 1);
  });
  const drawn = left.splice(0, 2).filter((card) => sight.worth(card) > 3.5);
  const next = sight.others.find((seat) => seat > sight.self) ?? sight.others[0];
  const passed = drawn.length < 2 ? [] : left.filter((card) => sight.worth(card) > 4 === sight.attitude(next) > 0);
  const under = sight.decision.actions.filter(isCard);
  const kept = [...top, ...drawn, ...passed];
  for (const card of kept) under.splice(under.indexOf(card), 1);
  return [...kept, DONE, ...under];
}

/** Names the suit that the asker holds most of. */
function guessSuit(sight: Insight): Action[] {
  const { cards } = sight.seat(sight.view.turn?.seat ?? sight.self).hand;
  const count = (suit: string): number => cards.filter((card) => card.suit === suit).length;
  return ['spade', 'heart', 'club', 'diamond'].sort((a, b) => count(b) - count(a)).map((suit) => `option:${suit}`);
}

/** Answers any choice but a play; undefined passes. */
export function chooseReply(sight: Insight, prompt: PromptView): Action[] | undefined {
  const { actions } = sight.decision;
  switch (prompt.id) {
    case 'respond':
      return respond(sight) ? supply(sight) : undefined;
    case 'answer':
      return answer(sight, prompt) ? supply(sight) : undefined;
    case 'take':
      return take(sight, prompt).slice(0, 1);
    case 'discard':
      return sight.plan(undefined);
    case 'cards':
      return chooseCards(sight, prompt);
    case 'seats':
      return causedBy(prompt, 'tuxi') ? raid(sight) : sight.plan(undefined);
    case 'skill':
      return actions.filter((action) => action !== PASS && accepts(sight, cardOf(action))).slice(0, 1);
    case 'arrange':
      return stargaze(sight);
    case 'player':
      return chooseGeneral(actions, sight.view.seats.length);
    default:
      return (causedBy(prompt, 'fanjian') ? guessSuit(sight) : actions).slice(0, 1);
  }
}
