import { PASS, eventFor, onlyPass } from '@peachgarden/engine';
import type {
  Action,
  GameEvent,
  Lesson,
  LessonStep,
  Localized,
  Param,
  PreparedGame,
  Registry,
  SeenEvent,
  TableLayout,
  TableView,
} from '@peachgarden/engine';
import type { TablePosition } from '@peachgarden/kingdoms/inspect';
import { prepareLayout } from '../testing/position-game.js';
import { LETTERS } from '../testing/setup.js';
import { listed } from '../testing/stock.js';
import { Move } from './move.js';
import { LEARNER, Search, TooLarge, verdict } from './search.js';
import type { Bounds } from './search.js';

/** The positions that a defence or a hint may look at while someone waits. */
const LIVE_LIMIT = 30_000;
/** A step's move must come within this many picks, or the seats would pass for ever. */
const MAX_DECLINED = 200;

const DEAL = { seed: 1, first: 0 };

/** What an attempt waits for: the learner to `read` on or to `move`, or the other seats, who `play` when told to. */
export type Standing = 'read' | 'move' | 'play' | 'won' | 'lost';

/** A moment of an attempt, from the learner's seat. */
export interface LessonFrame {
  readonly view: TableView;
  readonly events: readonly SeenEvent[];
  readonly standing: Standing;
  /** How many steps are done. */
  readonly step: number;
  /** What the coach says. In free play it says nothing. */
  readonly say?: Localized;
  /** The last pick was not the step's, and has not been made. */
  readonly slip?: { readonly retry?: Localized; readonly wanted: Param };
}

/** One go at a lesson: its steps, then free play against the best defence. It has no clock, so its host sets the pace. */
export class Attempt {
  readonly #prepared: PreparedGame;
  readonly #steps: readonly LessonStep[];
  readonly #moves: readonly (Move | undefined)[];
  #position!: TablePosition;
  #events: GameEvent[] = [];
  #picks: Action[] = [];
  #step = 0;
  #declined = 0;
  #say: Localized | undefined;
  #slip: LessonFrame['slip'];
  readonly #unnamed: Bounds['unnamed'];
  /** Set once the steps are done, with the number of picks that they took. */
  #free: (Bounds & { readonly from: number }) | undefined;
  #gaveUp = false;

  /** Throws for a layout or a move that cannot be read. */
  constructor(registry: Registry, { layout, steps = [] }: Lesson) {
    this.#prepared = prepareLayout(registry, steps.length ? layout : { ...layout, open: true });
    this.#unnamed = firstUnnamed(registry, layout);
    this.#steps = steps;
    this.#moves = steps.map(({ move }) => (move === undefined ? undefined : new Move(move)));
    this.#deal([]);
    this.#arrive();
  }

