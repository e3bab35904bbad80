import { InputError } from '../../errors.js';
import { PASS, onlyPass } from '../../position/actions.js';
import type { Position } from '../../position/position.js';
import type { MatchRecord } from '../../record/format.js';
import { storedEvent } from '../../record/log.js';
import { parseRecord } from '../../record/parse.js';
import { resumeMatch, verifyRecord } from '../../record/replay.js';
import { stringifyRecord } from '../../record/stringify.js';
import { Violation } from './finding.js';
import { expectSame } from './observe.js';
import type { Trial } from './trial.js';

/** Makes a record's choices as a batch would: not live, and with nobody listening. */
function playUnwatched({ fixture, seed, first }: Trial, { choices }: MatchRecord): Position {
  const position = fixture.prepared.start({ seed, first });
  const skipPasses = (): void => {
    while (onlyPass(position.actions())) position.apply(PASS);
  };
  for (const { picks } of choices) {
    skipPasses();
    for (const pick of picks) if (position.actions().includes(pick)) position.apply(pick);
  }
  skipPasses();
  return position;
}

/** A finished game comes out the same when dealt again, when read from a file, and when nobody watches. */
export function checkReplays(trial: Trial): void {
  const { position, events } = trial.game;
  const ending = { result: position.result?.winners, view: position.view('all') };
  const match = trial.replay();
  const record = match.record();
  if (position.listen) {
    const again = record.events.slice(0, events.length);
    expectSame({ events: events.map(storedEvent) }, { events: again }, ['record', 'differs']);
  }
  expectSame(ending, { result: match.outcome?.winners, view: match.view('all') }, ['record', 'differs']);

  let read: MatchRecord;
  try {
    read = parseRecord(stringifyRecord(record));
  } catch (error) {
    throw error instanceof InputError ? new Violation('record', 'file', { reason: error.detail }) : error;
  }
  const { problem } = verifyRecord(trial.fixture.registry, read);
  if (problem) throw new Violation('record', 'file', { reason: problem });

  const unwatched = playUnwatched(trial, record);
  expectSame(ending, { result: unwatched.result?.winners, view: unwatched.view('all') }, ['record', 'unwatched']);
  if (!position.listen) return;
  const headless = resumeMatch(trial.fixture.registry, read).record();
  expectSame({ events: record.events }, { events: headless.events }, ['record', 'unwatched']);
}
