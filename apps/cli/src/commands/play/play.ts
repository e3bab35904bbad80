import { LEVELS } from '@peachgarden/ai';
import { HUMAN, InputError, PluginError, Series, findId } from '@peachgarden/engine';
import type { SeriesConfig, Starter } from '@peachgarden/engine';
import type { Pace } from '@peachgarden/live';
import type { Context } from '../../frame/command.js';
import { FAILED, pluginFault } from '../../frame/errors.js';
import { matchConfig } from '../../frame/match-flags.js';
import type { MatchFlags } from '../../frame/match-flags.js';
import { usualRival } from '../../match/rival.js';
import { Quit, attend } from './frontend.js';
import type { Frontend } from './frontend.js';
import { Host, RecordFiles } from './host.js';
import { Lines } from './lines.js';
import { printScore } from './score.js';
import { Device } from './screen/device.js';
import { SPEEDS, Screen } from './screen/screen.js';
import { peopleOf } from './update.js';

interface PlayFlags extends MatchFlags {
  readonly level?: string;
  readonly starter?: string;
  readonly speed?: string;
  readonly record?: string;
}

async function configOf(context: Context<PlayFlags>): Promise<SeriesConfig & { seed: number; opponents: string[] }> {
  const { registry, flags } = context;
  if (flags.level !== undefined && flags.opponents !== undefined) throw new InputError('play.error.level');
  const level = flags.level === undefined ? undefined : findId({ key: 'play.type.level' }, flags.level, LEVELS);
  const config = { ...(await matchConfig(context, [HUMAN])), starter: flags.starter as Starter | undefined };
  const { game, opponents } = new Series(registry, config);
  const rival = flags.opponents === undefined ? (level ?? usualRival(registry, game).id) : undefined;
  return { ...config, opponents: opponents.map((named, seat) => (seat && rival) || named) };
}

/** Plays rounds on the whole screen, or line by line where there is no terminal, until someone quits. */
export async function main(context: Context<PlayFlags>): Promise<number> {
  const { registry, out, err, flags } = context;
  const speed = findId({ key: 'play.type.speed' }, flags.speed ?? 'normal', SPEEDS) as Pace;
  const config = await configOf(context);
  const onScreen = process.stdin.isTTY && out.isTerminal;
  const several = peopleOf(config).length > 1;
  // Only people who type can look away. A pipe has one reader, who plays every seat.
  const open = !onScreen && !(several && process.stdin.isTTY);
  const setup = { ...config, pace: onScreen ? speed : 'none', responses: open ? 'open' : undefined } as const;
  const files = flags.record === undefined ? undefined : new RecordFiles(flags.record);
  const host = new Host(registry, setup, files, (error) => frontend.interrupt(error));
  const { table, seat } = host;
  const place = { seat, players: registry.players };
  const frontend: Frontend = onScreen
    ? new Screen(new Device(process.stdin, process.stdout), out, place)
    : new Lines(process.stdin, out, err, place, several ? table.connect('public') : seat);

  // With nobody reading, only a record is a reason to play the rest of the input.
  if (!files) process.stdout.once('error', () => frontend.interrupt(new Quit()));
  const signalled = await attend(frontend, () => host.save())
    .catch(async (error: unknown) => {
      if (!(error instanceof PluginError) || seat.present?.outcome) throw error;
      // It struck while a hint was worked out, which the table leaves to whoever asked.
      await table.abort(error.plugin, error.message);
    })
    .finally(() => table.close());

  if (seat.present) printScore(out, seat.present, config.seed);
  if (files) err.line({ key: 'play.saved', params: { paths: files.paths } });
  for (const { fault, record } of host.faults.values()) {
    err.line(pluginFault(fault));
    err.line({ key: 'run.fault.saved', params: { path: record } });
  }
  return signalled ?? (host.faults.size ? FAILED : 0);
}
