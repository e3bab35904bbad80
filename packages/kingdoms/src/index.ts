// The vocabulary for writing cards and generals. The built-in ones use this and nothing else.
export type { Step } from './abilities/step.js';
export type { CardSpec, SeatSpec } from './define/specs.js';
export type { Color, Face, Handle } from './table/face.js';
export type { Seat } from './table/seat.js';
export type { Copy, Suit } from '@peachgarden/engine';
export type {
  Abilities,
  Chosen,
  Claim,
  Conversion,
  ForOthers,
  Holding,
  Modifier,
  PlayAction,
  Trigger,
} from './define/abilities.js';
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
export { definePlayer, defineSkill, inSet } from './define/general.js';
export type { General, SkillDefinition } from './define/general.js';
export { chained, defineMark, definePile, faceDown } from './define/mark.js';
export type { Lifetime, MarkDefinition, Pile } from './define/mark.js';
export { defineQuery } from './define/queries.js';
export type { Modifiers, Queries, QueryDefinition, Question } from './define/queries.js';
export { defineWindow } from './define/windows.js';
export type { Moment, Owning, Triggers, WindowDefinition, Windows } from './define/windows.js';
export type { Damage, Judgement, Loss, Nature, Need, Phase, Played, PointDuel, Recovery } from './define/happenings.js';
export type * from './define/requests.js';
export type { Table } from './define/table.js';
export type { Aim, Use } from './table/use.js';

// For a game of one's own on the same rules.
export { rulesMessages } from './log/messages.js';
export { deckOf } from './modes/deck.js';
export { defineMode } from './modes/define-mode.js';
export type { ModeDefinition } from './modes/define-mode.js';
export type { GeneralRequest } from './modes/generals.js';
export type { Host, ModeQuestion } from './modes/host.js';
export type { Mode } from './modes/mode.js';
export { prepareTable } from './modes/prepare.js';
export type { TablePlan } from './modes/prepare.js';
