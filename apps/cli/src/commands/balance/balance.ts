import { existsSync } from 'node:fs';
import { EARLIER, balance, balanceMatch, balanceReport, onTrial, savedJob } from '@peachgarden/arena';
import type { BalanceConfig, Trial } from '@peachgarden/arena';
import { describeBalance } from '@peachgarden/arena/describe';
import { InputError, createMatch, parseOptions } from '@peachgarden/engine';
import { builtinPacks } from '@peachgarden/packs';
import type { Context } from '../../frame/command.js';
import { splitList } from '../../frame/match-flags.js';
import { attempt, writeOutput } from '../../frame/outputs.js';
import type { MeasureFlags } from '../../jobs/flags.js';
import { measure, measureConfig } from '../../jobs/measure.js';
import { resumeFile } from '../../jobs/resume.js';
import { csvRows, interim, print } from './output.js';
import { withEarlier } from './versions.js';

/** The options of `balance`. */
export interface BalanceFlags extends MeasureFlags {
  readonly cards?: string;
  readonly generals?: string;
  readonly against?: string;
  readonly margin?: string;
  readonly secondOpinion?: string;
  readonly fresh?: boolean;
  readonly survey?: boolean;
  readonly report?: string;
}

type Subjects = Required<Pick<BalanceConfig, 'cards' | 'generals'>>;

/** Those that the options name, or else whatever the plugins bring that the game can deal. */
function subjectsOf({ registry, flags }: Context<BalanceFlags>, config: BalanceConfig): Subjects {
  const listed = (list?: string): string[] => (list === undefined ? [] : splitList(list));
  if (flags.survey ?? flags.cards ?? flags.generals)
    return { cards: listed(flags.cards), generals: listed(flags.generals) };
  const loaded = registry.packs.filter((pack) => !builtinPacks.includes(pack));
  const { cards, generals } = onTrial(registry, loaded);
  const { deck, pool } = createMatch(registry, config).record();
  // A job that was begun with no general on trial goes on as it was.
  const begun = flags.resume !== undefined && savedJob(resumeFile(flags.resume))?.task === 'balance';
  return { cards: deck ? cards : [], generals: pool && !begun ? generals : [] };
}

/** The files of the earlier version, if `--against` means one. That of a plugin that replaces a built-in one has none. */
function earlierFiles(
  { registry, flags: { against } }: Context<BalanceFlags>,
  subjects: Subjects,
): string[] | undefined {
  if (against === undefined) return undefined;
  const named = [...registry.cards, ...registry.players].find(({ id }) => id === against.toLowerCase());
  if (named?.replaces && [...subjects.cards, ...subjects.generals].includes(named.id)) return [];
  return !named && (/[./\\]/.test(against) || existsSync(against)) ? [against] : undefined;
}

function marginOf({ margin }: BalanceFlags): number | undefined {
  const spec = { type: 'number', min: 0.5, max: 25, text: {} } as const;
  const points = parseOptions({ '--margin': spec }, { '--margin': margin })['--margin'] as number | undefined;
  return points && points / 100;
}

/** Measures the cards and generals of the loaded plugins among the built-in ones. */
export async function main(context: Context<BalanceFlags>): Promise<number> {
  const { out, err, flags } = context;
  const { locale } = out.translator;
  const { opponents, ...given } = await measureConfig(context, []);
  const table = { ...given, opponents: opponents.length ? opponents : undefined };
  const subjects = subjectsOf(context, table);
  const earlier = earlierFiles(context, subjects);
  if (earlier && flags.queue !== undefined) throw new InputError('balance.error.queue');
  const registry = await withEarlier(context.registry, { ...flags, earlier });
  const config: BalanceConfig = {
    ...table,
    ...subjects,
    against: earlier ? EARLIER : flags.against,
    margin: marginOf(flags),
    secondOpinion: flags.secondOpinion === 'none' ? null : flags.secondOpinion,
    fresh: flags.fresh,
    survey: flags.survey,
  };
  const { catalog } = context.registry;
  let latest: readonly Trial[] = [];
  return measure(
    { ...context, registry, flags: { ...flags, earlier } as BalanceFlags },
    {
      run: (options) => balance(registry, config, { ...options, onInterim: (trials) => (latest = trials) }),
      match: (number) => balanceMatch(registry, config, number),
      note: () => interim(latest),
      print: (result) => print(out, result, describeBalance(result, locale, catalog)),
      rows: (result) => csvRows(result, describeBalance(result, locale, catalog)),
      async save(result) {
        const path = flags.report;
        if (path === undefined) return;
        const page = await balanceReport(result, catalog, locale);
        if (attempt(err, () => writeOutput(path, page))) err.line({ key: 'balance.saved', params: { path } });
      },
    },
  );
}
