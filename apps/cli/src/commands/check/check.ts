import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { checkMessages } from '@peachgarden/authoring/check';
import type { Placed } from '@peachgarden/authoring/check';
import { loadMessages } from '@peachgarden/authoring/load';
import { Translator, parseSeed, stringifyRecord } from '@peachgarden/engine';
import { conformanceMessages } from '@peachgarden/engine/testing';
import type { Context } from '../../frame/command.js';
import { FAILED } from '../../frame/errors.js';
import { integerFlag } from '../../frame/match-flags.js';
import { attempt, writeUnnamed, writing } from '../../frame/outputs.js';
import type { RegistryFlags } from '../../frame/registry.js';
import { targetOf } from '../../plugins/disk.js';
import type { Output } from '../../terminal/output.js';
import { Progress } from '../../terminal/progress.js';
import { invocation } from '../../terminal/invocation.js';
import { shellWord } from '../../terminal/shell-word.js';
import { supervise } from './supervise.js';

const MAX_NAMED = 8;

interface CheckFlags extends RegistryFlags {
  readonly seed?: string;
  readonly records?: string;
  readonly timeout?: string;
}

/** Gives the path, or nothing if the record could not be saved, which is no reason to lose the finding. */
function saveRecord({ plugin, kind, record }: Placed, folder: string, err: Output): string | undefined {
  if (!record) return undefined;
  const name = join(folder, `${plugin.replace(/[^\w-]+/g, '-').slice(0, 60)}.${kind}.json`);
  let path: string | undefined;
  attempt(err, () => {
    writing(name, () => mkdirSync(folder, { recursive: true }));
    path = writeUnnamed(name, stringifyRecord(record));
  });
  return path;
}

/** Checks the named plugins, or the built-in packs, and exits with 1 if anything is found. */
export async function main({ registry, out, err, args, flags }: Context<CheckFlags>): Promise<number> {
  const specs = [...args, ...(flags.plugin ?? [])];
  // A name that leads nowhere is a wrong call, not a finding.
  specs.forEach(targetOf);
  const timeout = integerFlag('--timeout', flags.timeout, 1, 3600) ?? 5;
  let bar: Progress | undefined;
  const checked = await supervise({ specs, seed: parseSeed(flags.seed ?? 0) }, timeout, (done, total) =>
    (bar ??= new Progress(err, total)).update(done),
  );
  bar?.clear();

  const catalogs = [registry.catalog, conformanceMessages, loadMessages, checkMessages];
  const translator = new Translator(out.translator.locale, ...catalogs);
  const findings = checked.findings.map((finding) => {
    const { kind, plugin, detail, where } = finding;
    const [, file = where, line] = /^(.*):(\d+)$/s.exec(where ?? '') ?? [];
    const record = saveRecord(finding, flags.records ?? 'check-records', err);
    return { kind, plugin, message: translator.text(detail), file, line: line ? Number(line) : undefined, record };
  });
  const ok = findings.length === 0;
  if (flags.json) {
    out.json({ ok, findings, ...checked.totals });
    return ok ? 0 : FAILED;
  }

  const loading = specs.map((spec) => ` --plugin ${shellWord(spec)}`).join('');
  for (const { kind, plugin, message, file, line, record } of findings) {
    const where = file ? `  ${file}${line ? `:${line}` : ''}` : '';
    out.write(`${out.colors.red(`✗ ${kind}`)}  ${out.colors.bold(out.text(plugin))}${out.text(where)}\n`);
    out.paragraphs(message.replace(/^/gm, '  '));
    const command = record && `${invocation()} replay ${shellWord(record)}${loading}`;
    if (command) out.write(`  ${out.text({ key: 'check.replay', params: { command } })}\n`);
    out.line();
  }
  if (ok && checked.totals) {
    const { plugins: ids, tests, games } = checked.totals;
    const plugins = ids.length > MAX_NAMED ? { key: 'check.many', params: { count: ids.length } } : ids;
    out.write(`${out.colors.green('✓')} ${out.text({ key: 'check.passed', params: { plugins, tests, games } })}\n`);
  } else {
    out.line({ key: 'check.failed', params: { count: findings.length } });
  }
  return ok ? 0 : FAILED;
}
