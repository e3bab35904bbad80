import type { Message, Param } from '@peachgarden/engine';

/** One seat chose to help another (`favour` above 0) or to harm it. A point of damage is about -1. */
export interface Deed {
  readonly actor: number;
  readonly target: number;
  readonly favour: number;
}

const BLOW = -1.2;
const NUISANCE = -0.8;
const GIFT = 1;
const HEALING = 1.6;
/** What is aimed at another and shows no effect yet, such as a delayed trick, is more often hostile than not. */
const PRESUMED = -0.6;
/** What falls on more seats than this was not aimed at any of them. */
const MAX_AIMED = 2;

function seatOf(param: Param | undefined): number | undefined {
  return typeof param === 'object' && 'seat' in param ? param.seat : undefined;
}

function seatsOf(param: Param | undefined): number[] {
  return Array.isArray(param) ? (param as Param[]).flatMap((item) => seatOf(item) ?? []) : [];
}

/** A card or a skill that is taking effect. */
interface Scene {
  /** Absent for a delayed trick that has fallen due. */
  readonly actor: number | undefined;
  readonly targets: readonly number[];
  /** The targets on which it has shown no effect so far. */
  readonly pending: Set<number>;
  /** The seats that answered it in turn, each undoing the one before. */
  readonly meddlers: number[];
  /** The favour that its first effect showed. */
  favour?: number;
}

/** Reads who did what to whom from the card table's events. It knows the kinds of event, and no card. */
export class DeedReader {
  #turn: number | undefined;
  #scene: Scene | undefined;
  /** The seat whose skill was the latest event: a card that another plays next answers its call. */
  #caller: number | undefined;

  constructor(private readonly onDeed: (deed: Deed) => void) {}

  read({ key, params = {} }: Message): void {
    const verb = key.slice(key.indexOf('.') + 1).replace(/-(as|cards)$/, '');
    const [by, from, to] = [seatOf(params.by), seatOf(params.from), seatOf(params.to)];
    const caller = this.#caller;
    this.#caller = verb.startsWith('activates') ? by : undefined;
    switch (verb) {
      case 'turn':
        this.#turn = by;
        return this.#open(undefined, []);
      case 'due':
        return this.#open(undefined, to === undefined ? [] : [to]);
      case 'uses':
      case 'uses-on':
      case 'uses-naming':
      case 'activates-on':
        // Out of turn a card is a rescue, which shows as healing, or else it was forced on its user.
        return by === (this.#turn ?? by)
          ? this.#open(by, seatsOf(params.named ? [params.named] : params.targets))
          : undefined;
      case 'plays':
        if (caller !== undefined && by !== caller && !this.#scene?.pending.has(by as number))
          return this.#tell(by, caller, GIFT);
        return this.#effect(by, NUISANCE);
      case 'answers':
        if (by !== undefined && this.#scene?.pending.has(by) && !this.#scene.meddlers.length) this.#effect(by, BLOW);
        if (by !== undefined) this.#scene?.meddlers.push(by);
        return;
      case 'damage':
      case 'fire-damage':
      case 'thunder-damage':
      case 'loses-hp':
      case 'ineffective':
        return this.#effect(to, BLOW);
      case 'takes':
      case 'strips':
        return this.#effect(from, params.zone === 'judgement' ? GIFT : NUISANCE);
      case 'discards':
        return this.#effect(from, NUISANCE);
      case 'draws':
      case 'gains':
      case 'unmarks':
        // Out of turn, a seat may hand another the cards that it has turned up.
        return by !== undefined && by !== this.#turn ? this.#tell(by, to, GIFT) : this.#effect(to, GIFT);
      case 'gives':
        if (this.#scene?.targets.includes(from as number)) return this.#effect(from, NUISANCE);
        return this.#scene?.targets.includes(to as number) ? this.#effect(to, GIFT) : this.#tell(from, to, GIFT);
      case 'recovers':
        if (this.#scene?.pending.has(to as number)) return this.#effect(to, HEALING);
        return from === this.#scene?.actor && this.#scene && this.#scene.targets.length > MAX_AIMED
          ? undefined
          : this.#tell(from, to, HEALING);
    }
  }

  #tell(actor: number | undefined, target: number | undefined, favour: number): void {
    if (actor !== undefined && target !== undefined && actor !== target) this.onDeed({ actor, target, favour });
  }

  /** The first thing that befalls a target shows what was meant for it. */
  #effect(target: number | undefined, favour: number): void {
    const scene = this.#scene;
    if (target === undefined || !scene?.pending.delete(target)) return;
    scene.favour ??= favour;
    this.#tell(scene.actor, target, favour);
  }

  #open(actor: number | undefined, targets: readonly number[]): void {
    const scene = this.#scene;
    if (scene) {
      for (const target of scene.pending) this.#tell(scene.actor, target, PRESUMED);
      // What a seat does for itself is a favour to it.
      const [target = scene.actor, another] = scene.targets;
      let favour = Math.sign(scene.favour ?? (target === scene.actor ? 1 : -1));
      if (another === undefined) for (const meddler of scene.meddlers) this.#tell(meddler, target, (favour = -favour));
    }
    const aimed = targets.length > MAX_AIMED || actor === undefined ? [] : targets.filter((target) => target !== actor);
    this.#scene = { actor, targets, pending: new Set(aimed), meddlers: [] };
  }
}
