import type { SeenEvent } from '@peachgarden/engine';

/** One seat chose to help another (`favour` above 0) or to harm it. A point of damage is about -1. */
export interface Deed {
  readonly actor: number;
  readonly target: number;
  readonly favour: number;
  /** The other seats that it might have chosen instead, each with how likely it is to have been open to the choice. */
  readonly rivals: readonly { readonly seat: number; readonly open: number }[];
  /** How often the actor has treated the target so before. */
  readonly repeats: number;
}

const BLOW = -1.2;
const NUISANCE = -1;
const GIFT = 1.2;
const HEALING = 1.6;
/** What is aimed at another and shows no effect yet, such as a delayed trick, is more often hostile than not. */
const PRESUMED = -1.1;
/** What a turn without a blow says for the seat's neighbours, and one in which it throws away a card that strikes. */
const QUIET = 0.3;
const SPARED = 1.4;
/** A blow may go only so far, so it says little of the seats beyond its target. Anything else may have gone anywhere. */
const OPEN = { near: 0.8, far: 0.1, any: 0.6 };
/** What falls on more seats than this was not aimed at any of them. */
const MAX_AIMED = 2;

/** A card or a skill that is taking effect. */
interface Scene {
  /** Absent for a delayed trick that has fallen due. */
  readonly actor: number | undefined;
  readonly card: string | undefined;
  readonly targets: readonly number[];
  /** The targets on which it has shown no effect so far. */
  readonly pending: Set<number>;
  /** The seats that answered it in turn, each undoing the one before. */
  readonly responders: number[];
  /** Where it falls on many seats, who cancelled it for whom. */
  readonly spared: { readonly by: number | undefined; readonly to: number }[];
  /** The favour that its first effect showed. */
  favour?: number;
}

/** Reads who did what to whom from the card table's events. It knows the types of event, and no card. */
export class DeedReader {
  #turn: number | undefined;
  #scene: Scene | undefined;
  /** The seat whose skill was the latest event: a card that another plays next answers its call. */
  #caller: number | undefined;

  #living: readonly number[];
  /** The cards that have been seen to strike the seat that they were aimed at. */
  readonly #weapons = new Set<string>();
  readonly #repeats = new Map<string, number>();
  /** What the seat whose turn it is has done: whether it played at all, struck anyone, or threw away such a card. */
  #conduct = { played: false, struck: false, spared: false };

  constructor(
    seats: number,
    private readonly onDeed: (deed: Deed) => void,
  ) {
    this.#living = Array.from({ length: seats }, (_, seat) => seat);
  }

