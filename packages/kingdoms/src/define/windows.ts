import { Hook, packHook } from '../abilities/hook.js';
import type { Handle } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { Aim, Use } from '../table/use.js';
import type { Trigger } from './abilities.js';
import { isPrevented } from './happenings.js';
import type { Damage, Judgement, Loss, Need, Phase, Played, Recovery } from './happenings.js';
import type { Table } from './table.js';

/** What every trigger, modifier, conversion and action is told. */
export interface Owning {
  readonly table: Table;
  /** The seat that has the skill, the equipment or the mark. */
  owner: Seat;
}

/**
 * The timing windows, with what each tells a trigger besides `table` and `owner`. Each is about one seat, and a trigger
 * hears only those about its owner unless it sets `anyone`.
 */
export interface Windows {
  /** The hands are dealt, and the first turn is about to begin. */
  gameStart: unknown;
  /** Your turn begins. */
  turnStart: unknown;
  /** A phase of yours is next, and can still be skipped. */
  beforePhase: { readonly phase: Phase };
  /** Your start phase. */
  startPhase: unknown;
  /** Your judge phase begins. */
  judgePhase: unknown;
  /** Your draw phase, before any card is seen. Change `draw.count`, or set `draw.replaced` to draw nothing at all. */
  drawPhase: { readonly draw: { count: number; replaced: boolean } };
  /** Your play phase begins. */
  playPhase: unknown;
  /** Your discard phase begins. */
  discardPhase: unknown;
  /** Your end phase. */
  endPhase: unknown;
  /** A phase of yours has ended. `discarded` are the cards that were over your hand limit in it. */
  afterPhase: { readonly phase: Phase; readonly seat: Seat; readonly discarded: readonly Handle[] };
  /** Your turn ends; marks that last a turn are still there. */
  turnEnd: unknown;
  /** You declare any card, equipment and delayed tricks included, before it leaves your hand. */
  cardDeclared: { readonly use: Use };
  /** You use a basic card or a trick that is not delayed. */
  cardUsed: { readonly use: Use };
  /** You play a card to meet a demand. */
  cardPlayed: { readonly played: Played };
  /** You are about to become a target. Set `aim.target` to pass it to someone else. */
  becomingTarget: { readonly aim: Aim };
  /** A target of your card is settled; once per target. */
  targetFixed: { readonly aim: Aim };
  /** You are the settled target of a card, and its user's abilities have had their chance. */
  targeted: { readonly aim: Aim };
  /** Your card was cancelled for one target. Set `aim.cancelled` to false to make it take effect anyway. */
  cancelled: { readonly aim: Aim };
  /** Your card has resolved for all its targets, and is still on the table. */
  useFinished: { readonly use: Use };
  /** You are about to be asked for a card. Set `need.supplied` to meet the need another way. */
  need: { readonly need: Need };
  /** You are about to deal damage, other than chain damage. Change `amount`, or set `prevented`. */
  dealingDamage: { readonly damage: Damage };
  /** You are about to take damage. Change `amount`, or set `prevented`. */
  takingDamage: { readonly damage: Damage };
  /** You dealt damage, and any dying has been resolved. */
  afterDealing: { readonly damage: Damage };
  /** You took damage and lived. */
  afterDamage: { readonly damage: Damage };
  /** You are about to recover. Change `amount`. */
  recovering: { readonly recovery: Recovery };
  /** You have recovered. */
  recovered: { readonly recovery: Recovery };
  /** Damage or a loss of HP, of `amount`, has left you at 0 HP or less. You are not dying yet. */
  beforeDying: { readonly amount: number };
  /** You are dying, and nobody has been asked to rescue you yet. */
  dying: { readonly victim: Seat };
  /** The round of rescue has come to you, before you are asked for a card. */
  rescue: { readonly victim: Seat };
  /** You have just died, and still have your cards. It is the last window that your own abilities hear. */
  dies: { readonly victim: Seat; readonly killer: Seat | undefined };
  /** A seat's death is over, with its reward. The dead trigger nothing here, so this needs `anyone`. */
  death: { readonly victim: Seat; readonly killer: Seat | undefined };
  /** Your judgement card is face up, and can be replaced with `table.rejudge`. */
  retrial: { readonly judgement: Judgement };
  /** Your judgement is final, and its card is still on the table. */
  judged: { readonly judgement: Judgement };
  /** Hand or equipment cards left you in one move. */
  cardsLost: { readonly loss: Loss };
  /** Cards reached your hand in one move. */
  cardsGained: { readonly gainer: Seat; readonly count: number };
  /** For equipment only: this card has left your equipment zone. */
  unequipped: unknown;
  /** For a skill only: you have lost this skill. */
  skillLost: unknown;
}

/** What a trigger in a window is told. */
export type Moment<Name extends keyof Windows> = Owning & Windows[Name];

/** Triggers by window. `More` is what they are told besides. */
export type Triggers<More = unknown> = { readonly [Name in keyof Windows]?: Trigger<Moment<Name> & More> };

const prevented = ({ damage }: Moment<'takingDamage'>): boolean => isPrevented(damage);

const gameStart = new Hook<Owning>();
const recovering = new Hook<Moment<'recovering'>>(({ recovery }) => recovery.amount <= 0);

/** The built-in windows, each with what closes it early. */
export const WINDOWS: { readonly [Name in keyof Windows]: Hook<Moment<Name>> } = {
  gameStart,
  turnStart: new Hook(),
  beforePhase: new Hook(),
  startPhase: new Hook(),
  judgePhase: new Hook(),
  drawPhase: new Hook(({ draw }) => draw.replaced),
  playPhase: new Hook(),
  discardPhase: new Hook(),
  endPhase: new Hook(),
  afterPhase: new Hook(),
  turnEnd: new Hook(),
  cardDeclared: new Hook(),
  cardUsed: new Hook(),
  cardPlayed: new Hook(),
  becomingTarget: new Hook(),
  targetFixed: new Hook(),
  targeted: new Hook(),
  cancelled: new Hook(({ aim }) => !aim.cancelled),
  useFinished: new Hook(),
  need: new Hook(({ need }) => need.supplied !== undefined),
  dealingDamage: new Hook(prevented),
  takingDamage: new Hook(prevented),
  afterDealing: new Hook(),
  afterDamage: new Hook(),
  recovering,
  recovered: new Hook(undefined, recovering),
  beforeDying: new Hook(undefined, gameStart),
  dying: new Hook(({ victim }) => victim.hp > 0, gameStart),
  rescue: new Hook(({ victim }) => victim.hp > 0, gameStart),
  dies: new Hook(undefined, gameStart),
  death: new Hook(undefined, gameStart),
  retrial: new Hook(),
  judged: new Hook(),
  cardsLost: new Hook(),
  cardsGained: new Hook(),
  unequipped: new Hook(),
  skillLost: new Hook(undefined, gameStart),
};

/** A timing window that a pack declares, and opens with `table.open`. `Details` is what it tells a trigger. */
export interface WindowDefinition<Details = unknown> {
  readonly id: string;
  /** A trigger in this window, to put in `on`, or to spread there beside others. */
  trigger(trigger: Trigger<Owning & Details>): Triggers;
}

/** Declares a timing window. Its id is the pack's name, a colon and its own: `my-pack:feast`. */
export function defineWindow<Details extends object = object>(id: string): WindowDefinition<Details> {
  packHook(id);
  return { id, trigger: (trigger) => ({ [id]: trigger }) };
}
