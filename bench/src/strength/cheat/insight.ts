import type { Action, SeatView } from 'peachgarden';
import { registry } from '../pairings.js';
import { Sight, cardOf } from '../yardstick/sight.js';
import type { Wish } from '../yardstick/sight.js';

type CardView = SeatView['equipment'][number];

const KINGDOMS = new Map(registry.players.map(({ id, kingdom }) => [id, kingdom]));

const WORTH: Readonly<Record<string, number>> = {
  peach: 10,
  'ex-nihilo': 8,
  snatch: 6.5,
  indulgence: 6,
  'eight-trigrams': 6,
  'renwang-shield': 6,
  nullification: 5.5,
  dismantle: 5,
  duel: 4.8,
  'barbarian-invasion': 4.8,
  'arrow-barrage': 4.8,
  wine: 4.5,
  crossbow: 3.8,
  'borrowed-sword': 2,
  'peach-garden': 2,
  harvest: 1.5,
  lightning: 0,
};

/** How much of a point of damage each skill pays back. */
const PAYBACK: Readonly<Record<string, number>> = { yiji: 0.45, fankui: 0.35, ganglie: 0.35, jianxiong: 0.2 };

export const isRed = (name: string): boolean => /[♥♦]/.test(name);
export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** What the cheat sees at one choice: every role and hand, but not the draw pile. */
export class Insight extends Sight {
  readonly self = this.decision.seat;
  readonly living = this.view.seats.flatMap(({ alive }, seat) => (alive ? [seat] : []));
  readonly others = this.living.filter((seat) => seat !== this.self);
  readonly friends = this.others.filter((seat) => this.attitude(seat) > 0.3);
  readonly enemies = this.others.filter((seat) => this.attitude(seat) < 0);

  /** Whether a seat has a skill, or wears a card. */
  has(seat: number, id: string): boolean {
    const { skills, equipment } = this.seat(seat);
    return skills.includes(id) || equipment.some((card) => card.id === id);
  }

  /** How many cards of a kind a seat can come up with by itself. */
  count(seat: number, id: 'kill' | 'flash' | 'peach' | 'nullification'): number {
    const { hand, equipment } = this.seat(seat);
    const redServes = id === 'kill' ? this.has(seat, 'wusheng') : id === 'peach' && this.has(seat, 'jijiu');
    const serves = (card: CardView): boolean =>
      card.id.endsWith(id) ||
      (redServes && isRed(card.name)) ||
      (id === 'flash' && this.has(seat, 'qingguo') && !isRed(card.name)) ||
      (/kill|flash/.test(id) && /kill|flash/.test(card.id) && this.has(seat, 'longdan'));
    const held = hand.cards.filter(serves).length;
    const worn = redServes ? equipment.filter(({ name }) => isRed(name)).length : 0;
    return held + worn + (id === 'kill' && this.has(seat, 'serpent-spear') ? (hand.size - held) >> 1 : 0);
  }

  /** As `count`, with what a lord can call on his loyalists for. */
  answers(seat: number, id: 'kill' | 'flash'): number {
    const [call, kingdom] = id === 'kill' ? ['jijiang', 'shu'] : ['hujia', 'wei'];
    const helps = (other: number): boolean =>
      this.seat(other).role === 'loyalist' && KINGDOMS.get(this.seat(other).player ?? '') === kingdom;
    const helpers = this.has(seat, call) ? this.living.filter(helps) : [];
    return sum([seat, ...helpers].map((each) => this.count(each, id)));
  }

  /** The damage that it takes to kill a seat, with every Peach of its side. */
  life(seat: number): number {
    const side = (each: number): string | undefined => this.seat(each).role?.replace('loyalist', 'lord');
    const rescuers = this.living.filter((other) => side(other) === side(seat));
    return this.seat(seat).hp + sum(rescuers.map((other) => this.count(other, 'peach')));
  }

