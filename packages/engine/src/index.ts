import './plugins/injection.js';

export { Forfeit, InputError, PluginError, blame, illegalAction } from './errors.js';
export * from './text/index.js';
export { Random, newLongSeed, newSeed, parseSeed } from './random/random.js';
export type { RandomState, Seed } from './random/random.js';

export { DONE, PASS, SKILL_PREFIX, onlyPass } from './position/actions.js';
export type { Action } from './position/actions.js';
export { eventFor, wordingOf } from './position/events.js';
export type { GameEvent, Listener, SeenEvent, Viewer } from './position/events.js';
export type { Feature, FeatureSink, Weights } from './position/features.js';
export { NOBODY, imagine } from './position/position.js';
export type { AskWindow, ChoiceTraits, Guess, Position, Result } from './position/position.js';
export type { MoveEvent, TableEvent } from './position/table-events.js';
export type * from './position/table-view.js';
export { emptyTally } from './position/tally.js';
export type { Tally, WinCount } from './position/tally.js';
export type * from './position/view.js';

export type { Card, Copy, DeckCard } from './plugins/card.js';
export { cardName, parseCardName } from './plugins/card-names.js';
export { mergeCatalogs } from './plugins/catalog.js';
export { findId } from './plugins/find-id.js';
export { defineGame } from './plugins/game.js';
export type { Deal, Game, GameSetup, GameText, Gift, PreparedGame } from './plugins/game.js';
export { CARD, GAME, OPPONENT, PLAYER, inject, injectAll, injectable } from './plugins/injection.js';
export { HUMAN, defineOpponent } from './plugins/opponent.js';
export type { Decision, Opponent, Seating, Strategy } from './plugins/opponent.js';
export { parseAssignments, parseOptions, spellOut } from './plugins/options.js';
export type * from './plugins/options.js';
export type { Lesson, LessonStep, SeatLayout, TableLayout } from './plugins/lesson.js';
export { API_VERSION, definePack } from './plugins/pack.js';
export type { Pack, Provided } from './plugins/pack.js';
export type { Player } from './plugins/player.js';
export { byId, declare, declaredType } from './plugins/plugin.js';
export type { Plugin, PluginText, PluginType, Skill } from './plugins/plugin.js';
export { Registry } from './plugins/registry.js';
export { defineSimpleGame } from './plugins/simple-game.js';
export type { SimpleGame } from './plugins/simple-game.js';

export type { MatchConfig } from './match/fixture.js';
export type { Match } from './match/match.js';
export type { Outcome } from './match/outcome.js';
export { emptyScoreboard, score } from './match/scoreboard.js';
export type { Scoreboard } from './match/scoreboard.js';
export { decisionAt } from './match/seat-decision.js';
export { STARTERS, Series, createMatch } from './match/series.js';
export type { SeriesConfig, SeriesProgress, Starter } from './match/series.js';

export type { Choice, MatchRecord } from './record/format.js';
export { MAX_JSON_VALUES, measureJson } from './record/json-limits.js';
export { storedLog } from './record/log.js';
export { MAX_RECORD_BYTES, parseRecord } from './record/parse.js';
export { withPacks } from './record/packs.js';
export { applyChoice, resumeMatch, verifyRecord } from './record/replay.js';
export type { ResumeOptions, Verdict } from './record/replay.js';
export { stringifyRecord } from './record/stringify.js';
