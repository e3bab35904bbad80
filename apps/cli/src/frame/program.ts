import { InputError, Translator, engineMessages, findId } from '@peachgarden/engine';
import type { Catalog, Registry } from '@peachgarden/engine';
import { createRegistry } from '@peachgarden/packs';
import { CommanderError, Command as Parser } from 'commander';
import { Output } from '../terminal/output.js';
import { claimInput } from './claims.js';
import type { Command, Context, Flag } from './command.js';
import { Failure, failInTheEnd, report, systemCause } from './errors.js';
import { requestedLocale, systemLocale } from './locale.js';
import { integerFlag } from './match-flags.js';
import { frameMessages } from './messages.js';
import { planOutput, planReplacement } from './outputs.js';
import { loadRegistry, pluginFlag, timeoutFlag } from './registry.js';
import type { RegistryFlags } from './registry.js';
import { standardOutput } from './streams.js';
import { withAdvice } from './unknown-id.js';
import { version } from './version.js';

const TIMEOUT_SECONDS = 10;
const JSON_FLAG: Flag = { usage: '--json', help: 'cli.flag.json' };
const LANG_FLAG: Flag = { usage: '--lang <en|zh-CN>', help: 'cli.flag.lang' };

/** What a command line asks for. Without a command, that is the general help. */
interface Call {
  readonly parser: Parser;
  readonly command?: Command;
  readonly help: boolean;
}

function addFlags(parser: Parser, flags: readonly Flag[], translator: Translator): void {
  for (const { usage, help, repeats } of flags) {
    const description = translator.text({ key: help });
    if (repeats) parser.option(usage, description, (value, earlier: string[] = []) => [...earlier, value]);
    else parser.option(usage, description);
  }
}

/** Commander's complaints are English sentences, so only the word that they quote is kept. */
function misuse({ code, message }: CommanderError, parser: Parser, commands: readonly Command[]): InputError {
  const word = /'(.*)'/s.exec(message)?.[1] ?? '';
  const command = parser.name();
  const flags = parser.options.flatMap((option) => option.long ?? []);
  if (code === 'commander.missingArgument') {
    if (word !== 'game') return new InputError('cli.error.argument', { command, word });
    return new InputError('cli.error.game', { command, known: createRegistry().games.map(({ id }) => id) });
  }
  if (code === 'commander.optionMissingArgument') return new InputError('cli.error.value', { word });
  if (code === 'commander.excessArguments') {
    const word = parser.args[parser.registeredArguments.length] ?? '';
    const flag = word.includes('=') ? '--set' : /\.m?[jt]s$/.test(word) ? '--plugin' : '';
    return new InputError(flags.includes(flag) ? 'cli.error.bare' : 'cli.error.excess', { command, word, flag });
  }
  if (code === 'commander.unknownCommand' || code === 'commander.unknownOption') {
    const isCommand = code === 'commander.unknownCommand';
    const typed = isCommand ? word : (word.split('=')[0] as string);
    const name = typed.slice(2);
    if (flags.includes('--set') && createRegistry().games.some(({ options = {} }) => Object.hasOwn(options, name)))
      return new InputError('cli.error.game-option', { name });
    const type = { key: isCommand ? 'cli.type.command' : 'type.option' };
    const nearest = findId(type, typed, isCommand ? commands.map(({ name }) => name) : [...flags, '--help']);
    if (nearest === typed) return new InputError('cli.error.no-value', { word: typed });
    return new InputError('error.unknown', { type, id: typed, nearest });
  }
  return new InputError('cli.error.other', { reason: message });
}

