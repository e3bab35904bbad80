import { PASS } from '@peachgarden/engine';
import type { Action, ChoiceTraits, Message, PickView } from '@peachgarden/engine';
import type { Held, ReadyAction, ReadyConversion } from '../abilities/ability.js';
import { Activation, toldTo } from '../abilities/activation.js';
import { ALTERING, heldFace } from '../abilities/altered.js';
import type { CardType } from '../abilities/card-type.js';
import type { Conversion } from '../define/abilities.js';
import { QUERIES } from '../define/queries.js';
import { faceParam, textField } from '../log/params.js';
import type { Demand } from '../rules/demand.js';
import { refusal, timesDone } from '../rules/legality.js';
import type { Refusal } from '../rules/legality.js';
import { NONE } from '../table/face.js';
import type { Face, Handle } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import { demandQuestion } from './demand-question.js';
import { fillable } from './form.js';
import type { Form } from './form.js';
import { skillPick } from './option-prompt.js';
import { pickList } from './pick-list.js';
import { cardFor, cardPick, zonePick } from './picks.js';
import type { Question } from './prompt.js';
import { Selection } from './selection.js';
import { SpecForm } from './spec-form.js';
import { ConversionForm } from './conversion-form.js';
import { UseForm } from './use-form.js';

/** An action that changed nothing may be tried this often in a row, so that no opponent can repeat it for ever. */
export const MAX_FUTILE_TRIES = 3;

const PLAY: ChoiceTraits = { play: true };
const ANSWER: ChoiceTraits = { spends: true, demanded: true };
const RESPOND: ChoiceTraits = { spends: true, response: true };

const RECAST = 'recast:';
const OWN_QUERIES = QUERIES.ignoresDistance.bit | QUERIES.limit.bit | QUERIES.reach.bit;
const TABLE_QUERIES = QUERIES.targetable.bit | QUERIES.usable.bit;

/** Asks for a card, real or converted: to meet a demand or, with none, as the free choice of the play phase. */
export class CardPrompt extends Selection {
  /** What the first pick began. */
  way: 'card' | 'action' | 'recast' = 'card';
  /** The ability whose conversion or action was picked. */
  held: Held | undefined = undefined;
  /** Set if the conversion that was picked puts its cards down unseen. */
  faceDown: Conversion['faceDown'] = undefined;

  private demand: Demand | undefined = undefined;
  private readonly useForm: UseForm;

  /** Only one prompt is open at a time, and its answer is read at once, so a table reuses one of these. */
  constructor(state: State) {
    super(state, state.turnSeat);
    this.useForm = new UseForm(state, state.turnSeat, undefined, state.cards.face(1 as Handle));
  }

  /** Makes this the prompt for a seat. */
  for(seat: Seat, demand: Demand | undefined): this {
    this.seat = this.useForm.user = seat;
    this.demand = this.useForm.demand = demand;
    if (this.state.live) this.window = demand && (demand.asking ?? { seats: [seat.index], response: true });
    return this;
  }

  get id(): string {
    return this.demand ? (this.demand.occasion ? 'respond' : 'answer') : 'play';
  }

  override get traits(): ChoiceTraits {
    return this.demand ? (this.demand.occasion ? RESPOND : ANSWER) : PLAY;
  }

  override get quiet(): boolean {
    return !this.demand;
  }

  open(): void {
    this.clear();
    this.way = 'card';
    this.held = this.faceDown = undefined;
  }

  /** Cards come first, then conversions and recasts, then skills, then `pass`. */
  protected override list(): readonly Action[] {
    if (this.form !== undefined) return super.list();
    pickList.start();
    const recasts = this.listHand();
    if (recasts && this.demand === undefined) this.listRecasts();
    if (this.seat.ways === true) this.listAbilities();
    pickList.add(PASS);
    return pickList.finish();
  }

  /** A play that aims at nobody may help the rest, and one that is limited is best made last. Abilities follow the cards. */
  override distinct(): readonly Action[] {
    const picks = super.distinct();
    if (this.form !== undefined || this.demand !== undefined || picks.length < 3) return picks;
    const { state, seat } = this;
    const place = (action: Action): number => {
      const card = cardFor(state, action, seat.handZone.cards, NONE);
      const type = card && heldFace(state, card).type;
      return !type ? 3 : !type.minTargets ? 0 : type.limitId === undefined ? 1 : 2;
    };
    return picks.toSorted((a, b) => place(a) - place(b));
  }

  override take(action: Action): boolean {
    if (this.form !== undefined || action === PASS) return super.take(action);
    const { cards } = this.state;
    const { faces } = cards;
    const hand = this.seat.handZone.cards;
    for (let index = 0; index < hand.length; index++) {
      const card = hand[index] as Handle;
      if ((faces[card] as Face).name === action)
        return this.begin(this.useForm.of(heldFace(this.state, card)), cards.alone(card));
    }
    return this.takeOtherWay(action);
  }

  /** The face of the card that was chosen; `cards` are behind it. A conversion is announced now. */
  commit(): Face {
    if (this.held !== undefined) new Activation(this.seat, this.held).announce(this.state, NONE);
    return (this.form as UseForm).card;
  }

  question(): Question {
    const question = this.demand
      ? demandQuestion(this.state, this.demand)
      : { message: { key: 'prompt.play' }, decline: { key: 'decline.play' } };
    if (!this.form) return { ...question, unusable: this.unusable() };
    const wording = this.form instanceof UseForm ? this.form.card.type.card.text : this.held?.ability.text;
    // A demand has settled the first target, so the wording of the first pick would not fit.
    return { ...question, step: this.step(this.demand ? undefined : wording) };
  }

