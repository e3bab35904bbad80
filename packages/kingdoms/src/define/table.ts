import type { Player } from '@peachgarden/engine';
import * as asking from '../rules/asking.js';
import { packHook } from '../abilities/hook.js';
import type { Flow, Step } from '../abilities/step.js';
import { openWindow } from '../abilities/windows.js';
import { changeMaxHp, dealDamage, loseHp, recover, transfer, wholeAmount } from '../rules/damage.js';
import { die } from '../rules/dying.js';
import { askForm, drawGenerals, takeForm } from '../rules/forms.js';
import { exchange, forceUse, listed, place, say, send, show, turnUp } from '../rules/handling.js';
import type { Some } from '../rules/handling.js';
import { judge, rejudge } from '../rules/judgement.js';
import { become } from '../rules/kingdom.js';
import { setMark } from '../rules/marks.js';
import { peek, recast, reveal, swap } from '../rules/laying.js';
import { draw } from '../rules/moving.js';
import { pointDuel } from '../rules/point-duel.js';
import { gainSkill, loseSkill } from '../rules/skills.js';
import type { Face, Handle } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { Aim } from '../table/use.js';
import type { Chosen } from './abilities.js';
import type { SkillDefinition } from './general.js';
import { PHASES } from './happenings.js';
import type { Damage, Judgement, Phase, Played, PointDuel } from './happenings.js';
import { faceDown } from './mark.js';
import type { MarkDefinition, Pile } from './mark.js';
import type {
  Blow,
  CardsRequest,
  ChoiceRequest,
  ForcedUse,
  Form,
  FormRequest,
  JudgeRequest,
  PlayRequest,
  TakeRequest,
  TargetsRequest,
  UseRequest,
  Wording,
} from './requests.js';
import { TableReader } from './table-reader.js';
import type { WindowDefinition } from './windows.js';

// eslint-disable-next-line require-yield
function* given<T>(value: T): Flow<T> {
  return value;
}

/**
 * The table, as cards and skills see it. Whatever changes something or asks somebody is a `Step`, and is run with
 * `yield*`. An operation does as much as is still possible: on the dead, or with no cards, it does nothing.
 */
export class Table extends TableReader {
  /** A seat draws cards in one move. If too few are left in the game, it ends in a draw. */
  draw(seat: Seat, count = 1): Step {
    return this.step('draw', draw(this.state, seat, wholeAmount(count)));
  }

  /** Discards cards in one move, from wherever they are. */
  discard(cards: Some): Step {
    return this.step('discard', send(this.state, cards, this.state.cards.discards));
  }

  /** Moves cards to a seat's hand, from wherever they are. With `openly`, everyone sees them on the way. */
  give(cards: Some, to: Seat, options?: { readonly openly?: boolean }): Step {
    return this.step('give', send(this.state, cards, to.handZone, options?.openly));
  }

  /** Moves cards to one of a seat's piles. */
  store(cards: Some, seat: Seat, pile: Pile): Step {
    this.state.book.claim('pile', pile, this.state.cause?.plugin);
    return this.step('store', send(this.state, cards, seat.pileZone(pile)));
  }

  /** Puts cards on top of the draw pile, the first of them topmost. With `openly`, everyone sees them on the way. */
  putBack(cards: Some, options?: { readonly openly?: boolean }): Step {
    return this.step('putBack', send(this.state, cards, this.state.cards.drawPile, options?.openly));
  }

  /** Two seats swap their whole hands, in one move. */
  swapHands(a: Seat, b: Seat): Step {
    const possible = a.alive && b.alive && a !== b;
    return this.step('swapHands', possible ? swap(this.state, a.hand, a.handZone, b.hand, b.handZone) : undefined);
  }

  /** Two lots of cards, each from one hand or pile, change places in one move. */
  exchange(cards: Some, others: Some): Step {
    return this.step('exchange', exchange(this.state, cards, others));
  }

  /** A seat puts cards in the discard pile, without using or discarding them, and draws as many. */
  recast(cards: Some): Step {
    return this.step('recast', recast(this.state, listed(this.state, cards, this.state.cards.discards)));
  }

  /** Lays cards face up in the middle of the table. Any that are left there are discarded in the end. */
  turnUp(cards: Some): Step {
    return this.step('turnUp', turnUp(this.state, cards));
  }

  /** Two seats each pick a hand card in secret. Both are shown and discarded, and the higher rank wins. */
  pointDuel(seat: Seat, other: Seat): Step<PointDuel> {
    return this.step('pointDuel', pointDuel(this.state, seat, other));
  }

  /** Puts equipment into a seat's slot, or a delayed trick into its judgement zone, without using it. */
  place(card: Handle | Played, seat: Seat): Step {
    return this.step('place', place(this.state, seat, card));
  }

