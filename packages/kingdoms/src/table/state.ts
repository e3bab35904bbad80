import type { Deal, Random, TableView, Tally, UseView, WinCount } from '@peachgarden/engine';
import type { Rulebook } from '../abilities/rulebook.js';
import type { Flow } from '../abilities/step.js';
import type { General } from '../define/general.js';
import { PHASES } from '../define/happenings.js';
import type { Phase } from '../define/happenings.js';
import { Table } from '../define/table.js';
import { Host } from '../modes/host.js';
import type { Mode } from '../modes/mode.js';
import type { Layout } from '../modes/prepare.js';
import { evaluate } from '../position/evaluate.js';
import { CardPrompt } from '../prompts/card-prompt.js';
import { DiscardPrompt } from '../prompts/discard-prompt.js';
import type { Demand } from '../rules/demand.js';
import { distance, range } from '../rules/distance.js';
import { playGame } from '../rules/turn.js';
import { CardTable } from './card-table.js';
import { NONE, shown } from './face.js';
import type { Seat } from './seat.js';
import type { Use } from './use.js';

/** Things done in this play phase, newest first. Never changed, so that a checkpoint can share it. */
export interface Done {
  readonly what: unknown;
  readonly earlier: Done | undefined;
}

/** How often something stands in a list of things done. */
export function timesDone(list: Done | undefined, what: unknown): number {
  let times = 0;
  for (let done = list; done; done = done.earlier) if (done.what === what) times++;
  return times;
}

const BLANK_DEAL: Deal = { seed: 0, first: 0, listener: undefined, live: false, unwatched: false };

function countGame(counts: Record<string, WinCount>, id: string | undefined, won: boolean): void {
  if (id === undefined) return;
  const count = (counts[id] ??= { games: 0, wins: 0 });
  count.games++;
  if (won) count.wins++;
}

/** A Three Kingdoms game in progress. Plugins reach it only through `table`. */
export class State extends CardTable {
  readonly table: Table = new Table(this);
  readonly host: Host = new Host(this);
  readonly book: Rulebook;
  readonly mode: Mode;
  /** Whether the set-up is over. */
  begun = false;
  /** An index into `PHASES`. */
  phase = 0;
  /** Phases to skip this turn, a bit each. */
  skipped = 0;
  /** Whether the turn seat is free to act in its play phase. */
  acting = false;
  /** Actions taken in this play phase. */
  actions = 0;
  /** The limits counted toward, and the once-only actions taken, in this play phase. */
  done: Done | undefined = undefined;
  /** The actions tried since anything last changed. */
  futile: Done | undefined = undefined;
  /** Seats that are owed an extra turn, next first. */
  extraTurns: readonly number[] = NONE;
  /** Whose regular turn came last. */
  regularSeat = 0;

  // Empty at every rest, and so not copied.
  /** During the set-up: the players that each seat may still turn out to be. */
  offers: readonly (readonly General[])[] = NONE;
  /** The innermost card being used. */
  use: Use | undefined = undefined;
  useDepth = 0;
  /** The chance to respond that is going round the table. */
  occasion: Demand | undefined = undefined;
  #cardPrompt: CardPrompt | undefined = undefined;
  #discardPrompt: DiscardPrompt | undefined = undefined;

  constructor(
    readonly layout: Layout,
    deal: Deal,
  ) {
    super(layout.deck, layout.names, layout.zeros, deal);
    this.book = layout.book;
    this.mode = layout.mode;
  }

  get cardPrompt(): CardPrompt {
    return (this.#cardPrompt ??= new CardPrompt(this));
  }

  get discardPrompt(): DiscardPrompt {
    return (this.#discardPrompt ??= new DiscardPrompt(this, this.turnSeat));
  }

  run(): Flow<never> {
    return playGame(this);
  }

  clone(): State {
    const copy = new State(this.layout, BLANK_DEAL);
    this.copyInto(copy);
    copy.begun = this.begun;
    copy.phase = this.phase;
    copy.skipped = this.skipped;
    copy.acting = this.acting;
    copy.actions = this.actions;
    copy.done = this.done;
    copy.futile = this.futile;
    copy.extraTurns = this.extraTurns;
    copy.regularSeat = this.regularSeat;
    return copy;
  }

  describe(): Pick<TableView, 'turn' | 'resolving' | 'window'> {
    const resolving: UseView[] = [];
    for (let use = this.result ? undefined : this.use; use; use = use.outer) {
      resolving.unshift({
        ...(!use.due && { user: use.user.index }),
        card: shown(use.card),
        targets: use.targets.map((target) => target.index),
        ...(use.current && { current: use.current.target.index }),
      });
    }
    const turn = { number: this.turns, seat: this.turnSeat.index, phase: PHASES[this.phase] as Phase };
    return {
      ...(this.turns > 0 && { turn }),
      resolving,
      ...(this.occasion && !this.result && { window: this.occasion.window() }),
    };
  }

  distance(from: Seat, to: Seat): number {
    return distance(this, from, to);
  }

  range(seat: Seat): number {
    return range(this, seat);
  }

  redeal(viewer: Seat, random: Random): void {
    this.mode.redeal?.(this.host, viewer, random);
  }

  evaluate(seat: Seat): number {
    return evaluate(this, seat);
  }

  forfeit(seat: Seat): readonly number[] {
    const { mode } = this;
    const rivals = this.seats.filter((other) => other !== seat && !mode.allied?.(seat, other));
    return mode.forfeit?.(this.host, seat) ?? rivals.map((rival) => rival.index);
  }

  tally(into: Tally): void {
    const { counts } = this;
    for (let counter = 0; counter < counts.length; counter++) {
      const times = counts[counter];
      const counted = this.book.counters[counter];
      if (!times || !counted || counted.of === 'mark') continue;
      const totals = counted.of === 'card' ? into.cardsUsed : into.skillsUsed;
      totals[counted.id] = (totals[counted.id] ?? 0) + times;
    }
    for (const seat of this.seats) {
      const won = this.result?.winners.includes(seat.index) ?? false;
      countGame(into.roles, seat.role, won);
      countGame(into.generals, seat.player?.id, won);
    }
  }
}
