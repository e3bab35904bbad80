import type { Game, OptionSpec, OptionSpecs, Param } from '@peachgarden/engine';
import type { Command as Parser } from 'commander';
import stringWidth from 'string-width';
import { printTable } from '../terminal/table.js';
import type { Command, Context } from './command.js';

const MAX_CHOICES_SHOWN = 6;
const TITLES: Readonly<Record<string, string>> = {
  'Usage:': 'cli.help.usage',
  'Options:': 'cli.help.options',
  'Commands:': 'cli.help.commands',
};

function valuesOf(spec: OptionSpec): string {
  if ('min' in spec) return `${spec.min}..${spec.max}`;
  if (spec.type === 'boolean') return 'true|false';
  // A list that can be taken whole is a short one, such as the sets.
  if (spec.type === 'list' && spec.all) return `${['all', ...(spec.choices ?? [])].join('|')},...`;
  const choices = spec.choices && spec.choices.length <= MAX_CHOICES_SHOWN ? spec.choices.join('|') : undefined;
  if (spec.type === 'list') return `${choices ?? spec.of?.toUpperCase() ?? 'TEXT'},...`;
  return choices ?? spec.type.toUpperCase();
}

/** One row for each option: how to write it, and what it sets. */
export function optionRows(specs: OptionSpecs = {}): Param[][] {
  return Object.entries(specs).map(([name, spec]) => {
    const text = { text: spec.text };
    const preset = 'default' in spec ? spec.default : undefined;
    return [
      `${name}=${valuesOf(spec)}`,
      preset === undefined ? text : { key: 'cli.help.default', params: { text, value: String(preset) } },
    ];
  });
}

/** Each option once, under the ids of all the games that have it. */
function sharedOptions(games: readonly Game[]): Map<string, Param[][]> {
  const rows = games.flatMap(({ id, options }) =>
    optionRows(options).map((row) => ({ id, row, key: JSON.stringify(row) })),
  );
  const groups = new Map<string, Param[][]>();
  for (const [key, row] of new Map(rows.map(({ key, row }) => [key, row]))) {
    const ids = rows.flatMap((other) => (other.key === key ? other.id : [])).join(', ');
    groups.set(ids, [...(groups.get(ids) ?? []), row]);
  }
  return groups;
}

/** Prints the help of one command, or of them all. */
export function showHelp({ out, registry, args }: Context, parser: Parser, commands: readonly Command[]): void {
  const title = (key: string, params = {}): string => out.colors.bold(out.text({ key, params }));
  parser.configureOutput({ getOutHasColors: () => out.colors.isColorSupported, getOutHelpWidth: () => out.columns });
  parser.configureHelp({ displayWidth: stringWidth, styleTitle: (text) => title(TITLES[text] ?? text) });
  out.write(`${parser.helpInformation()}\n${title('cli.help.examples')}\n`);
  const examples = commands.flatMap((command) => (parser.parent ? command.examples : command.examples.slice(0, 1)));
  for (const example of examples) out.line(`  peachgarden ${example}`);

  const takesGame = parser.parent ? commands[0]?.arguments?.some((name) => name.includes('game')) : true;
  if (!takesGame) return;
  const named = registry.games.filter(({ id }) => args.some((arg) => arg.toLowerCase() === id));
  for (const { id, options = {} } of named)
    if (!Object.keys(options).length) out.write(`\n${title('cli.help.no-options', { game: id })}\n`);
  for (const [game, rows] of sharedOptions(named.length ? named : registry.games)) {
    out.write(`\n${title('cli.help.game', { game })}\n`);
    printTable(out, rows, { indent: 2 });
  }
}
