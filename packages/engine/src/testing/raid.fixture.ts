import { NOBODY, PASS, Random, defineGame, illegalAction } from '../index.js';
import type { Action, Deal, Game, GameEvent, Listener, Position, Result, TextView, Viewer } from '../index.js';

const SEATS = [0, 1, 2];

/** The lasting state of a game of Raid. */
export interface RaidState {
  /** One secret card a seat. */
  cards: number[];
  scores: number[];
  turn: number;
  /** `raid` has been picked, and its target has not. */
  aiming: boolean;
  /** The seat that may block a raid. */
  target: number | undefined;
  chance: Random;
}

/**
 * A small, correct game for tests, with a secret, chance, a compound choice and a chance to respond. On its turn a seat
 * swaps its card, or raids a seat, which may block with an even card; an unblocked raid scores on a roll of 3 or more.
 * Tests override one member to break one promise.
 */
export class Raid implements Position {
  state: RaidState;
  protected listener: Listener | undefined;

  constructor(
    protected readonly faces: number,
    protected readonly deal: Deal,
  ) {
    const chance = new Random(deal.seed);
    const cards = SEATS.map(() => chance.below(faces));
    this.state = { cards, scores: [0, 0, 0], turn: 0, aiming: false, target: undefined, chance };
    this.listener = deal.listener;
  }

  protected get raider(): number {
    return (this.deal.first + this.state.turn) % SEATS.length;
  }

  get toMove(): number {
    return this.result ? NOBODY : (this.state.target ?? this.raider);
  }

  get turns(): number {
    return this.state.turn + (this.result ? 0 : 1);
  }

  get quiet(): boolean {
    return !this.state.aiming && this.state.target === undefined;
  }

  get prompt(): string {
    return this.state.target === undefined ? 'turn' : 'defend';
  }

  get drafted(): number {
    return this.state.aiming ? 1 : 0;
  }

  get result(): Result | undefined {
    const { turn, scores } = this.state;
    const leaders = SEATS.filter((seat) => scores[seat] === Math.max(...scores));
    return turn < 15 ? undefined : { winners: leaders.length === 1 ? leaders : [] };
  }

  actions(): Action[] {
    if (this.result) return [];
    if (this.state.aiming) return SEATS.filter((seat) => seat !== this.raider).map((seat) => `seat:${seat}`);
    if (this.state.target === undefined) return ['raid', 'swap', PASS];
    return this.canBlock(this.state.target) ? ['block', PASS] : [PASS];
  }

  apply(action: Action): void {
    if (!this.actions().includes(action)) throw illegalAction(action, this.actions());
    if (action === 'raid') this.state.aiming = true;
    else if (this.state.aiming) this.raid(Number(action.slice('seat:'.length)));
    else if (action !== PASS) this.endTurn(this.swap(this.toMove));
    else if (this.state.target === undefined) this.endTurn({ key: 'raid.rested' });
    else this.roll();
  }

  back(): void {
    this.state.aiming = false;
  }

  fork(): this {
    const Same = this.constructor as new (faces: number, deal: Deal) => this;
    const copy = new Same(this.faces, { ...this.deal, listener: undefined });
    const { cards, scores, chance } = this.state;
    copy.state = { ...this.state, cards: [...cards], scores: [...scores], chance: chance.clone() };
    return copy;
  }

  imagine(seat: number, random: Random): Position {
    const world = this.fork();
    const { state } = world;
    state.cards = state.cards.map((card, owner) => (owner === seat ? card : random.below(this.faces)));
    state.chance = new Random(random.seed());
    state.aiming &&= seat === this.toMove;
    return world;
  }

  listen(listener: Listener): void {
    this.listener = listener;
  }

  view(viewer: Viewer): TextView {
    const { cards, scores, target } = this.state;
    const open = SEATS.filter((seat) => viewer === 'all' || viewer === seat);
    return {
      shape: 'text',
      seats: SEATS.map((seat) => ({ name: `P${seat}` })),
      lines: [
        { key: 'raid.scores', params: { scores: [...scores], target: target ?? '-' } },
        ...open.map((seat) => ({ key: 'raid.holds', params: { seat, card: cards[seat] ?? 0 } })),
      ],
    };
  }

  audit(): string | undefined {
    return this.state.cards.length === SEATS.length ? undefined : 'a card is lost';
  }

  protected canBlock(seat: number): boolean {
    return (this.state.cards[seat] ?? 0) % 2 === 0;
  }

  protected raid(target: number): void {
    Object.assign(this.state, { aiming: false, target });
    this.listener?.({ key: 'raid.raided', params: { target } });
    if (!this.deal.live && !this.canBlock(target)) this.roll();
  }

  protected roll(): void {
    const roll = 1 + this.state.chance.below(6);
    if (roll >= 3) this.state.scores[this.raider] = (this.state.scores[this.raider] ?? 0) + 1;
    this.endTurn({ key: 'raid.rolled', params: { roll } });
  }

  protected swap(seat: number): GameEvent {
    const card = (this.state.cards[seat] = this.state.chance.below(this.faces));
    return {
      key: 'raid.swapped',
      params: { seat },
      secret: { key: 'raid.holds', params: { seat, card }, seats: [seat] },
    };
  }

  protected endTurn(event: GameEvent): void {
    this.listener?.(event);
    this.state.target = undefined;
    this.state.turn++;
  }
}

const templates = {
  'raid.scores': '{scores} ({target})',
  'raid.holds': '{seat}: {card}',
  'raid.raided': '→ {target}',
  'raid.rolled': '⚄ {roll}',
  'raid.swapped': '⇄ {seat}',
  'raid.rested': '…',
};

/** The game `raid`, played by the correct position or by a broken one. */
export function raidGame(Rules: typeof Raid = Raid): Game {
  return defineGame({
    id: 'raid',
    text: { en: { name: 'Raid' } },
    options: { faces: { type: 'integer', min: 2, max: 1_000_000, default: 6, text: { en: 'Different cards' } } },
    messages: { en: templates, 'zh-CN': templates },
    prepare: ({ options }) => ({ seats: ['P0', 'P1', 'P2'], start: (deal) => new Rules(options.faces, deal) }),
  });
}
