import { balance, balanceMatch } from '@peachgarden/arena';
import type { BalanceResult } from '@peachgarden/arena';
import { balanceReport, describeBalance } from '@peachgarden/arena/report';
import type { Description } from '@peachgarden/arena/report';
import type { Game, Registry } from '@peachgarden/engine';
import type { Context } from '../../frame/command.js';
import { splitList } from '../../frame/match-flags.js';
import { attempt, writeOutput } from '../../frame/outputs.js';
import { isLoaded } from '../../frame/registry.js';
import type { CsvRow } from '../../jobs/csv.js';
import type { MeasureFlags } from '../../jobs/flags.js';
import { measure, measureConfig } from '../../jobs/measure.js';
import { usualRival } from '../../match/rival.js';
import { wrap } from '../../terminal/layout.js';
import type { Output } from '../../terminal/output.js';
import { tableLines } from '../../terminal/table.js';

/** Many quick games tell more than a few careful ones, so an opponent that imagines worlds is given only this many. */
const WORLDS = 4;

/** The options of `balance`. */
export interface BalanceFlags extends MeasureFlags {
  readonly cards?: string;
  readonly report?: string;
}

/** Worth depends on who plays, so the default is the opponent that the game itself recommends. */
function competentOpponent(registry: Registry, game: Game): string {
  const { id, settings } = usualRival(registry, game);
  return settings?.worlds ? `${id}:worlds=${WORLDS}` : id;
}

function print(out: Output, { title, method, verdicts, sections }: Description): void {
  const { bold, dim, red } = out.colors;
  const paragraph = (text: string, paint = (line: string): string => line): void => {
    for (const line of out.isTerminal ? wrap(out.text(text), out.columns) : [out.text(text)])
      out.write(`${paint(line)}\n`);
  };
  paragraph(title, bold);
  paragraph(method, dim);
  for (const { kind, title: heading, notes, header, rows } of sections) {
    out.line();
    paragraph(heading, bold);
    paragraph(notes[0] ?? '', dim);
    const right = kind === 'cards' ? [0, 2, 3, 4, 5, 6] : [1, 2, 3, 4];
    const cells = rows.map((row) => row.cells.map((cell, at) => (row.onTrial && at === 1 ? `${cell} ◆` : cell)));
    out.write(`${tableLines(out, cells, { header, right, indent: 2 }).join('\n')}\n`);
    for (const note of notes.slice(1)) paragraph(note);
  }
  // The answer comes last, where it stays on the screen.
  for (const { card, headline, detail } of verdicts) {
    out.line();
    paragraph(headline, (line) => bold(card.flagged ? red(line) : line));
    paragraph(detail);
  }
}

function csvRows(result: BalanceResult, { sections }: Description): CsvRow[] {
  return sections.flatMap(({ kind, rows }) =>
    rows.map(({ id, name }, index): CsvRow => {
      const named = { kind: kind.slice(0, -1), id, name };
      if (kind !== 'cards') {
        const { deals, winRate, par, effect } = result[kind][index] as BalanceResult['seats'][number];
        return { ...named, deals, ...winRate, par, effect };
      }
      const { deals, change, effect, used, turns, rank, onTrial, placing, flagged } = result.cards[
        index
      ] as BalanceResult['cards'][number];
      const length = { turns: turns.value, turnsLow: turns.low, turnsHigh: turns.high };
      return { ...named, deals, ...change, par: 0, effect, used, ...length, rank, onTrial, placing, flagged };
    }),
  );
}

/** Measures the cards of the loaded plugins among the built-in ones, and every general, role and seat. */
export async function main(context: Context<BalanceFlags>): Promise<number> {
  const { registry, out, err, args, flags } = context;
  const { locale } = out.translator;
  const given = await measureConfig(context, [competentOpponent(registry, registry.game(args[0] ?? ''))]);
  const loaded = registry.cards.filter((card) => isLoaded(registry, card)).map(({ id }) => id);
  const hasCards = Boolean(balanceMatch(registry, given, 0).record().deck);
  const config = { ...given, cards: flags.cards === undefined ? (hasCards ? loaded : []) : splitList(flags.cards) };
  return measure(context, {
    run: (options) => balance(registry, config, options),
    match: (number) => balanceMatch(registry, config, number),
    print: (result) => print(out, describeBalance(result, locale, registry.catalog)),
    rows: (result) => csvRows(result, describeBalance(result, locale, registry.catalog)),
    async save(result) {
      const path = flags.report;
      if (path === undefined) return;
      const page = await balanceReport(result, registry.catalog, locale);
      if (attempt(err, () => writeOutput(path, page))) err.line({ key: 'balance.saved', params: { path } });
    },
  });
}