  /** Shows cards where they lie: to everyone, or to one seat. */
  show(cards: Some, to?: Seat): Step {
    return this.step('show', show(this.state, cards, to));
  }

  /** Turns cards from the draw pile face up on the table. Any that are left there are discarded in the end. */
  reveal(count: number): Step<Handle[]> {
    return this.step('reveal', reveal(this.state, Math.max(0, wholeAmount(count))));
  }

  /** Lets a seat look at the top cards of the draw pile, which stay there. Gives them topmost first. */
  peek(seat: Seat, count: number): Step<Handle[]> {
    return this.step('peek', peek(this.state, seat, Math.max(0, wholeAmount(count))));
  }

  /** A seat looks at the top cards, and puts each back on top or at the bottom, in any order. */
  arrange(seat: Seat, count: number): Step {
    return this.step('arrange', asking.arrange(this.state, seat, wholeAmount(count)));
  }

  /** Gives a random one of a seat's hand cards, without moving it. */
  randomCard(seat: Seat): Step<Handle | undefined> {
    return this.step('randomCard', given(asking.randomCard(this.state, seat)));
  }

  /** Gives a whole number from 1 to `sides`, from the game's own seeded chance. */
  roll(sides: number): Step<number> {
    return this.step('roll', given(this.state.random.below(wholeAmount(sides)) + 1));
  }

  /** Deals damage, with any dying and chain damage that follows. */
  damage({ from, to, amount = 1, nature = 'normal' }: Blow): Step {
    return this.step('damage', dealDamage(this.state, from, to, amount, nature));
  }

  /** In the `takingDamage` window: another seat takes the damage instead, as it stands. */
  transfer(damage: Damage, to: Seat): Step {
    return this.step('transfer', transfer(this.state, damage, to));
  }

  /** A seat loses HP. That is not damage, but it can start dying. */
  loseHp(seat: Seat, amount = 1): Step {
    return this.step('loseHp', loseHp(this.state, seat, amount));
  }

  /** A seat recovers HP, up to its maximum. */
  recover(seat: Seat, amount = 1): Step {
    return this.step('recover', recover(this.state, seat, amount));
  }

  /** Raises or lowers a seat's maximum HP. At 0 it dies. */
  changeMaxHp(seat: Seat, change: number): Step {
    return this.step('changeMaxHp', changeMaxHp(this.state, seat, change));
  }

  /** A seat dies at once, with no rescue and no killer. */
  die(seat: Seat): Step {
    return this.step('die', die(this.state, seat, undefined));
  }

  /** Turns a seat face down, or face up again. */
  turnOver(seat: Seat): Step {
    return this.step('turnOver', setMark(this.state, seat, faceDown, seat.has(faceDown) ? undefined : 1));
  }

  /** A seat makes a judgement. Gives the final card's face; the seat takes that card if `keep` accepts it. */
  judge(seat: Seat, request?: JudgeRequest): Step<Face> {
    return this.step('judge', judge(this.state, seat, request));
  }

  /** In the `retrial` window: plays a card in place of the judgement card. With `take`, its player gets the old one. */
  rejudge(judgement: Judgement, card: Handle | undefined, options?: { readonly take?: boolean }): Step {
    return this.step('rejudge', card ? rejudge(this.state, judgement, card, options?.take) : undefined);
  }

  /** Makes a seat use a card, through all the usual steps. */
  use(use: ForcedUse): Step {
    return this.step('use', forceUse(this.state, use));
  }

  /** Makes an aim ignore its target's equipment with a trait, until it is cancelled or its damage is final. */
  ignore(aim: Aim, trait: string): Step {
    aim.ignored = [...aim.ignored, trait];
    aim.target.ignored = [...aim.target.ignored, trait];
    return this.step('ignore', undefined);
  }

  /** Sets a mark on a seat. A value of 0 removes it, unless it is secret. */
  mark(seat: Seat, definition: MarkDefinition, value = 1): Step {
    return this.step('mark', setMark(this.state, seat, definition, value));
  }

  /** Removes a mark from a seat. */
  unmark(seat: Seat, definition: MarkDefinition): Step {
    return this.step('unmark', setMark(this.state, seat, definition, undefined));
  }

  /** Gives a seat a skill for good, by its id or its definition. To lend one, set a mark that `lends` it. */
  gainSkill(seat: Seat, skill: SkillDefinition | string): Step {
    return this.step('gainSkill', gainSkill(this.state, seat, this.state.book.skill(skill)));
  }

  /** Takes a skill of its own from a seat, with the marks and piles that the skill `keeps`. */
  loseSkill(seat: Seat, skill: SkillDefinition | string): Step {
    return this.step('loseSkill', loseSkill(this.state, seat, typeof skill === 'string' ? skill : skill.id));
  }

