import type { Catalog, Registry } from '@peachgarden/engine';
import type { Output } from '../terminal/output.js';

/** One option of a command. Values arrive as text. */
export interface Flag {
  /** In commander's notation: `--games <n>`, `--no-open`. */
  readonly usage: string;
  /** The key of its help text. */
  readonly help: string;
  /** It may be given several times, and arrives as a list. */
  readonly repeats?: boolean;
  /**
   * It names a file that the command writes, which is checked before the command runs. With `reread` the command also
   * reads it, and with `renumber` it takes another name if a person's game is there.
   */
  readonly output?: true | 'reread' | 'renumber';
}

/** What every command is handed. */
export interface Context<Flags = object> {
  /** The built-in packs and whatever the command line added. */
  readonly registry: Registry;
  /** Standard output. Everything shown through it is translated and safe for a terminal. */
  readonly out: Output;
  /** Standard error, for notes beside the result. */
  readonly err: Output;
  /** The positional arguments. The required ones are there. */
  readonly args: readonly string[];
  /** The options that were given, by camel-cased name. With `json`, print one `out.json(...)` and nothing else. */
  readonly flags: Flags & { readonly json?: boolean };
}

/** Does a command's work and gives its exit code, 0 if none. A thrown `InputError` exits with 2, a `Failure` with 1. */
export type Main<Flags> = (context: Context<Flags>) => Promise<number | void> | number | void;

/** All that help and parsing need. It is loaded at every start, so it must import nothing heavy. */
export interface Command {
  readonly name: string;
  /** In commander's notation: `<game>`, `[kind]`. With `<game>`, help also lists each game's options. */
  readonly arguments?: readonly string[];
  readonly flags?: readonly Flag[];
  /** Command lines without the leading `peachgarden`, shown in help. */
  readonly examples: readonly string[];
  /** Its text in every language: `NAME.summary`, its flags' help, and whatever it prints or throws. */
  readonly messages: Catalog;
  /** False if it has no `--json`. */
  readonly json?: boolean;
  /** False if it loads the files of `--plugin` by itself. */
  readonly plugins?: boolean;
  /** Loads the implementation, only when the command is run. */
  load(): Promise<{ readonly main: Main<never> }>;
}
