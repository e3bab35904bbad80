import { Random } from '@peachgarden/engine';
import type { Gift, Match, Registry } from '@peachgarden/engine';
import { seriesOf } from '../jobs/match-spec.js';
import type { Panel, Subject, TrialSpec } from './plan.js';
import { seatingOption } from './table.js';
import { EARLIER, versionsOf } from './versions.js';

/** In a survey, the share of seats that are given no card, against which the cards are measured. */
const UNGIFTED = 0.25;

/** One of the games that are played on every deal. */
export interface Slot {
  readonly panel: number;
  /** The place in `spec.subjects` of what is tried. Absent in a game of the survey. */
  readonly subject?: number;
  /** Whether the subject gives way to what it is held against. */
  readonly against?: boolean;
  /** Where the subject sits. In the survey it only counts the games. */
  readonly seat: number;
}

/** A game that is ready to play. */
export interface Seated {
  readonly match: Match;
  readonly number: number;
  readonly opponents: readonly string[];
  /** By seat: the generals that were drawn, and the cards that were given. Empty where there is none. */
  readonly generals: readonly string[];
  readonly gifts: readonly string[];
}

/**
 * The games of a trial. A deal fixes the shuffle, the roles and a drawn general for each seat, and the subject takes
 * each seat of it in turn. So it plays every role, and what a deal gives to one side it takes from the other.
 */
export class Seating {
  readonly slots: readonly Slot[];
  readonly #versions: ReturnType<typeof versionsOf>;

  constructor(
    registry: Registry,
    readonly spec: TrialSpec,
  ) {
    const round = (slot: Omit<Slot, 'seat'>): Slot[] =>
      Array.from({ length: spec.seats }, (_, seat) => ({ ...slot, seat }));
    this.#versions = versionsOf(registry);
    this.slots = spec.panels.flatMap(({ surveys }, panel) => [
      ...spec.subjects.flatMap((_, subject) => [
        ...round({ panel, subject }),
        ...(spec.against && !panel ? round({ panel, subject, against: true }) : []),
      ]),
      ...(surveys ? round({ panel }) : []),
    ]);
  }

  /** Deals a game by its number in the job. */
  game(number: number): Seated {
    const { match, seats, panels, subjects, against, fixed } = this.spec;
    const slot = this.slots[number % this.slots.length] as Slot;
    const subject = subjects[slot.subject ?? -1];
    // The survey's first game is the deal's reference, and its others are dealt afresh.
    const round = Math.floor(number / this.slots.length) * seats + (subject ? 0 : slot.seat);
    const random = new Random((match.seed + round * 2 ** 20 + 1) % Number.MAX_SAFE_INTEGER);
    const generals = this.#draw(random, subject);
    const gifts = subject ? generals.map(() => '') : this.#gifts(random);
    if (subject) {
      const id = slot.against && against !== EARLIER ? (against as string) : subject.id;
      (subject.kind === 'card' ? gifts : generals)[slot.seat] = id;
    }

    const { current, earlier = current } = this.#versions;
    const registry = slot.against && against === EARLIER ? earlier : current;
    const option = seatingOption(registry.game(match.game));
    const seated = option && { [option]: generals.map((id, seat) => id || (fixed[seat] ?? '')) };
    const give = gifts.flatMap((card, seat): Gift[] => (card ? [{ card, seat }] : []));
    const series = seriesOf(registry, match, {
      opponents: (panels[slot.panel] as Panel).opponents,
      options: { ...match.options, ...seated },
      give: [...(match.give ?? []), ...give],
      starter: 'first',
    });
    return { match: series.match(round), number, opponents: series.opponents, generals, gifts };
  }

  /** A general for each seat that no option has settled. None meets itself. */
  #draw(random: Random, subject: Subject | undefined): string[] {
    const { seats, crowd, fixed, against } = this.spec;
    const taken = subject?.kind === 'general' ? [subject.id, against] : [];
    const drawn = random.shuffle([...crowd]);
    const spare = drawn.slice(seats).filter((id) => !taken.includes(id));
    return Array.from({ length: seats }, (_, seat) => {
      const id = drawn[seat] ?? '';
      return fixed[seat] ? '' : taken.includes(id) ? (spare.pop() ?? id) : id;
    });
  }

  #gifts(random: Random): string[] {
    const cards = random.shuffle([...this.spec.gifts]);
    return Array.from({ length: this.spec.seats }, () => (random.fraction() < UNGIFTED ? '' : (cards.pop() ?? '')));
  }
}