  /** Changes a seat's kingdom, its gender or both. */
  become(seat: Seat, change: Pick<Player, 'kingdom' | 'gender'>): Step {
    return this.step('become', become(this.state, seat, change));
  }

  /** Secretly adds random generals, which nobody plays or holds, to a seat's pile of generals. */
  drawGenerals(seat: Seat, pile: Pile, count = 1): Step {
    return this.step('drawGenerals', drawGenerals(this.state, seat, pile, wholeAmount(count)));
  }

  /** Gives a seat a form's skill, kingdom and gender, in place of the last form's. Without one, it is itself again. */
  takeForm(seat: Seat, form: Form | undefined): Step {
    return this.step('takeForm', takeForm(this.state, seat, form));
  }

  /** Opens a window that a pack has declared, about a seat. */
  open<Details extends object>(window: WindowDefinition<Details>, seat: Seat, details: NoInfer<Details>): Step {
    const moment = { ...details, table: this, owner: seat };
    return this.step('open', openWindow(this.state, packHook(window.id), moment));
  }

  /** Skips a phase of the current turn that has not begun. */
  skipPhase(phase: Phase): Step {
    if (!PHASES.includes(phase)) throw new Error(`"${phase}" is not one of: ${PHASES.join(', ')}.`);
    this.state.skipped |= 1 << PHASES.indexOf(phase);
    return this.step('skipPhase', undefined);
  }

  /** Gives a seat an extra turn after this one. The usual order then goes on where it left off. */
  grantTurn(seat: Seat): Step {
    const { state } = this;
    if (seat.alive) {
      state.grantedTurns = [...state.grantedTurns, seat.index];
      state.changes++;
      state.log?.tell({ type: 'extra-turn', to: seat.index });
    }
    return this.step('grantTurn', undefined);
  }

  /** Adds a line to the log, from a field of the running card's or skill's own text. */
  say(field: string): Step {
    return this.step('say', say(this.state, field));
  }

  /** Asks a seat to play a card with a trait. Gives the card, or nothing if it did not. */
  askToPlay(seat: Seat, trait: string, request: PlayRequest = {}): Step<Played | undefined> {
    return this.step('askToPlay', asking.askToPlay(this.state, seat, trait, request));
  }

  /** Asks a seat to use a card with a trait on a target, and resolves it. Gives the card, or nothing if it did not. */
  askToUse(seat: Seat, trait: string, request: UseRequest): Step<Played | undefined> {
    return this.step('askToUse', asking.askToUse(this.state, seat, trait, request));
  }

  /** Asks a seat to pick cards, without moving them. Gives none if it passed. */
  askCards(seat: Seat, request: CardsRequest = {}): Step<Handle[]> {
    return this.step('askCards', asking.askCards(this.state, seat, request));
  }

  /** Asks a seat to discard cards of its own, and says whether it did. */
  askToDiscard(seat: Seat, request: CardsRequest = {}): Step<boolean> {
    return this.step('askToDiscard', asking.askToDiscard(this.state, seat, request));
  }

  /** Asks a seat to pick living seats. Gives none if it passed. */
  askTargets(seat: Seat, request: TargetsRequest = {}): Step<Seat[]> {
    return this.step('askTargets', asking.askTargets(this.state, seat, request));
  }

  /** Asks a seat for cards and seats as one choice, without moving the cards. Gives none if it passed. */
  askChoice(seat: Seat, request: ChoiceRequest): Step<Chosen> {
    return this.step('askChoice', asking.askChoice(this.state, seat, request));
  }

  /** Has a seat pick one card from another, without moving it. Gives nothing if there is none. */
  askToTake(seat: Seat, from: Seat, request: TakeRequest = {}): Step<Handle | undefined> {
    return this.step('askToTake', asking.askToTake(this.state, seat, from, request));
  }

  /** Has a seat choose an option in public. Each is a suit, or a field of the asking plugin's text. */
  askOption<const Option extends string>(seat: Seat, options: readonly Option[], wording: Wording = {}): Step<Option> {
    return this.step('askOption', asking.askOption(this.state, seat, options, wording));
  }

  /** Has a seat pick a skill of a general in one of its piles, other than its present form. Gives nothing if it passed. */
  askForm(seat: Seat, pile: Pile, request: FormRequest = {}): Step<Form | undefined> {
    return this.step('askForm', askForm(this.state, seat, pile, request));
  }

  /** Asks a seat yes or no. */
  confirm(seat: Seat, wording: Wording = {}): Step<boolean> {
    return this.step('confirm', asking.confirm(this.state, seat, wording));
  }

  private step<T>(operation: string, flow: Flow<T> | void): Step<T> {
    return this.state.pending.wrap(operation, flow);
  }
}
