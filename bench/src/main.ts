import { readdirSync } from 'node:fs';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Row, RunOptions, Suite } from './suite.js';

const USAGE = `Usage: npm run bench -- [SUITE [ROW...]] [--quick] [--all] [--strict] [--against CHECKOUT]

  ROW       only the rows whose ids start with this
  --quick   small samples, to see that everything runs
  --all     the slow suites too
  --strict  exit 1 if a bar is missed
  --against the rows that compare with the build in another checkout, too
`;

async function loadSuites(): Promise<Map<string, Suite>> {
  const suites = new Map<string, Suite>();
  for (const file of readdirSync(new URL('.', import.meta.url)).sort()) {
    const name = /^suite\.([a-z-]+)\.js$/.exec(file)?.[1];
    if (name) suites.set(name, ((await import(new URL(file, import.meta.url).href)) as { suite: Suite }).suite);
  }
  return suites;
}

function usage(suites: Map<string, Suite>): string {
  const lines = [...suites].map(
    ([name, { about, rows }]) => `${name}: ${about}\n  ${rows.map(({ id }) => id).join(' ')}`,
  );
  return `${USAGE}\n${lines.join('\n')}`;
}

async function measure(row: Row, options: RunOptions): Promise<'met' | 'missed' | 'failed' | 'measured'> {
  try {
    const { figure, met, detail } = await row.measure(options);
    const verdict = met === undefined ? '' : met ? 'met' : 'MISSED';
    console.log(`  ${verdict.padEnd(7)}${row.title}: ${figure}${row.bar ? ` (bar: ${row.bar})` : ''}`);
    if (detail) console.log(detail.replace(/^/gm, ' '.repeat(11)));
    return met === undefined ? 'measured' : met ? 'met' : 'missed';
  } catch (error) {
    console.log(`  FAILED ${row.title}: ${error instanceof Error ? error.message : String(error)}`);
    return 'failed';
  }
}

async function main(): Promise<number> {
  const flag = { type: 'boolean', default: false } as const;
  const options = { quick: flag, all: flag, strict: flag, help: flag, against: { type: 'string' } } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const [named, ...prefixes] = positionals;
  const suites = await loadSuites();
  const against = values.against && resolve(values.against);
  const wanted = ({ id, compares }: Row): boolean =>
    (!compares || Boolean(against)) && (!prefixes.length || prefixes.some((prefix) => id.startsWith(prefix)));
  const chosen = [...suites].filter(([name, { slow }]) => (named ? name === named : values.all || !slow));
  if (values.help || !chosen.some(([, { rows }]) => rows.some(wanted))) {
    console.log(usage(suites));
    return values.help ? 0 : 2;
  }

  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model.trim()}`;
  console.log(`Node ${process.versions.node}, ${machine}, load ${loadavg()[0]?.toFixed(1)} at the start`);
  if (values.quick) console.log('Quick samples: do not quote these figures.');
  const verdicts: string[] = [];
  for (const [name, { about, rows }] of chosen) {
    console.log(`\n${name}: ${about}`);
    for (const row of rows.filter(wanted)) verdicts.push(await measure(row, { quick: values.quick, against }));
  }
  const count = (verdict: string): number => verdicts.filter((other) => other === verdict).length;
  console.log(`\nBars met: ${count('met')}. Missed: ${count('missed')}. Rows that failed to run: ${count('failed')}.`);
  for (const [name, { slow }] of suites)
    if (slow && !named && !values.all) console.log(`Not run, being slow: npm run bench -- ${name}`);
  return count('failed') || (values.strict && count('missed')) ? 1 : 0;
}

process.exitCode = await main();
