import { parseAssignments, parseOptions, parseSeed } from '@peachgarden/engine';
import type { MatchConfig } from '@peachgarden/engine';
import type { Context, Flag } from './command.js';
import { readText } from './files.js';
import { botFlag, timeoutFlag } from './registry.js';
import type { RegistryFlags } from './registry.js';

/** The options that set up a match, one by one, for a command that takes only some. */
export const matchFlag = {
  opponents: { usage: '--opponents <a,b>', help: 'cli.flag.opponents' },
  seed: { usage: '--seed <number>', help: 'cli.flag.seed' },
  set: { usage: '--set <name=value>', help: 'cli.flag.set', repeats: true },
  give: { usage: '--give <card>', help: 'cli.flag.give', repeats: true },
  deck: { usage: '--deck <file>', help: 'cli.flag.deck' },
} as const satisfies Record<string, Flag>;

/** All the options of a command that seats opponents and plays. */
export const matchFlags: readonly Flag[] = [...Object.values(matchFlag), botFlag, timeoutFlag];

/** The option for who starts each round. */
export const starterFlag: Flag = { usage: '--starter <rule>', help: 'cli.flag.starter' };

/** The values of `matchFlags`. */
export interface MatchFlags {
  readonly opponents?: string;
  readonly seed?: string;
  readonly set?: readonly string[];
  readonly give?: readonly string[];
  readonly deck?: string;
}

/** The entries of a list typed with commas. */
export function splitList(list: string): string[] {
  return list.split(/[,，]/).map((entry) => entry.trim());
}

/** Picks typed with spaces or commas between them, in full-width letters or with suits as emoji if need be. */
export function typedWords(text: string): string[] {
  return (
    text
      .normalize('NFKC')
      .replaceAll('\ufe0f', '')
      .match(/[^\s,、]+/g) ?? []
  );
}

/** The value of a whole-number option such as `--games`, if it was given. Throws `InputError` for any other text. */
export function integerFlag(name: string, value: string | undefined, min: number, max: number): number | undefined {
  return parseOptions({ [name]: { type: 'integer', min, max, text: {} } }, { [name]: value })[name] as
    number | undefined;
}

/** The engine's `newSeed` would load Node's whole crypto module, for a twentieth of a run's time. */
const pickSeed = (): number => Math.floor(Math.random() * 2 ** 40);

/** The match that the command line asks for, with its seed settled. The game is the first argument. */
export async function matchConfig(
  { registry, err, args, flags }: Context<MatchFlags & RegistryFlags>,
  defaultOpponents: readonly string[],
): Promise<MatchConfig & { readonly seed: number; readonly opponents: readonly string[] }> {
  const config = {
    game: args[0] ?? '',
    opponents: flags.opponents === undefined ? defaultOpponents : splitList(flags.opponents),
    options: parseAssignments(flags.set ?? []),
    seed: flags.seed === undefined ? pickSeed() : parseSeed(flags.seed),
    give: flags.give?.flatMap(splitList),
    deck: flags.deck === undefined ? undefined : (await import('../match/deck-file.js')).readDeck(flags.deck, registry),
    readFile: readText,
  };
  if (flags.plugin)
    for (const note of (await import('../plugins/absent.js')).absentPlugins(registry, config)) err.line(note);
  return config;
}
