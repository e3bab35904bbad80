import { fork } from 'node:child_process';
import type { ChildProcess } from 'node:child_process';
import { quantile } from '../suite.js';
import type { RunOptions } from '../suite.js';
import type { Workload } from './workloads.js';

/** Two things measured in turns. Each figure is a median over the rounds. */
export interface Race {
  readonly ours: number;
  readonly theirs: number;
  readonly ratio: number;
  /** The least and the greatest ratio of any round. */
  readonly spread: readonly [number, number];
}

const median = (values: readonly number[]): number => quantile(values, 0.5);

/** Measures two things in turns, swapping who goes first, so that a change in load falls on both alike. */
export async function interleave(
  rounds: number,
  ours: () => Promise<number> | number,
  theirs: () => Promise<number> | number,
): Promise<Race> {
  const pairs: { ours: number; theirs: number }[] = [];
  for (let round = 0; round < rounds; round++) {
    pairs.push(
      round % 2 ? { theirs: await theirs(), ours: await ours() } : { ours: await ours(), theirs: await theirs() },
    );
  }
  const ratios = pairs.map((pair) => pair.ours / pair.theirs);
  return {
    ours: median(pairs.map((pair) => pair.ours)),
    theirs: median(pairs.map((pair) => pair.theirs)),
    ratio: median(ratios),
    spread: [Math.min(...ratios), Math.max(...ratios)],
  };
}

const start = (name: Workload, against = ''): ChildProcess =>
  fork(new URL('./contender.js', import.meta.url), [name, against]);

function ask(contender: ChildProcess, seconds: number): Promise<number> {
  return new Promise((resolve, reject) => {
    const died = (): void => reject(new Error('A contender ended without an answer.'));
    contender.once('exit', died).once('message', (answer: number | string) => {
      contender.off('exit', died);
      if (typeof answer === 'number') resolve(answer);
      else reject(new Error(answer));
    });
    contender.send(seconds);
  });
}

/** The rate of a process of its own over some seconds, after a warm-up. */
export async function alone(name: Workload, seconds: number, warmUp: number): Promise<number> {
  const contender = start(name);
  try {
    await ask(contender, warmUp);
    return await ask(contender, seconds);
  } finally {
    contender.kill();
  }
}

/** Races two workloads after a warm-up. Rates are per second of processor time, and only one side runs at a time. */
export async function race(ours: Workload, theirs: Workload, { quick, against = '' }: RunOptions): Promise<Race> {
  // V8 takes about ten seconds to compile all of identity's cards and skills, and that time counts as the process's.
  const [warmUp, rounds, seconds] = quick ? [0.5, 3, 0.1] : [12, 9, 0.4];
  const [a, b] = [start(ours, against), start(theirs, against)];
  try {
    await ask(a, warmUp);
    await ask(b, warmUp);
    return await interleave(
      rounds,
      () => ask(a, seconds),
      () => ask(b, seconds),
    );
  } finally {
    a.kill();
    b.kill();
  }
}
