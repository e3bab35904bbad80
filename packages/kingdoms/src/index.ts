// The vocabulary for writing cards and generals. The built-in ones use this and nothing else.
export type { Step } from './abilities/step.js';
export type { Face, Handle } from './table/face.js';
export type { Seat } from './table/seat.js';
export type { Suit } from '@peachgarden/engine';
export type { Abilities, Chosen, Conversion } from './define/abilities.js';
export { defineCard, oneOtherPlayer } from './define/card.js';
export type { CardDefinition, Effect } from './define/card.js';
export { definePlayer, defineSkill, inSet } from './define/general.js';
export type { General, SkillDefinition } from './define/general.js';
export type { Look } from './define/look.js';
export { chained, defineMark, definePile, faceDown } from './define/mark.js';
export type { MarkDefinition, Pile } from './define/mark.js';
export { defineQuery } from './define/queries.js';
export type { Modifiers, QueryDefinition } from './define/queries.js';
export { defineWindow } from './define/windows.js';
export type { Moment, Owning, Triggers, WindowDefinition } from './define/windows.js';
export type { Damage, Judgement, Phase } from './define/happenings.js';
export type { Table } from './define/table.js';
export type { Aim, Use } from './table/use.js';

// For a game of one's own on the same rules.
export { rulesMessages } from './log/messages.js';
export { deckOf } from './modes/deck.js';
export { defineMode } from './modes/define-mode.js';
export { drawsOneFewer } from './modes/first-turn.js';
export type { Host } from './modes/host.js';
export type { Mode } from './modes/mode.js';
export { prepareTable } from './modes/prepare.js';
