// The vocabulary for writing cards and generals. The built-in ones use this and nothing else.
export type {
  CardSpec,
  Chosen,
  Color,
  Face,
  Handle,
  Lifetime,
  Modifier,
  Pile,
  Seat,
  SeatSpec,
  Step,
  Trigger,
} from '@peachgarden/engine/table';
export type { Copy, Suit } from '@peachgarden/engine';
export type { Abilities, Conversion, PlayAction } from './define/abilities.js';
export { defineCard, oneOtherPlayer } from './define/card.js';
export type {
  CardDefinition,
  Delay,
  Effect,
  Intent,
  Response,
  Responses,
  Slot,
  TargetRule,
  Targets,
} from './define/card.js';
export { definePlayer, defineSkill } from './define/general.js';
export type { General, SkillDefinition } from './define/general.js';
export { chained, defineMark, definePile } from './define/mark.js';
export type { MarkDefinition } from './define/mark.js';
export type { Modifiers, Queries, Question } from './define/queries.js';
export type { Moment, Owning, Triggers, Windows } from './define/windows.js';
export type { Damage, Judgement, Loss, Nature, Need, Phase, Played, Recovery } from './happenings.js';
export type * from './requests.js';
export type { Table } from './table.js';
export type { Aim, Use } from './use.js';

// For a game of one's own on the same rules.
export { rulesMessages } from './messages.js';
export { deckOf } from './setup/deck.js';
export type { GeneralRequest, Host } from './setup/host.js';
export type { Mode } from './setup/mode.js';
export { prepareTable } from './setup/prepare.js';
export type { TablePlan } from './setup/prepare.js';
