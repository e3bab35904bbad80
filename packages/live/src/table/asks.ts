import { PASS, illegalAction } from '@peachgarden/engine';
import type { Action, AskWindow, Match, Position } from '@peachgarden/engine';
import { freeSkill } from './free-skill.js';
import type { SavedAsk } from './save.js';

/** The open choice as one person has it, on a fork of their own. The true match hears of it only when it is whole. */
export class OpenAsk {
  id = 0;
  picks: readonly Action[] = [];
  answered = false;
  waited = false;
  /** When its clock runs out, by `performance.now()`. */
  deadline: number | undefined;
  /** It is worked out for everybody, so that the time it takes says nothing of who has a use for it. */
  readonly free: Action | undefined;

  constructor(
    readonly seat: number,
    readonly position: Position,
  ) {
    this.free = freeSkill(position);
  }

  /** Makes a saved answer again. If the rules no longer allow it, the person is asked afresh. */
  resume({ id, picks, waited }: SavedAsk): void {
    for (const pick of picks) {
      if (!this.position.actions().includes(pick)) return this.back(Infinity);
      this.pick(pick);
    }
    Object.assign(this, { id, waited });
  }

  back(picks: number): void {
    for (let left = Math.min(picks, this.picks.length); left > 0; left--) {
      this.position.back?.();
      this.picks = this.picks.slice(0, -1);
    }
  }

  /** An illegal pick throws, and leaves the draft as it was. */
  pick(action: Action, back = 0): void {
    const draft = this.picks;
    this.back(back);
    const legal = this.position.actions();
    if (!legal.includes(action)) {
      for (const again of draft.slice(this.picks.length)) this.pick(again);
      throw illegalAction(action, legal);
    }
    this.picks = [...this.picks, action];
    try {
      this.position.apply(action);
      this.answered = !this.position.drafted;
    } catch {
      // The true match will meet the same fault, if this answer ever reaches it.
      this.answered = true;
    }
  }
}

/** The choice that a later seat of the window will have if nobody before it responds. */
function forkAt(match: Match, seat: number): Position | undefined {
  const position = match.fork();
  const { window } = position;
  // The last pick is the pass, where there is one. Elsewhere answers are secret, so any will do.
  while (position.toMove !== seat && position.window === window) position.apply(position.actions().at(-1) as Action);
  return position.window === window ? position : undefined;
}

/** Whoever is being asked. A window's people are asked together, and the rules get their answers in action order. */
export class Asks {
  readonly all: readonly OpenAsk[];
  readonly window: AskWindow | undefined;
  readonly #given = new Set<OpenAsk>();

  /** Nobody is asked until the rules have come to one of `people`: a bot before them may close the window. */
  constructor(match: Match, people: readonly number[], isAsked: (ask: OpenAsk) => boolean) {
    const { toMove, window } = match;
    const askOf = (seat: number): OpenAsk[] => {
      const position = people.includes(seat) ? (seat === toMove ? match.fork() : forkAt(match, seat)) : undefined;
      return position ? [new OpenAsk(seat, position)].filter(isAsked) : [];
    };
    const first = askOf(toMove);
    const later = first.length && window ? window.seats.slice(window.seats.indexOf(toMove) + 1) : [];
    this.all = [...first, ...later.flatMap(askOf)];
    this.window = window;
  }

  get open(): OpenAsk[] {
    return this.all.filter(({ answered }) => !answered);
  }

  /** Whether the rules can go on: everyone has answered, or the first who did not pass has closed the window. */
  get settled(): boolean {
    const deciding = this.all.find(({ answered, picks }) => !answered || (this.window?.response && picks[0] !== PASS));
    return deciding?.answered ?? true;
  }

  /** The held answers that still stand in the true match, and that it has not had yet. The rest cost nothing. */
  held(match: Match): OpenAsk[] {
    return match.window === this.window ? this.all.filter((ask) => ask.answered && !this.#given.has(ask)) : [];
  }

  /** Hands over the held answer of the seat to move, if there is one. */
  take(match: Match): readonly Action[] | undefined {
    const ask = this.held(match).find(({ seat }) => seat === match.toMove);
    if (ask) this.#given.add(ask);
    return ask?.picks;
  }
}
