import { InputError } from '../errors.js';
import { Fixture } from '../match/fixture.js';
import type { MatchConfig } from '../match/fixture.js';
import { Match } from '../match/match.js';
import type { DeckCard } from '../plugins/card.js';
import { parseCardName } from '../plugins/card-names.js';
import { HUMAN } from '../plugins/opponent.js';
import type { Registry } from '../plugins/registry.js';
import { PASS, onlyPass } from '../position/actions.js';
import type { Message } from '../text/message.js';
import type { Choice, MatchRecord } from './format.js';

/** How to take up a recorded match. */
export interface ResumeOptions extends Pick<MatchConfig, 'opponents' | 'live' | 'timeLimit' | 'readFile'> {
  /** How many of the record's choices to make; all of them by default. Fewer gives an undo, or a step of a replay. */
  readonly choices?: number;
}

/** What replaying a record showed. */
export interface Verdict {
  /** Whether its choices give exactly its events and its outcome. */
  readonly verified: boolean;
  /** Where and why it first differs. */
  readonly problem?: Message;
  /** How many of its events, from the start, were reproduced. */
  readonly matching: number;
}

function deal(registry: Registry, record: MatchRecord, options: ResumeOptions): Match {
  const { game, give, pool, seats, seed, first } = record;
  const deck = record.deck?.map((name) => parseCardName(name) as DeckCard);
  // A record never chooses opponents: their settings could name files or programs.
  const named = options.opponents ?? [HUMAN];
  const opponents = named.length === 1 ? seats.map(() => named[0] as string) : named;
  const fixture = new Fixture(registry, { ...options, game, options: record.options, deck, give, pool, opponents });
  return new Match(fixture, seed, first, true);
}

function skipPasses(match: Match): void {
  while (!match.drafted && onlyPass(match.actions())) match.apply(PASS);
}

/** Makes a recorded choice, the `step`th counting from 1, in a match. Throws `InputError` if it does not fit. */
export function applyChoice(match: Match, { seat, prompt, picks }: Choice, step: number): void {
  const differs = (reason: Message): InputError => new InputError('replay.choice', { step, reason });
  skipPasses(match);
  if (match.toMove !== seat || match.prompt !== prompt)
    throw differs({ key: 'replay.prompt', params: { seat, prompt } });
  for (const [index, pick] of picks.entries()) {
    if (match.drafted !== index) throw differs({ key: 'replay.incomplete' });
    try {
      match.apply(pick);
    } catch (error) {
      throw error instanceof InputError ? differs(error.detail) : error;
    }
  }
  if (!picks.length || (match.drafted && !match.outcome)) throw differs({ key: 'replay.incomplete' });
}

function throwsOnPassing(match: Match): boolean {
  try {
    for (const copy = match.fork(); onlyPass(copy.actions());) copy.apply(PASS);
    return false;
  } catch {
    return true;
  }
}

/**
 * Makes the lone passes that follow the last choice. A live match may have been saved or ended at any of them, so only
 * its events say how many. An early end that came from an opponent or the host is taken from the record.
 */
function finish(match: Match, { events, outcome }: MatchRecord): void {
  const { forfeit, aborted } = outcome ?? {};
  const last = events.length - 1 - (aborted ? 1 : forfeit ? 2 : 0);
  while (last >= 0 && onlyPass(match.actions()) && !match.events('public', last).length) match.apply(PASS);
  if (aborted ? !match.outcome && throwsOnPassing(match) : outcome && !forfeit) skipPasses(match);
  if (forfeit) match.forfeit(forfeit.seat, forfeit.reason, outcome?.winners);
  if (aborted) match.abort(aborted.plugin, aborted.reason);
}

/**
 * Deals a recorded match again and makes its choices, so that it can be viewed or played on. Every seat is a person's
 * unless `opponents` says otherwise. Throws `InputError` if the record does not fit the rules.
 */
export function resumeMatch(registry: Registry, record: MatchRecord, options: ResumeOptions = {}): Match {
  const choices = record.choices.slice(0, options.choices);
  const endsEarly = choices.length === record.choices.length && (record.outcome?.forfeit ?? record.outcome?.aborted);
  const match = deal(registry, record, endsEarly ? { ...options, live: true } : options);
  choices.forEach((choice, index) => applyChoice(match, choice, index + 1));
  if (choices.length === record.choices.length) finish(match, record);
  return match;
}

/** JSON with sorted keys, since a formatter may have reordered them. */
function canonical(value: unknown): string | undefined {
  return JSON.stringify(value, (_, item: unknown) =>
    item && typeof item === 'object' && !Array.isArray(item)
      ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)))
      : item,
  );
}

/** Sorting is slow, and seldom needed. */
function differ(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) !== JSON.stringify(other) && canonical(one) !== canonical(other);
}

/** Replays a record and compares. It does not throw for one that differs, whose log can still be shown. */
export function verifyRecord(registry: Registry, record: MatchRecord): Verdict {
  let match: Match | undefined;
  let problem: Message | undefined;
  try {
    const dealt = (match = deal(registry, record, { live: true }));
    record.choices.forEach((choice, index) => applyChoice(dealt, choice, index + 1));
    finish(dealt, record);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (!match)
      return { verified: false, matching: 0, problem: { key: 'replay.set-up', params: { reason: error.detail } } };
    problem = error.detail;
  }
  const { events, outcome } = match.record();
  const differing = record.events.findIndex((event, index) => differ(event, events[index]));
  const matching = differing < 0 ? record.events.length : differing;
  const complete = differing < 0 && events.length === matching;
  if (problem ? matching < Math.min(events.length, record.events.length) : !complete) {
    problem = { key: 'replay.event', params: { step: matching + 1 } };
  } else if (differ(outcome, record.outcome)) {
    problem ??= { key: 'replay.outcome' };
  }
  return problem ? { verified: false, matching, problem } : { verified: true, matching };
}