  get standing(): Standing {
    const position = this.#position;
    const mine = position.toMove === LEARNER;
    if (this.#free) {
      const won = verdict(position, this.#free);
      if (won !== undefined) return won ? 'won' : 'lost';
      const stuck = mine && position.quiet && onlyPass(position.actions());
      return this.#gaveUp || stuck ? 'lost' : mine ? 'move' : 'play';
    }
    if (!this.#reached()) return 'play';
    if (this.#moves[this.#step]?.seat === LEARNER) return 'move';
    return this.#steps[this.#step]?.say ? 'read' : 'play';
  }

  get frame(): LessonFrame {
    const { standing } = this;
    const { prompt, ...view } = this.#position.view(LEARNER);
    return {
      view: standing === 'move' ? { ...view, prompt } : view,
      events: this.#events.map((event) => eventFor(event, LEARNER)),
      standing,
      step: this.#step,
      say: this.#say,
      slip: this.#slip,
    };
  }

  /** The learner's pick, after taking back some of a half-made choice. One that is not on offer changes nothing. */
  pick(action: Action | undefined, back = 0): void {
    if (this.standing !== 'move') return;
    const position = this.#position;
    this.#slip = undefined;
    for (let taken = 0; taken < back && position.drafted; taken++) {
      position.back();
      this.#picks.pop();
    }
    if (action === undefined || !position.actions().includes(action)) return;
    if (!this.#free && !this.#wanted().includes(action)) {
      const wanted = labelOf(position, this.#wanted()[0] as Action);
      this.#slip = { retry: this.#steps[this.#step]?.retry, wanted };
    } else if (this.#free && action === PASS && position.quiet) this.#gaveUp = true;
    else this.#make(action);
  }

  /** Goes past what was to be read, or lets the other seats play until there is something new to see. */
  goOn(): void {
    const seen = this.#events.length;
    if (this.standing === 'read') this.#playStep();
    while (this.standing === 'play' && this.#events.length === seen) {
      if (this.#free) this.#apply(new Search(this.#free, LIVE_LIMIT).defence(this.#position));
      else if (this.#reached()) this.#playStep();
      else this.#decline();
    }
  }

  /** Makes the learner's move of the present step. */
  followStep(): void {
    if (!this.#free && this.standing === 'move') this.#playStep();
  }

  /** Goes back to where free play began. */
  retry(): void {
    if (!this.#free) return;
    this.#gaveUp = false;
    this.#deal(this.#picks.slice(0, this.#free.from));
  }

  /** A whole choice that leads to the win, with the picks' labels. Empty if the search finds none. */
  solution(): { readonly action: Action; readonly label: Param }[] {
    if (this.standing !== 'move') return [];
    const position = this.#position.fork();
    const search = this.#free && new Search(this.#free, LIVE_LIMIT);
    const made: Action[] = [];
    const picks = [];
    while (position.drafted) position.back();
    try {
      do {
        const action = search ? search.attack(position)?.action : this.#moves[this.#step]?.offered(position, made)[0];
        if (action === undefined) break;
        picks.push({ action, label: labelOf(position, action) });
        made.push(action);
        position.apply(action);
      } while (position.drafted);
    } catch (error) {
      if (!(error instanceof TooLarge)) throw error;
    }
    return picks;
  }

  /** Once the steps are done: a search of the free play, and the position as it stands. */
  search(limit: number): { readonly search: Search; readonly position: TablePosition } | undefined {
    return this.#free && { search: new Search(this.#free, limit), position: this.#position.fork() };
  }

  #deal(picks: Action[]): void {
    const events: GameEvent[] = (this.#events = []);
    const position = this.#prepared.start({ ...DEAL, listener: (event) => events.push(event) });
    this.#position = position as TablePosition;
    this.#picks = picks;
    for (const pick of picks) position.apply(pick);
  }

  #drafted(): Action[] {
    return this.#picks.slice(this.#picks.length - this.#position.drafted);
  }

  #wanted(): Action[] {
    const wanted = this.#moves[this.#step]?.offered(this.#position, this.#drafted()) ?? [];
    return wanted.length ? wanted : this.#fail('cannot be completed');
  }

  /** Whether all that comes before the present step has been declined. A note waits for the move that follows it. */
  #reached(): boolean {
    const position = this.#position;
    const move = this.#moves.slice(this.#step).find(Boolean);
    if (move) return position.drafted > 0 || move.isDue(position);
    return position.quiet && (position.toMove === LEARNER || position.result !== undefined);
  }

  /** Passes. Another seat that cannot pass takes its first pick. */
  #decline(): void {
    const position = this.#position;
    const mine = position.toMove === LEARNER;
    const actions = position.actions();
    const forced = !actions.includes(PASS);
    if (
      position.result ||
      ++this.#declined > MAX_DECLINED ||
      (mine && (position.quiet || (forced && new Set(actions).size > 1)))
    )
      this.#fail('never comes up');
    do this.#apply(forced ? (position.actions()[0] as Action) : PASS);
    while (position.drafted);
    this.#arrive();
  }

  #playStep(): void {
    const step = this.#step;
    if (this.#moves[step]) while (this.#step === step) this.#make(this.#wanted()[0] as Action);
    else this.#nextStep();
  }

  #make(action: Action): void {
    const made = [...this.#drafted(), action];
    this.#apply(action);
    if (this.#free || this.#position.drafted) return;
    if (this.#moves[this.#step]?.left(made).length) this.#fail('has more picks than the choice takes');
    this.#nextStep();
  }

  #apply(action: Action): void {
    this.#position.apply(action);
    this.#picks.push(action);
  }

  #nextStep(): void {
    this.#step++;
    this.#declined = 0;
    this.#arrive();
  }

  /** The coach's words change only when their moment has come. */
  #arrive(): void {
    const steps = this.#steps;
    if (steps.length && !this.#reached()) return;
    this.#say = this.#step < steps.length ? (steps[this.#step]?.say ?? this.#say) : undefined;
    if (this.#step === steps.length)
      this.#free = { turn: this.#position.turns, unnamed: this.#unnamed, from: this.#picks.length };
  }

  #fail(reason: string): never {
    const position = this.#position;
    const move = this.#moves.slice(this.#step).find(Boolean);
    const what = move ? `The move "${move.text}" of step ${this.#moves.indexOf(move) + 1}` : 'A’s play phase';
    const now = position.result
      ? 'The game is over.'
      : `${LETTERS[position.toMove]} is offered: ${[...new Set(position.actions())].join(', ')}.`;
    throw new Error(`${what} ${reason}. ${now}`);
  }
}

function labelOf(position: TablePosition, action: Action): Param {
  return position.view(LEARNER).prompt?.picks.find((pick) => pick.action === action)?.label ?? action;
}

/** The card that lies under those that a layout puts on the draw pile. */
function firstUnnamed(registry: Registry, layout: TableLayout): Bounds['unnamed'] {
  // From any earlier phase, cards would be drawn before the pile could be looked at.
  const resting = prepareLayout(registry, { ...layout, phase: 'play', gameStart: false }).start(DEAL) as TablePosition;
  return resting.state.cards.drawPile.cards.at(-1 - listed(layout.pile).length);
}
