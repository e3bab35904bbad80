import { PASS } from '@peachgarden/engine';
import type { CardView, PromptView, SeatView } from '@peachgarden/engine';
import { comesFrom } from './names.js';
import type { Named } from './names.js';
import type { Script } from './script.js';
import { LETTERS } from './setup.js';
import type { ScenarioTable } from './table.js';

/** The prompts at which a card that is picked is used, rather than taken, shown or discarded. */
const USING = ['play', 'answer', 'respond', 'skill'];

const names = (cards: readonly CardView[] = []): string[] => cards.map((card) => card.name);

/**
 * One seat of a scenario. A step is taken at the first prompt that offers it, and every prompt before that one is
 * declined. Reading a result likewise declines whatever is still being asked. Neither ever ends a play phase.
 */
export class ScenarioSeat {
  readonly #script: Script;
  readonly #table: ScenarioTable;
  readonly #seated: boolean;

  /** @internal */
  constructor(
    script: Script,
    table: ScenarioTable,
    /** Its number, from 0. */
    readonly index: number,
    seated: boolean,
  ) {
    this.#script = script;
    this.#table = table;
    this.#seated = seated;
  }

  /** Uses a card or a skill, with any cards that it takes and then any targets: `A.use('wusheng', 'peach♥3', B)`. */
  use(what: string, ...picks: Named[]): void {
    this.#script.choose(this.#seat, [what, ...picks], () => {
      const { prompt } = this.#script;
      return prompt !== undefined && (USING.includes(prompt.id) || comesFrom(prompt, what));
    });
  }

  /** Plays a card that is demanded: `B.play('kill')`, or `B.play('longdan', 'flash')`. */
  play(what: string, ...picks: Named[]): void {
    this.#script.choose(this.#seat, [what, ...picks], () => this.#table.position.prompt === 'answer');
  }

  /** Makes any one choice, such as cards to discard, a card to take, seats or an option: `A.choose('hand')`. */
  choose(...picks: Named[]): void {
    this.#script.choose(this.#seat, picks);
  }

  /** Declines the next thing that this seat is asked, so that its next step goes to a later prompt. */
  pass(): void {
    this.#script.choose(this.#seat, [PASS], () => !this.#table.position.quiet);
  }

  /** Ends its play phase. */
  end(): void {
    this.#script.choose(this.#seat, [PASS], () => this.#table.position.quiet);
  }

  /** Whether `choose` would go through with these picks, now or at any prompt on the way. Nothing changes. */
  can(...picks: Named[]): boolean {
    return this.#script.allows(this.#seat, picks);
  }

  /** As `can`, for only the first pick of a choice: `can('kill')` is never true, since a Kill needs a target. */
  isOffered(pick: Named): boolean {
    return this.#script.offers(this.#seat, pick);
  }

  /** Declines for the others until this seat is asked something, and gives that prompt, if there is one. */
  get prompt(): PromptView | undefined {
    const asked = this.#script.declineUntil(() => this.#table.position.toMove === this.#seat);
    return asked ? this.#script.prompt : undefined;
  }

  /** Its HP. */
  get hp(): number {
    return this.#settled.hp;
  }

  /** Its maximum HP. */
  get maxHp(): number {
    return this.#settled.maxHp;
  }

  /** Whether it lives. */
  get alive(): boolean {
    return this.#settled.alive;
  }

  /** Its hand, in order of id, suit and rank. */
  get hand(): string[] {
    return names(this.#settled.hand.cards);
  }

  /** Its equipment, earliest first. */
  get equipment(): string[] {
    return names(this.#settled.equipment);
  }

  /** The delayed tricks that wait for it, earliest first. */
  get judgements(): string[] {
    return names(this.#settled.judgements);
  }

  /** The value of each mark that it shows, by id. */
  get marks(): Record<string, number> {
    return Object.fromEntries(this.#settled.marks.map(({ id, value }) => [id, value]));
  }

  /** The ids of its skills: printed, gained and lent. */
  get skills(): string[] {
    return [...this.#settled.skills];
  }

  /** Whether it is chained. */
  get chained(): boolean {
    return 'chained' in this.marks;
  }

  /** Whether it is face down. */
  get faceDown(): boolean {
    return 'face-down' in this.marks;
  }

  /** Its kingdom. */
  get kingdom(): string | undefined {
    const { kingdom, player = '' } = this.#settled;
    return kingdom ?? this.#table.registry.player(player).kingdom;
  }

  /** Its attack range. */
  get range(): number {
    return this.#settled.range;
  }

  /** The cards in one of its piles, by the pile's id. */
  pile(id: string): string[] {
    return names(this.#settled.piles.find((pile) => pile.id === id)?.cards);
  }

  /** Its distance to another seat. */
  distanceTo(other: ScenarioSeat): number {
    return this.#settled.distances[other.#seat] as number;
  }

  get #seat(): number {
    if (!this.#seated)
      throw new Error(`This table has no seat ${LETTERS[this.index]}. Set "players", or name the seat in the set-up.`);
    return this.index;
  }

  get #settled(): SeatView {
    return this.#table.settle().seats[this.#seat] as SeatView;
  }
}
