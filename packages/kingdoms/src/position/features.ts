import type { Feature, FeatureSink } from '@peachgarden/engine';
import type { Ability } from '../abilities/ability.js';
import { heldFace } from '../abilities/altered.js';
import type { CardType } from '../abilities/card-type.js';
import type { General } from '../define/general.js';
import { faceDown } from '../define/mark.js';
import type { MarkDefinition, Pile } from '../define/mark.js';
import { lineUpOf } from '../modes/line-up.js';
import { range } from '../rules/distance.js';
import { excess } from '../rules/turn.js';
import { NONE } from '../table/face.js';
import type { Handle } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import { listProspects, survey } from './prospects.js';
import { surplusOf } from './surplus.js';

// Stored weights are added to these guesses, so changing a guess or a name changes what every weights file means.
// A feature that is added says `since` which version of the format it counts.
const plain = (guess: number, spread: number, ...names: string[]): Feature => ({ names, guess, spread });
/** One that a network sees too. It would misjudge a rare one, such as a mark, from the few games that have it. */
const feature = (guess: number, spread: number, ...names: string[]): Feature => ({
  names,
  guess,
  spread,
  inputs: names,
});
/** One that only a network sees, since it is worth nothing by itself. */
const input = (name: string): Feature => ({ names: [], guess: 0, spread: 0, inputs: [name], sort: 'derived' });

const ALIVE = feature(2.5, 1, 'alive');
/** The unit of worth, so it has no weight. */
const HP: Feature = { ...plain(1, 0), inputs: ['hp'] };
const LOW_HP = [feature(-0.5, 0.3, 'hp:1'), feature(-0.15, 0.2, 'hp:2')];
const WOUNDS = feature(0.05, 0.03, 'wounds');
const REACH = feature(0.3, 0.3, 'reach');
/** The share of the other living seats that move before this one does. */
const WAIT = feature(-0.7, 0.5, 'wait');
const PLAYING = feature(0, 0.5, 'playing');
const PLAYABLE = plain(0.05, 0.03, 'playing:cards');
/** Hand cards beyond its HP: while it plays, and as its play ends. */
const SURPLUS_PLAYING = feature(-0.15, 0.03, 'surplus:playing');
const SURPLUS_ENDING = plain(-0.25, 0.03, 'surplus:ending');
/** A card that is about to be discarded counts for nothing, so this gives back `SURPLUS_ENDING`, and a little for the choice. */
const DISCARDING: Feature = { ...plain(0.3, 0.05, 'discarding'), since: 2, sort: 'derived' };
/** Each point of HP that a seat lives on without, as some skills allow. */
const OVERDRAWN: Feature = { ...plain(-1.3, 0.2, 'overdrawn'), since: 2, sort: 'derived' };
const SPARE = feature(0.25, 0.1, 'spare');
const TURN_OWED: Feature = { ...plain(1.2, 0.3, 'turn-owed'), since: 2 };
/** A general in a line-up, apart from its HP and skills: a life, and the hand that it will be dealt. */
const WAITING = plain(4.3, 0.5, 'waiting');
/** The network sees only the general who is on the field, so what it makes of HP and skills is learned again for these. */
const WAITING_HP = plain(1, 0.3, 'waiting:hp');

/** From 0 for two seats towards 1 for a large table. */
const MANY = input('many');
/** It has made a play that it may make only so often. */
const ACTED = input('acted');

/** What it costs to be face down. */
const LOST_TURN = -1.5;

/** A mark's value counts up to this. */
const MAX_COUNT = 8;

/** A card that no enemy could be the target of loses this share of its worth, so a better one loses more. */
const STRANDED = 0.5;

/** Equipment in hand whose slot is free is nearly as good as worn. */
const UNWORN = 0.7;

/** A kind of card in each place. Its traits carry most of its worth, and its id, which is one of them, the rest. */
interface CardFeatures {
  readonly held: Feature;
  /** In the hand of the seat that is playing. This leaves `held` to say what a card is worth once it has been kept. */
  readonly ready: Feature;
  /**
   * Each further copy in one hand. It goes by id alone, or a rare card would be marked down with its common kin. Its
   * spread is narrow: with a wide one, training rated a second Peach below a Kill.
   */
  readonly again: Feature;
  /** Kept by a seat that the next blow may finish. Only a card that answers out of turn is sure to be of use to it. */
  readonly frail: Feature;
  readonly worn: Feature;
  readonly due: Feature;
  /** Due to a seat, for each card that it has beyond its HP. Below that it will draw up to it anyway. */
  readonly dueSurplus: Feature;
}

interface SkillFeatures {
  readonly held: Feature;
  /** Of a general in a line-up. */
  readonly waiting: Feature;
}

