import { fileURLToPath } from 'node:url';

/** The built `peachgarden` command, to run with `process.execPath`. */
export const CLI = fileURLToPath(new URL('../../apps/cli/dist/cli.js', import.meta.url));

export const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;

export const ms = (time: number): string => `${time.toFixed(0)} ms`;

/** What one row found. */
export interface Finding {
  /** The figure that the bar applies to, with its unit. */
  readonly figure: string;
  /** Whether it reaches the bar. Absent for a row that has none. */
  readonly met?: boolean;
  /** What the figure was made from, such as both sides of a ratio, or an interval. */
  readonly detail?: string;
}

/** What the command line asks of every row. */
export interface RunOptions {
  /** Take a small sample: enough to see that it works, too little to quote. */
  readonly quick: boolean;
  /** The folder of another checkout, which has been built. */
  readonly against?: string;
}

/** One thing to measure. */
export interface Row {
  /** Lower-case words and hyphens, to ask for it alone. */
  readonly id: string;
  readonly title: string;
  /** What it should reach, in words. */
  readonly bar?: string;
  /** It runs only with `--against`. */
  readonly compares?: boolean;
  measure(options: RunOptions): Promise<Finding> | Finding;
}

/** What each file in `suites/` exports as `suite`. The file's name is the suite's. */
export interface Suite {
  readonly about: string;
  /** It takes many minutes, so it runs only when named, or with `--all`. */
  readonly slow?: boolean;
  readonly rows: readonly Row[];
}