  read(event: SeenEvent): void {
    const caller = this.#caller;
    const scene = this.#scene;
    this.#caller = event.type === 'activates' ? event.by : undefined;
    switch (event.type) {
      case 'turn':
        this.#open(undefined, []);
        this.#endTurn();
        this.#turn = event.by;
        return;
      case 'skips':
        if (event.phase === 'play') this.#conduct.played = false;
        return;
      case 'dies':
        this.#living = this.#living.filter((seat) => seat !== event.to);
        return;
      case 'due':
        return this.#open(undefined, [event.to]);
      case 'uses':
        return this.#act(event.by, event.named === undefined ? event.targets : [event.named], event.card.id);
      case 'activates':
        return event.targets && this.#act(event.by, event.targets);
      case 'plays':
        if (caller !== undefined && event.by !== caller && !scene?.pending.has(event.by))
          return this.#tell(event.by, caller, GIFT);
        return this.#effect(event.by, NUISANCE);
      case 'answers':
        if (scene?.pending.has(event.by) && !scene.responders.length) this.#effect(event.by, BLOW);
        return void scene?.responders.push(event.by);
      case 'cancelled':
        if (scene && scene.targets.length > MAX_AIMED) scene.spared.push({ by: scene.responders.at(-1), to: event.to });
        return;
      case 'damage':
      case 'loses-hp':
      case 'ineffective':
        return this.#effect(event.to, BLOW);
      case 'takes':
      case 'strips':
        return this.#effect(event.from, event.zone === 'judgement' ? GIFT : NUISANCE);
      case 'discards':
        if (event.from === this.#turn)
          this.#conduct.spared ||= event.cards?.some(({ id }) => this.#weapons.has(id)) ?? false;
        return this.#effect(event.from, NUISANCE);
      case 'unmarks':
        return this.#effect(event.to, GIFT);
      case 'draws':
      case 'gains':
        // Out of turn, a seat may hand another the cards that it has turned up.
        if (event.by !== undefined && event.by !== this.#turn) return this.#tell(event.by, event.to, GIFT);
        return this.#effect(event.to, GIFT);
      case 'gives':
        if (scene?.targets.includes(event.from as number)) return this.#effect(event.from, NUISANCE);
        if (scene?.targets.includes(event.to as number)) return this.#effect(event.to, GIFT);
        return this.#tell(event.from, event.to, GIFT);
      case 'recovers':
        if (scene?.pending.has(event.to)) return this.#effect(event.to, HEALING);
        if (scene && event.from === scene.actor && scene.targets.length > MAX_AIMED)
          return this.#effect(event.to, HEALING);
        return this.#tell(event.from, event.to, HEALING);
    }
  }

  /** Out of turn a card is a rescue, which shows as healing, or else it was forced on its user. */
  #act(by: number, targets: readonly number[], card?: string): void {
    if (by === (this.#turn ?? by)) this.#open(by, targets, card);
  }

  /** A seat that strikes nobody has spared its neighbours, the more so if it throws away the means. */
  #endTurn(): void {
    const { played, struck, spared } = this.#conduct;
    const living = this.#living;
    const place = living.indexOf(this.#turn ?? -1);
    this.#conduct = { played: true, struck: false, spared: false };
    if (!played || struck || place < 0) return;
    for (const neighbour of new Set([living.at(place - 1), living[(place + 1) % living.length]]))
      this.#tell(this.#turn, neighbour, spared ? SPARED : QUIET);
  }

  #tell(actor: number | undefined, target: number | undefined, favour: number, chosen = false): void {
    if (actor === undefined || target === undefined || actor === target) return;
    const living = this.#living;
    const away = (seat: number): number => {
      const places = Math.abs(living.indexOf(seat) - living.indexOf(actor));
      return Math.min(places, living.length - places);
    };
    const ranged = favour === BLOW && this.#scene?.card !== undefined;
    const rivals = living
      .filter((seat) => chosen && seat !== actor && seat !== target)
      .map((seat) => ({ seat, open: OPEN[!ranged ? 'any' : away(seat) > away(target) ? 'far' : 'near'] }));
    const kind = [actor, target, favour > 0].join();
    const repeats = this.#repeats.get(kind) ?? 0;
    this.#repeats.set(kind, repeats + 1);
    this.onDeed({ actor, target, favour, rivals, repeats });
  }

  /** The first thing that befalls a target shows what was meant for it. */
  #effect(target: number | undefined, favour: number): void {
    const scene = this.#scene;
    if (target === undefined || !scene) return;
    if (scene.targets.length > MAX_AIMED && scene.targets.includes(target)) scene.favour ??= favour;
    if (!scene.pending.delete(target)) return;
    scene.favour ??= favour;
    this.#conduct.struck ||= favour < 0;
    if (scene.card && favour === BLOW) this.#weapons.add(scene.card);
    this.#tell(scene.actor, target, favour, true);
  }

  #open(actor: number | undefined, targets: readonly number[], card?: string): void {
    const scene = this.#scene;
    if (scene) {
      for (const target of scene.pending) this.#tell(scene.actor, target, PRESUMED, true);
      // What a seat does for itself is a favour to it.
      const [target = scene.actor, another] = scene.targets;
      let favour = Math.sign(scene.favour ?? (target === scene.actor ? 1 : -1));
      for (const { by, to } of scene.spared) this.#tell(by, to, -favour);
      if (another === undefined)
        for (const responder of scene.responders) this.#tell(responder, target, (favour = -favour));
    }
    const aimed = targets.length > MAX_AIMED || actor === undefined ? [] : targets.filter((target) => target !== actor);
    this.#scene = { actor, card, targets, pending: new Set(aimed), responders: [], spared: [] };
  }
}