  protected override show(action: Action): PickView {
    if (this.form) return super.show(action);
    const { state } = this;
    const card = cardFor(state, action, this.seat.handZone.cards, NONE);
    if (card) return cardPick(state, action, card);
    const recast = this.recastCard(action);
    if (recast)
      return {
        action,
        kind: 'option',
        label: { key: 'pick.recast', params: { card: faceParam(state.cards.face(recast)) } },
      };
    const [{ ability }, conversion] = this.source(action);
    const skill = ability.name;
    const does = textField(ability.text, 'action');
    const label: Message | undefined = conversion
      ? { key: 'pick.convert', params: { skill, card: { key: `card.${conversion.into.card.id}.name` } } }
      : does
        ? { key: 'pick.action', params: { skill, action: does } }
        : undefined;
    return { ...skillPick(ability), action, ...(label && { label }) };
  }

  private takeOtherWay(action: Action): boolean {
    const { state, seat, demand } = this;
    const recast = this.recastCard(action);
    if (recast) {
      this.way = 'recast';
      this.cards = [recast];
      return (this.answered = true);
    }
    const [held, conversion] = this.source(action);
    this.held = held;
    this.faceDown = conversion?.faceDown;
    if (conversion === undefined) this.way = 'action';
    return this.begin(
      conversion !== undefined ? new ConversionForm(state, seat, demand, held, conversion) : this.actionForm(held),
    );
  }

  private refusal(face: Face): Refusal | undefined {
    return this.demand !== undefined ? this.demand.refusal(this.state, face) : refusal(this.state, this.seat, face);
  }

  /** Lists the hand cards that can be picked, and says whether any can be recast. */
  private listHand(): boolean {
    const { state, seat, demand } = this;
    const { faces, deck } = state.cards;
    const hand = seat.handZone.cards;
    const modified = ((seat.queries & OWN_QUERIES) | (state.queries & TABLE_QUERIES)) !== 0;
    const altered = (seat.queries & ALTERING) !== 0;
    let recasts = false;
    let judged: CardType | undefined;
    let legal = false;
    for (let index = 0; index < hand.length; index++) {
      const card = hand[index] as Handle;
      const printed = faces[card] as Face;
      const face = altered ? heldFace(state, card) : printed;
      const rules = face.type;
      // Copies lie side by side, and share a verdict unless some plugin could tell them apart.
      if (rules !== judged) {
        judged = rules;
        recasts ||= rules.recast;
        legal = demand !== undefined ? face.is(demand.trait) : rules.active === true;
        if (legal) {
          if (modified || rules.particular === true) judged = undefined;
          seat.spent = deck.alone[card] as readonly Handle[];
          legal = this.refusal(face) === undefined;
        }
      }
      if (legal) pickList.add(printed.name);
    }
    seat.spent = NONE;
    return recasts;
  }

  private listRecasts(): void {
    for (const card of this.seat.handZone.cards) {
      if (heldFace(this.state, card).type.recast) pickList.add(zonePick('recast', this.state.cards.face(card).name));
    }
  }

  private listAbilities(): void {
    const { state, seat, demand } = this;
    for (const held of seat.abilities) {
      for (const conversion of held.ability.conversions) {
        const { into, only, when, fromDeck } = conversion;
        if (
          (demand !== undefined ? !into.blank.is(demand.trait) : !into.active) ||
          (only && only !== (demand?.mode ?? 'use')) ||
          (fromDeck && !state.cards.deck.types.has(into))
        )
          continue;
        if (!seat.hasUseOf(held) || (when !== undefined && !when({ table: state.table, owner: seat }))) continue;
        if (fillable(state, seat, new ConversionForm(state, seat, demand, held, conversion)))
          pickList.add(conversion.action);
      }
    }
    if (demand !== undefined) return;
    for (const held of seat.abilities) {
      const { ability } = held;
      const { play } = ability;
      if (
        play === undefined ||
        (play.once && timesDone(state.done, ability)) ||
        timesDone(state.futile, ability) >= MAX_FUTILE_TRIES
      )
        continue;
      if (play.usable !== undefined && !play.usable(toldTo(held, { table: state.table, owner: seat }))) continue;
      if (fillable(state, seat, this.actionForm(held))) pickList.add(ability.action);
    }
  }

  private actionForm(held: Held): Form {
    const { state, seat } = this;
    return new SpecForm(
      state,
      seat,
      (held.ability.play as ReadyAction).wanted,
      toldTo(held, { table: state.table, owner: seat }),
      held.ability.plugin,
      held.card,
    );
  }

  private recastCard(action: Action): Handle | undefined {
    return action.startsWith(RECAST)
      ? cardFor(this.state, action.slice(RECAST.length), this.seat.handZone.cards, NONE)
      : undefined;
  }

  private source(action: Action): [Held, ReadyConversion | undefined] {
    for (const held of this.seat.abilities) {
      const { conversions, play } = held.ability;
      for (const conversion of conversions) if (conversion.action === action) return [held, conversion];
      if (play !== undefined && held.ability.action === action) return [held, undefined];
    }
    throw new Error(`No ability offers "${action}".`);
  }

  private unusable(): Record<string, Message> {
    const { state, seat } = this;
    const reasons: Record<string, Message> = {};
    for (const card of seat.handZone.cards) {
      const face = heldFace(state, card);
      seat.spent = [card];
      const reason = this.refusal(face);
      const text = reason === 'condition' && textField(face.type.card.text, 'unusable');
      if (reason)
        reasons[state.cards.face(card).name] = text
          ? { key: 'unusable.text', params: { text } }
          : { key: `unusable.${reason}` };
    }
    seat.spent = NONE;
    return reasons;
  }
}