/** At a larger table, and where two seats are left. */
const cardFeatures = [new WeakMap<CardType, CardFeatures>(), new WeakMap<CardType, CardFeatures>()] as const;
const skillFeatures = new WeakMap<Ability, SkillFeatures>();
const markFeatures = new WeakMap<MarkDefinition, { readonly borne: Feature; readonly count: Feature }>();
const pileFeatures = new WeakMap<Pile, Feature>();
const roleFeatures = new Map<string, Feature>();
const writeOffs = new WeakMap<Feature, Feature>();

/** A network sees equipment that differs only in name, as horses do, as the first of its kin. Chance would set them apart. */
function kinOf({ cards }: State, type: CardType): CardType {
  const wording = ({ slot, range, card }: CardType): string => [slot, range, card.text.en?.rule ?? card.id].join();
  const kin = [...cards.deck.types].filter((other) => type.slot !== undefined && wording(other) === wording(type));
  return kin.reduce((first, other) => (other.card.id < first.card.id ? other : first), type);
}

function featuresOf(state: State, type: CardType): CardFeatures {
  const two = state.living <= 2;
  const known = cardFeatures[two ? 1 : 0];
  let found = known.get(type);
  if (!found) {
    const { id } = type.card;
    const names = (place: string, { traits } = type): string[] => [
      place,
      ...traits.map((trait) => `${place}:${trait}`),
    ];
    const sized = (place: string): string[] => [
      ...names(place),
      ...(two ? [`two:${place}`, `two:${place}:${id}`] : []),
    ];
    found = {
      held: { ...plain(0.45, 0.12, ...sized('hand')), inputs: names('hand') },
      ready: plain(0, 0.12, ...names('ready')),
      again: plain(-0.1, 0.05, `again:${id}`),
      frail: plain(type.reactive ? 0.3 : -0.15, 0.1, ...names('frail')),
      worn: { ...plain(0.6, 0.12, ...sized('worn')), inputs: names('worn', kinOf(state, type)) },
      due: { ...plain(-0.7, 0.3, ...sized('due')), inputs: names('due') },
      dueSurplus: { ...plain(0, 0.1, `due-surplus:${id}`), since: 2, sort: 'derived' },
    };
    known.set(type, found);
  }
  return found;
}

function featuresOfSkill(ability: Ability): SkillFeatures {
  let found = skillFeatures.get(ability);
  if (!found) {
    const names = ['skill', `skill:${ability.id}`];
    found = { held: feature(1, 0.8, ...names), waiting: plain(1, 0.8, ...names, `waiting:skill:${ability.id}`) };
    skillFeatures.set(ability, found);
  }
  return found;
}

function roleFeature(role: string): Feature {
  let found = roleFeatures.get(role);
  // A slash keeps it from passing to another game, as with all that is learned of roles.
  if (!found) roleFeatures.set(role, (found = input(`${role}/seat`)));
  return found;
}

function pileFeature(pile: Pile): Feature {
  let found = pileFeatures.get(pile);
  if (!found) pileFeatures.set(pile, (found = { ...plain(0.3, 0.3, 'stored', `stored:${pile.id}`), sort: 'lasting' }));
  return found;
}

/** Lists a feature of a card that will not be used, and takes some of its worth off again. The card is still there. */
function writingOff(sink: FeatureSink, share = 1): Pick<FeatureSink, 'add'> {
  return {
    add(held, amount) {
      let off = writeOffs.get(held);
      if (!off) writeOffs.set(held, (off = { ...held, since: 2, sort: 'derived' }));
      sink.add(held, amount);
      sink.add(off, -share * amount);
    },
  };
}

const isLasting = ({ lasts }: MarkDefinition): boolean => lasts === 'game' || lasts === 'round';

function listMarks(seat: Seat, sink: FeatureSink, ending: boolean): void {
  for (const { mark, value } of seat.marks) {
    const sort = isLasting(mark) ? 'lasting' : 'passing';
    if (ending && sort === 'passing') continue;
    let found = markFeatures.get(mark);
    if (!found) {
      found = {
        borne: { ...plain(mark === faceDown ? LOST_TURN : 0, 0.4, `mark:${mark.id}`), sort },
        count: { ...plain(0, 0.15, `count:${mark.id}`), sort },
      };
      markFeatures.set(mark, found);
    }
    sink.add(found.borne, 1);
    if (value > 1) sink.add(found.count, Math.min(value, MAX_COUNT) - 1);
  }
}

