import { DONE, PASS } from 'peachgarden';
import type { Action, Message, PromptView } from 'peachgarden';
import { cardOf, isCard } from './sight.js';
import type { Sight } from './sight.js';

const KIND_TRICKS = ['ex-nihilo', 'peach-garden', 'harvest'];
const LORDS = /cao-cao|liu-bei|sun-quan/;

/** The seat that a message names under some parameter. */
export function seatAt(message: Message | undefined, name: string): number | undefined {
  const param = message?.params?.[name];
  return typeof param === 'object' && 'seat' in param ? param.seat : undefined;
}

/** Whether a prompt comes from one of these cards or skills. */
export function causedBy({ message }: PromptView, ids: string): boolean {
  return new RegExp(`[."](${ids})[."]`).test(JSON.stringify(message.params?.cause ?? ''));
}

/** The cheapest way to supply what is asked for. */
export function supply(sight: Sight): Action[] | undefined {
  const [first] = sight.decision.actions;
  return first && first !== PASS ? sight.plan(first, { spend: 9, aim: () => 1 }) : undefined;
}

function respond(sight: Sight): Action[] | undefined {
  const { window, resolving } = sight.view;
  if (window?.key === 'window.dying') return sight.attitude(seatAt(window, 'to')) > 0.3 ? supply(sight) : undefined;
  const chain = resolving.length - 1 - resolving.findLastIndex(({ card }) => card.id !== 'nullification');
  const trick = resolving.at(-1 - chain);
  const target = trick?.current ?? trick?.targets[0];
  if (!trick || trick.card.id === 'harvest') return undefined;
  // A friend who strips a friend is lifting a delayed trick.
  const lifting = trick.targets.length === 1 && sight.attitude(trick.user) * sight.attitude(target) > 0.2;
  const kind = KIND_TRICKS.includes(trick.card.id) || (lifting && /snatch|dismantle/.test(trick.card.id));
  const gain = sight.attitude(target) * (kind ? 1 : -1) * (chain % 2 ? -1 : 1);
  return gain < -0.5 ? supply(sight) : undefined;
}

function answer(sight: Sight, prompt: PromptView): Action[] | undefined {
  if (causedBy(prompt, 'hujia|jijiang') && sight.attitude(seatAt(prompt.message, 'by')) <= 0) return undefined;
  return sight.attitude(seatAt(prompt.message, 'to')) > 0 ? undefined : supply(sight);
}

function take(sight: Sight, { picks, message }: PromptView): Action[] {
  const friend = sight.attitude(seatAt(message, 'from')) > 0;
  const rank = ({ zone, card }: PromptView['picks'][number]): number => {
    if (zone === 'judgement') return friend ? 5 : -1;
    const value = zone === 'hand' ? 2 : card?.slot === 'weapon' ? 2.5 : /armour|plus/.test(card?.slot ?? '') ? 3 : 1;
    return friend ? -value : value;
  };
  return picks
    .toSorted((a, b) => rank(b) - rank(a))
    .slice(0, 1)
    .map(({ action }) => action);
}

function chooseCards(sight: Sight, prompt: PromptView): Action[] | undefined {
  const { actions } = sight.decision;
  if (causedBy(prompt, 'harvest')) return actions.toSorted((a, b) => sight.worth(b) - sight.worth(a)).slice(0, 1);
  if (causedBy(prompt, 'guicai|yiji')) return undefined;
  if (!actions.includes(PASS)) return sight.plan(undefined, { aim: () => 1 });
  return sight.plan(undefined, { spend: causedBy(prompt, 'liuli') || sight.me.hp <= 1 ? 7 : 4 });
}

function acceptSkill(sight: Sight): Action[] | undefined {
  const [skill = PASS] = sight.decision.actions;
  const declined = cardOf(skill) === 'ice-sword' || (cardOf(skill) === 'luoyi' && !sight.holds('kill'));
  return declined && sight.decision.actions.includes(PASS) ? undefined : [skill];
}

/** Answers any choice but a play; undefined passes. */
export function chooseReply(sight: Sight, prompt: PromptView): Action[] | undefined {
  const { actions, random } = sight.decision;
  switch (prompt.id) {
    case 'respond':
      return respond(sight);
    case 'answer':
      return answer(sight, prompt);
    case 'take':
      return take(sight, prompt);
    case 'discard':
      return sight.plan(undefined);
    case 'cards':
      return chooseCards(sight, prompt);
    case 'seats':
      return sight.plan(undefined);
    case 'skill':
      return acceptSkill(sight);
    case 'arrange': {
      const [best] = actions.filter(isCard).sort((a, b) => sight.worth(b) - sight.worth(a));
      return [
        ...prompt.draft.map(({ action }) => action),
        best && (prompt.draft.length < 2 || !actions.includes(DONE)) ? best : DONE,
      ];
    }
    case 'player': {
      const lords = actions.filter((action) => LORDS.test(action));
      return [random.pick(sight.me.role === 'lord' && lords.length ? lords : actions)];
    }
    default:
      return [random.pick(actions.filter((action) => action !== PASS))];
  }
}
