import type { CardFace, Param, SeenEvent, TableView } from '@peachgarden/engine';

/** Who aims what at whom. */
export interface Aim {
  /** Absent for a delayed trick that is being judged. */
  readonly user?: number;
  readonly what: Param;
  readonly targets: readonly number[];
}

/** A card in the middle of the table. */
export interface Laid {
  /** The same for as long as it lies there. */
  readonly key: string;
  readonly card: CardFace;
  /** Who put it there. */
  readonly by?: number;
  readonly judged?: boolean;
  /** It came to nothing. */
  failed?: boolean;
}

/** The latest play, and what has come of it. */
export interface Story {
  readonly aim?: Aim;
  /** It is still resolving. */
  readonly open: boolean;
  readonly cards: readonly Laid[];
}

/** Past this many, targets are named one at a time as the card reaches them. */
const MOST_NAMED = 2;
const MOST_ANSWERS = 2;

const plain = ({ id }: CardFace): Param => ({ card: { id } });
const same = (a: CardFace, b: CardFace): boolean => a.id === b.id && a.suit === b.suit && a.rank === b.rank;

/** The play that an event begins, if it does. */
export function aimOf(event: SeenEvent | undefined): Aim | undefined {
  if (event?.type === 'due') return { what: plain(event.card), targets: [event.to] };
  if (event?.type === 'activates')
    return event.targets && { user: event.by, what: event.skill.name, targets: event.targets };
  if (event?.type === 'uses' || event?.type === 'equips' || event?.type === 'claims')
    return { user: event.by, what: plain(event.card), targets: event.targets ?? [] };
  return undefined;
}

/** The innermost card that is resolving on somebody. An answer to it is aimed at nobody. */
export function resolvingAim({ resolving }: TableView): Aim | undefined {
  const use = resolving.findLast(({ targets }) => targets.length) ?? resolving.at(-1);
  if (!use) return undefined;
  const { user, card, targets, current } = use;
  return {
    user,
    what: plain(card),
    targets: targets.length > MOST_NAMED && current !== undefined ? [current] : targets,
  };
}

/** It outlasts the play until the next one or the next turn, since an answer often ends a play in the moment that shows it. */
export function storyOf(view: TableView, events: readonly SeenEvent[]): Story {
  // A skill that is used out of turn is part of the play that it answers.
  const start = events.findLastIndex(
    (event) => event.type === 'turn' || (aimOf(event) && (event.type !== 'activates' || event.by === view.turn?.seat)),
  );
  const aim = aimOf(events[start]);
  const laid: Laid[] = [];
  const spent: CardFace[] = [];
  for (let line = Math.max(0, start); line < events.length; line++) {
    const event = events[line] as SeenEvent;
    const key = String(line);
    // The card that was played in place of a judgement is not shown twice.
    if (event.type === 'rejudges') laid.pop();
    if (event.type === 'judges' || event.type === 'rejudges') laid.push({ key, card: event.cards[0], judged: true });
    else if (event.type === 'due') laid.push({ key, card: event.card });
    else if ('converted' in event) {
      laid.push({ key, card: event.card, by: event.by });
      spent.push(...event.cards);
    } else if (event.type === 'cancelled' || event.type === 'ineffective' || event.type === 'misses') {
      if (laid[0]?.card.id === event.card.id && aim?.targets.length === 1) laid[0].failed = true;
    }
  }
  spent.push(...laid.map(({ card }) => card));
  laid.splice(1, laid.length - 1 - MOST_ANSWERS);
  const others = view.processing.filter((card) => !spent.some((each) => same(each, card)));
  return {
    aim: resolvingAim(view) ?? aim,
    open: view.resolving.length > 0,
    cards: [...laid, ...others.map((card, at) => ({ key: card.name + at, card }))],
  };
}

/** Whether a seat at no HP is waiting to be saved. One that a skill keeps alive there is not, once play has moved on. */
export function isDying(events: readonly SeenEvent[], seat: number): boolean {
  const last = events.findLast(
    (event) => event.type === 'turn' || ((event.type === 'dying' || event.type === 'dies') && event.to === seat),
  );
  return last?.type === 'dying';
}
