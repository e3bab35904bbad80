import { runInNewContext } from 'node:vm';
import {
  InputError,
  MAX_RECORD_BYTES,
  parseRecord,
  resumeMatch,
  storedLog,
  verifyRecord,
  withPacks,
} from '@peachgarden/engine';
import type { MatchRecord, Message, Registry, Verdict } from '@peachgarden/engine';
import type { Context } from '../../frame/command.js';
import { Failure } from '../../frame/errors.js';
import { readBytes } from '../../frame/files.js';
import { integerFlag } from '../../frame/match-flags.js';
import type { RegistryFlags } from '../../frame/registry.js';
import { logText, printFinalView, printHeading } from '../../match/log.js';

const PATIENCE_SECONDS = 10;

/** A damaged file is a failure, not a wrong call. */
function open({ out, flags, args: [path = ''] }: Context): MatchRecord {
  try {
    return parseRecord(readBytes(path, MAX_RECORD_BYTES));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (flags.json) out.json({ verified: false, problem: out.translator.text(error.detail) });
    throw new Failure(error.detail.key, error.detail.params);
  }
}

/** The record of an endless loop ends on the choice that starts it, and its log is still worth reading. */
function verifyInTime(registry: Registry, record: MatchRecord): Verdict {
  const seconds = PATIENCE_SECONDS + Math.floor(record.choices.length / 1000);
  try {
    const verify = (): Verdict => verifyRecord(registry, record);
    return runInNewContext('verify()', { verify }, { timeout: seconds * 1000 }) as Verdict;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    return { verified: false, matching: record.events.length, problem: { key: 'replay.stuck', params: { seconds } } };
  }
}

/** Prints the record's own log, whether or not it still replays, and fails if it does not. */
export async function main(context: Context<RegistryFlags & { readonly seat?: string }>): Promise<void> {
  const { registry, out, flags } = context;
  const record = open(context);
  const viewer = integerFlag('--seat', flags.seat, 0, record.seats.length - 1) ?? 'all';
  const verdict = flags.plugin ? verifyInTime(registry, record) : verifyRecord(registry, record);
  const { verified, matching } = verdict;
  const problem = verdict.problem && withPacks(verdict.problem, record, registry);
  const events = storedLog(record, viewer);

  if (flags.json) {
    const { game, seed, outcome } = record;
    const text = (message: Message): string => out.translator.text(message);
    out.json({ verified, problem: problem && text(problem), game, seed, outcome, log: events.map(text) });
  } else {
    const note = (message: Message): void => out.write(`\n${out.colors.dim(out.text(message))}\n`);
    printHeading(out, record);
    out.write(logText(out, events.slice(0, matching)));
    if (matching < events.length) note({ key: 'replay.from-here' });
    out.write(logText(out, events.slice(matching)));
    if (verified) await printFinalView(out, resumeMatch(registry, record).view(viewer));
    if (!record.outcome) note({ key: 'replay.unfinished' });
    if (verified) note({ key: 'replay.verified', params: { choices: record.choices.length } });
  }
  if (problem) throw new Failure(problem.key, problem.params);
}