function parse(commands: readonly Command[], argv: readonly string[], translator: Translator): Call | 'version' {
  const text = (key: string): string => translator.text({ key });
  const silent = (): void => undefined;
  const root = new Parser('peachgarden')
    .description(text('cli.summary'))
    .version(version, '-V, --version', text('cli.flag.version'))
    .helpOption('-h, --help', text('cli.flag.help'))
    .helpCommand(false)
    .showSuggestionAfterError(false)
    .configureOutput({ writeOut: silent, writeErr: silent })
    .exitOverride();
  addFlags(root, [LANG_FLAG], translator);
  let call: Call = { parser: root, help: true };
  for (const command of commands) {
    const parser = root.command(command.name).description(text(`${command.name}.summary`));
    for (const argument of command.arguments ?? []) parser.argument(argument);
    // Only a command that is named can need its options, and declaring them all would slow every start.
    if (!argv.includes(command.name)) continue;
    const shared = [...(command.plugins === false ? [] : [pluginFlag]), ...(command.json === false ? [] : [JSON_FLAG])];
    addFlags(parser, [...(command.flags ?? []), ...shared, LANG_FLAG], translator);
    parser.action(() => void (call = { parser, command, help: false }));
  }
  root.hook('preSubcommand', (_, parser) => {
    call = { parser, command: commands.find(({ name }) => name === parser.name()), help: true };
  });
  try {
    root.parse(argv[0] === 'help' ? [...argv.slice(1), '--help'] : argv, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.code === 'commander.version') return 'version';
    if (!error.code.startsWith('commander.help')) throw misuse(error, call.parser, commands);
  }
  return call;
}

async function planOutputs({ flags = [] }: Command, parser: Parser): Promise<void> {
  const named = parser.options.flatMap((option) => {
    const { output } = flags.find(({ usage }) => usage === option.flags) ?? {};
    const path = parser.getOptionValue(option.attributeName()) as string | undefined;
    return output && path !== undefined ? [{ option: option.long ?? '', output, path }] : [];
  });
  const code: RegistryFlags = parser.opts();
  if (named.length && (code.plugin ?? code.bot)) (await import('../jobs/code.js')).visitCode(code, claimInput);
  for (const { option, output, path } of named)
    (output === 'renumber' ? planOutput : planReplacement)(path, { option, reread: output === 'reread' });
}

/** Loads what the command line names, under a watchdog if the command has one. */
async function registryFor(
  command: Command | undefined,
  flags: RegistryFlags & { readonly timeout?: string },
  err: Output,
): Promise<Registry> {
  if (command?.plugins === false) return loadRegistry({});
  const seconds = integerFlag('--timeout', flags.timeout, 1, 86_400) ?? TIMEOUT_SECONDS;
  if (!flags.plugin || !command?.flags?.includes(timeoutFlag)) return loadRegistry(flags);
  const loader = (await import('../plugins/loader.js')).nodeLoader();
  (await import('../plugins/watchdog.js')).watchForLoops(loader, seconds, err);
  return loadRegistry(flags, loader);
}

/** Node ends without a word once nothing is left that could settle a promise. */
async function unlessAbandoned<T>(work: Promise<T> | T): Promise<T> {
  let abandon = (): void => undefined;
  const abandoned = new Promise<never>((_, reject) => (abandon = () => reject(new Failure('cli.error.unsettled'))));
  process.once('beforeExit', abandon);
  try {
    return await Promise.race([work, abandoned]);
  } finally {
    process.off('beforeExit', abandon);
  }
}

/** Parses a command line, runs its command, and gives the exit code. */
export async function runProgram(commands: readonly Command[], argv: readonly string[]): Promise<number> {
  const catalogs: Catalog[] = [engineMessages, frameMessages, ...commands.map(({ messages }) => messages)];
  let translator = new Translator(systemLocale(), ...catalogs);
  let registry: Registry | undefined;
  const stdout = standardOutput((error) => {
    report(
      new Failure('cli.error.write', { path: 'stdout', cause: systemCause(error) }),
      new Output(process.stderr, translator),
    );
    failInTheEnd();
  });
  try {
    translator = new Translator(requestedLocale(argv) ?? translator.locale, ...catalogs);
    const call = parse(commands, argv, translator);
    if (call === 'version') {
      stdout.write(`${version}\n`);
      return 0;
    }
    const { parser, command } = call;
    const flags = parser.opts();
    registry = await unlessAbandoned(registryFor(command, flags, new Output(process.stderr, translator)));
    translator = new Translator(translator.locale, ...catalogs, registry.catalog);
    const out = new Output(stdout, translator);
    const context: Context = { registry, out, err: new Output(process.stderr, translator), args: parser.args, flags };
    if (command && !call.help) {
      await planOutputs(command, parser);
      return (await unlessAbandoned((await command.load()).main(context as Context<never>))) ?? 0;
    }
    (await import('./help.js')).showHelp(context, parser, command ? [command] : commands);
    return 0;
  } catch (error) {
    return report(registry ? withAdvice(error, registry) : error, new Output(process.stderr, translator));
  }
}
