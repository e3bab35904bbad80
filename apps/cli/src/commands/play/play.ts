import { constants } from 'node:os';
import { LEVELS } from '@peachgarden/ai';
import { HUMAN, InputError, findId } from '@peachgarden/engine';
import type { Starter } from '@peachgarden/engine';
import type { Context } from '../../frame/command.js';
import { FAILED, pluginFault } from '../../frame/errors.js';
import { matchConfig } from '../../frame/match-flags.js';
import type { MatchFlags } from '../../frame/match-flags.js';
import { usualRival } from '../../match/rival.js';
import { Lines } from './lines.js';
import { Quit, playRounds } from './rounds.js';
import { printScore } from './score.js';
import { Device } from './screen/device.js';
import { SPEEDS } from './screen/pace.js';
import type { Speed } from './screen/pace.js';
import { Screen } from './screen/screen.js';
import { Sitting } from './sitting.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

interface PlayFlags extends MatchFlags {
  readonly level?: string;
  readonly starter?: string;
  readonly speed?: string;
  readonly record?: string;
}

async function sitDown(context: Context<PlayFlags>, timed: boolean): Promise<Sitting> {
  const { registry, flags } = context;
  if (flags.level !== undefined && flags.opponents !== undefined) throw new InputError('play.error.level');
  const level = flags.level === undefined ? undefined : findId({ key: 'play.type.level' }, flags.level, LEVELS);
  const config = { ...(await matchConfig(context, [HUMAN])), starter: flags.starter as Starter | undefined };
  const usual = usualRival(registry, registry.game(config.game)).id;
  const rival = flags.opponents === undefined ? (level ?? usual) : undefined;
  return new Sitting(registry, config, { rival, timed, record: flags.record });
}

/** Plays rounds on the whole screen, or line by line where there is no terminal, until someone quits. */
export async function main(context: Context<PlayFlags>): Promise<number> {
  const { out, err, flags } = context;
  const speed = findId({ key: 'play.type.speed' }, flags.speed ?? 'normal', SPEEDS) as Speed;
  const onScreen = process.stdin.isTTY && out.isTerminal;
  const sitting = await sitDown(context, onScreen);
  const frontend = onScreen
    ? new Screen(new Device(process.stdin, process.stdout), out, sitting, speed)
    : new Lines(process.stdin, out, err, sitting);

  // However the process ends, the terminal is given back and the round is saved.
  const leave = (): void => {
    frontend.close();
    sitting.save();
  };
  process.once('exit', leave);
  for (const signal of SIGNALS) process.once(signal, () => frontend.interrupt(new Quit(signal)));
  // With nobody reading, only a record is a reason to play the rest of the input.
  if (flags.record === undefined) process.stdout.once('error', () => frontend.interrupt(new Quit()));
  let quit: Quit;
  try {
    quit = await playRounds(sitting, frontend);
  } finally {
    process.off('exit', leave);
    leave();
  }

  printScore(out, sitting.series);
  if (sitting.saved.length) err.line({ key: 'play.saved', params: { paths: sitting.saved } });
  for (const { fault, record } of sitting.faults) {
    err.line(pluginFault(fault));
    err.line({ key: 'run.fault.saved', params: { path: record } });
  }
  return quit.signal ? 128 + constants.signals[quit.signal] : sitting.faults.length ? FAILED : 0;
}