  /** What a point of damage costs a seat's side: 1 for a healthy seat, and more as death comes near. */
  harm(seat: number): number {
    const { hp, role, skills } = this.seat(seat);
    const life = this.life(seat);
    const weight = role === 'lord' ? 1.5 : 1;
    if (life <= 1) return 4 * weight * weight;
    return weight * (0.6 + 1 / Math.max(1, hp) + 1 / life - sum(skills.map((id) => PAYBACK[id] ?? 0)));
  }

  /** What it gains by a point of damage to a seat. */
  hurt(seat: number): number {
    // Whoever needs the lord alive needs it wholly.
    const vital = this.seat(seat).role === 'lord' && this.attitude(seat) > 0 && this.life(seat) <= 1;
    return vital ? -20 : -this.attitude(seat) * this.harm(seat);
  }

  override readonly enmity = (seat: number): number => Math.max(0, this.hurt(seat));

  /** The chance that its Kill lands. */
  lands(seat: number, black: boolean): number {
    const { self } = this;
    const armoured = (id: string): boolean => this.has(seat, id) && !this.has(self, 'qinggang-sword');
    if (black && armoured('renwang-shield')) return 0;
    if (this.has(self, 'stone-axe') && this.me.hand.size + this.me.equipment.length > 3) return 0.9;
    const short = (this.has(self, 'wushuang') ? 2 : 1) - this.answers(seat, 'flash');
    const dodges = short <= 0 ? 0.85 : armoured('eight-trigrams') ? 0.5 ** short : 0;
    return 1 - dodges * (this.has(self, 'tieqi') ? 0.5 : 1);
  }

  /** What a card in a seat's equipment is worth to it. */
  worn(seat: number, { id, slot }: CardView): number {
    if (this.has(seat, 'xiaoji')) return -2;
    if (id === 'crossbow') return 3 + 2 * this.count(seat, 'kill');
    if (slot === 'armour') return 8;
    const near = this.living.length <= 2;
    if (slot === 'plus-horse') return this.me.distances[seat] === this.me.range + 1 || seat === this.self ? 7.5 : 5;
    return slot === 'weapon' ? (near ? 4.5 : 5.5) : near ? 2.5 : 3.5;
  }

  /** What a random card of a seat's hand is worth to it. */
  held(seat: number): number {
    const { hand } = this.seat(seat);
    if (hand.size === 0 || (hand.size === 1 && /lianying|kongcheng/.test(this.seat(seat).skills.join()))) return 0;
    const worth = ({ id }: CardView): number => (id === 'flash' ? 6 : id.endsWith('kill') ? 4 : (WORTH[id] ?? 4));
    return sum(hand.cards.map(worth)) / hand.size + 1 / hand.size;
  }

  override plan(first: Action | undefined, wish?: Wish): Action[] | undefined {
    const whole = this.view.prompt?.picks.some(({ action, completes }) => completes && action === first);
    return first && whole ? [first] : super.plan(first, wish);
  }

  /** How much it wants to keep a card. Each further copy matters less. */
  override worth(action: Action): number {
    const { self, me } = this;
    const id = cardOf(action);
    const worn = me.equipment.find(({ name }) => action === `equipment:${name}`);
    if (worn) return this.worn(self, worn);
    const earlier = me.hand.cards.filter((card) => card.id === id && card.name < action).length;
    const copies = me.hand.cards.some(({ name }) => name === action) ? earlier : this.holds(id);
    const rapid = this.has(self, 'paoxiao') || this.has(self, 'crossbow');
    const plain = id.endsWith('kill')
      ? rapid
        ? 5
        : ([4.6, 3, 2][copies] ?? 1.5)
      : id === 'flash'
        ? ([7, 4.4, 3][copies] ?? 2)
        : (WORTH[id] ?? 2.8);
    if (this.has(self, 'jijiu') && isRed(action)) return 8 + plain / 5;
    return this.has(self, 'qingguo') && !isRed(action) ? Math.max(plain, 4.2) : plain;
  }
}
