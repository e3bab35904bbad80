import { readdirSync } from 'node:fs';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import type { Row, Suite } from './suite.js';

const USAGE = `Usage: npm run bench -- [SUITE [ROW...]] [--quick] [--all] [--strict]

  ROW       only the rows whose ids start with this
  --quick   small samples, to see that everything runs
  --all     the slow suites too
  --strict  exit 1 if a bar is missed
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

async function measure(row: Row, quick: boolean): Promise<'met' | 'missed' | 'failed' | 'measured'> {
  try {
    const { figure, met, detail } = await row.measure({ quick });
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
  const options = { quick: flag, all: flag, strict: flag, help: flag };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const [named, ...prefixes] = positionals;
  const suites = await loadSuites();
  const wanted = ({ id }: Row): boolean => !prefixes.length || prefixes.some((prefix) => id.startsWith(prefix));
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
    for (const row of rows.filter(wanted)) verdicts.push(await measure(row, values.quick));
  }
  const count = (verdict: string): number => verdicts.filter((other) => other === verdict).length;
  console.log(`\nBars met: ${count('met')}. Missed: ${count('missed')}. Rows that failed to run: ${count('failed')}.`);
  for (const [name, { slow }] of suites)
    if (slow && !named && !values.all) console.log(`Not run, being slow: npm run bench -- ${name}`);
  return count('failed') || (values.strict && count('missed')) ? 1 : 0;
}

process.exitCode = await main();
