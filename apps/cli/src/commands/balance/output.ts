import type { BalanceResult, Trial } from '@peachgarden/arena';
import type { Description } from '@peachgarden/arena/describe';
import type { Param } from '@peachgarden/engine';
import type { CsvRow } from '../../jobs/csv.js';
import { wrap } from '../../terminal/layout.js';
import type { Output } from '../../terminal/output.js';
import { tableLines } from '../../terminal/table.js';

/** Prints a result. The answer comes last, where it stays on the screen. */
export function print(out: Output, { seed, trials }: BalanceResult, description: Description): void {
  const { title, method, notes: grounds, verdicts, sections } = description;
  const { bold, dim, red } = out.colors;
  const paragraph = (text: Param, paint = (line: string): string => line, bullet = ''): void => {
    const lines = out.isTerminal ? wrap(out.text(text), out.columns - bullet.length) : [out.text(text)];
    for (const [index, line] of lines.entries())
      out.write(`${index ? ' '.repeat(bullet.length) : bullet}${paint(line)}\n`);
  };
  paragraph(title, bold);
  paragraph(method, dim);
  for (const { title: heading, notes, header, nameColumn, rows } of sections) {
    out.line();
    paragraph(heading, bold);
    paragraph(notes[0] ?? '', dim);
    const right = [...header.keys()].slice(0, -1).filter((column) => column !== nameColumn);
    const cells = rows.map((row) =>
      row.cells.map((cell, at) => (row.onTrial && at === nameColumn ? `${cell} ◆` : cell)),
    );
    out.write(`${tableLines(out, cells, { header, right, indent: 2 }).join('\n')}\n`);
    for (const note of notes.slice(1)) paragraph(note);
  }
  if (grounds.length) out.line();
  for (const note of grounds) paragraph(note, dim);
  if (trials.length) paragraph({ key: 'balance.watch', params: { seed: String(seed) } }, dim);
  for (const { flagged, headline, detail, lines } of verdicts) {
    out.line();
    paragraph(headline, (line) => bold(flagged ? red(line) : line));
    if (detail) paragraph(detail);
    for (const line of lines) paragraph(line, undefined, '  - ');
  }
}

/** The figures so far, beside the progress bar. */
export function interim(trials: readonly Trial[]): Param {
  const figures = trials.map(({ kind, id, change: { value, low, high } }) => ({
    key: 'balance.interim',
    params: {
      name: { key: `${kind === 'card' ? kind : 'player'}.${id}.name` },
      value: `${value < 0 ? '−' : '+'}${Math.abs(100 * value).toFixed(1)}`,
      margin: (50 * (high - low)).toFixed(1),
    },
  }));
  return figures.length ? figures : { key: 'cli.job.deals' };
}

/** The rows of the tables that were printed. */
export function csvRows(result: BalanceResult, { sections }: Description): CsvRow[] {
  return sections.flatMap(({ kind, rows }) =>
    rows.map(({ id, name }, index): CsvRow => {
      const named = { kind: kind.slice(0, -1), id, name };
      const trial = result.trials.find((tried) => tried.kind === named.kind && tried.id === id);
      const { value, low, high } = trial?.against?.difference ?? {};
      const against = trial?.against && { difference: value, differenceLow: low, differenceHigh: high };
      if (kind !== 'cards') {
        const { deals, winRate, par, effect } = result[kind][index] as BalanceResult['seats'][number];
        const verdict = trial && { rank: index + 1, onTrial: true, placing: trial.placing, flagged: trial.flagged };
        return { ...named, deals, ...winRate, par, effect, ...verdict, ...against };
      }
      const card = result.cards[index] as BalanceResult['cards'][number];
      const { deals, change, effect, used, turns, rank, onTrial, placing, flagged } = card;
      const length = { turns: turns.value, turnsLow: turns.low, turnsHigh: turns.high };
      return {
        ...named,
        deals,
        ...change,
        par: 0,
        effect,
        used,
        ...length,
        rank,
        onTrial,
        placing,
        flagged,
        ...against,
      };
    }),
  );
}