function listCards(
  state: State,
  seat: Seat,
  sink: FeatureSink,
  playing: boolean,
  surplus: readonly Handle[],
  stranded: readonly Handle[],
): void {
  const { cards } = state;
  const worn = seat.equipmentZone.cards;
  for (const card of worn) sink.add(featuresOf(state, cards.countsAs(card).type).worn, 1);
  for (const card of seat.judgementZone.cards) {
    const { due, dueSurplus } = featuresOf(state, cards.countsAs(card).type);
    sink.add(due, 1);
    sink.add(dueSurplus, Math.max(-1, seat.handZone.cards.length - seat.hp));
  }
  for (const { pile, cards: held } of seat.piles) if (pile && held.length) sink.add(pileFeature(pile), held.length);
  let previous: CardType | undefined;
  let claimed: string[] | undefined;
  // A hand is in order of face, so copies lie together.
  for (const card of seat.handZone.cards) {
    const { type } = heldFace(state, card);
    const { slot } = type;
    const features = featuresOf(state, type);
    const into = surplus.includes(card)
      ? writingOff(sink)
      : stranded.includes(card)
        ? writingOff(sink, STRANDED)
        : sink;
    if (slot === undefined) {
      into.add(features.held, 1);
      if (playing) into.add(features.ready, 1);
      if (type === previous) into.add(features.again, 1);
      else if (seat.hp <= 1 && !playing) into.add(features.frail, 1);
    } else if (claimed?.includes(slot) || worn.some((other) => cards.countsAs(other).type.slot === slot)) {
      into.add(SPARE, 1);
    } else {
      (claimed ??= []).push(slot);
      into.add(features.worn, UNWORN);
    }
    previous = type;
  }
}

function listWaiting({ book }: State, { id, hp, skills = [] }: General, sink: FeatureSink): void {
  sink.add(WAITING, 1);
  sink.add(WAITING_HP, hp);
  for (const skill of skills) if (!skill.lord) sink.add(featuresOfSkill(book.skill(skill, id).ability).waiting, 1);
}

/** Lists what each seat of a card table has. It names no card: kinds, slots and ids come from their traits. */
export function listFeatures(state: State, sink: FeatureSink, ending: boolean): void {
  const { seats, turnSeat } = state;
  let alive = 0;
  let beforeTurn = 0;
  for (const seat of seats) {
    if (seat.alive) alive++;
    if (seat.alive && seat.index <= turnSeat.index) beforeTurn++;
  }
  const farthest = alive >> 1;
  const over = ending && turnSeat.alive ? excess(state, turnSeat) : -Infinity;
  const surplus = over > 0 ? surplusOf(state, turnSeat, over) : NONE;
  const means = survey(state, surplus);
  let place = 0;
  for (const seat of seats) {
    const hp = Math.max(1, seat.hp);
    const { waiting } = lineUpOf(state, seat);
    sink.seat(seat.role, seat.alive || waiting.length > 0 ? hp : 0, seat === turnSeat ? Math.max(0, -over) : Infinity);
    for (const general of waiting) listWaiting(state, general, sink);
    if (!seat.alive) continue;
    const onTurn = seat === turnSeat;
    const playing = onTurn && !ending;
    const held = seat.handZone.cards.length;
    const low = LOW_HP[hp - 1];
    sink.add(ALIVE, 1);
    sink.add(HP, hp);
    if (alive > 2) sink.add(MANY, 1 - 2 / alive);
    if (alive > 2 && seat.role !== undefined) sink.add(roleFeature(seat.role), 1);
    if (playing && state.done) sink.add(ACTED, 1);
    if (low) sink.add(low, 1);
    if (seat.hp < 1) sink.add(OVERDRAWN, 1 - seat.hp);
    if (hp < seat.maxHp) sink.add(WOUNDS, seat.maxHp - hp);
    if (alive > 1) sink.add(WAIT, ((place++ - beforeTurn + alive) % alive) / (alive - 1));
    if (playing) sink.add(PLAYING, 1);
    if (playing) sink.add(PLAYABLE, held);
    if (onTurn && held > hp) sink.add(ending ? SURPLUS_ENDING : SURPLUS_PLAYING, held - hp);
    if (onTurn && surplus.length) sink.add(DISCARDING, surplus.length);
    if (farthest > 1 && seat.equipmentZone.cards.length) {
      sink.add(REACH, (Math.min(range(state, seat), farthest) - 1) / (farthest - 1));
    }
    for (const { ability } of seat.skills) if (!seat.hasSpent(ability.id)) sink.add(featuresOfSkill(ability).held, 1);
    if (seat.lent.length && (!ending || seat.marks.some(({ mark }) => mark.lends && isLasting(mark))))
      for (const { ability } of seat.lent) sink.add(featuresOfSkill(ability).held, 1);
    for (const owed of state.grantedTurns) if (owed === seat.index) sink.add(TURN_OWED, 1);
    for (const owed of state.extraTurns) if (owed === seat.index) sink.add(TURN_OWED, 1);
    listMarks(seat, sink, ending);
    listCards(state, seat, sink, playing, surplus, means[seat.index]?.stranded ?? NONE);
    listProspects(state, seat, means, sink);
  }
}
