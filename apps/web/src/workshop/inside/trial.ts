import { EARLIER, Pool, balance, balanceMatch, earlierVersion, onTrial, serveBatches } from '@peachgarden/arena';
import type { BalanceConfig, BalanceResult, Trial } from '@peachgarden/arena';
import { describeBalance } from '@peachgarden/arena/describe';
import { InputError, LOCALES, Registry, Translator, stringifyRecord } from '@peachgarden/engine';
import type { Catalog, Locale, Param } from '@peachgarden/engine';
import type { Handlers, Standing, Terms } from '../sandbox/protocol.js';
import { Draft } from './draft.js';
import { tell, working } from './news.js';

/** A batch is meant to take a fraction of a second, but holds at least one whole deal. */
const BATCH_ALLOWANCE = 6;

/** The command's own advice names an option, which the page does not have. */
const WORDING: Catalog = {
  en: { 'report.advice': 'A finer precision may settle it.' },
  'zh-CN': { 'report.advice': '提高精度或许能得出结论。' },
};

const worded = (say: (locale: Locale) => string | undefined): Param => ({
  text: Object.fromEntries(LOCALES.map((locale) => [locale, say(locale) ?? ''])),
});

function standingOf({ catalog }: Registry, { kind, id, games, change, range }: Trial): Standing[] {
  const key = `${kind === 'card' ? kind : 'player'}.${id}.name`;
  const name = worded((locale) => new Translator(locale, catalog).text({ key }));
  return games ? [{ name, games, change, range }] : [];
}

function samplesOf(trial: Trial | undefined): number[] {
  const lists = trial ? [trial, ...trial.skills].map(({ samples }) => Object.values<number | undefined>(samples)) : [];
  return [...new Set(lists.flat())].filter((game) => game !== undefined).sort((a, b) => a - b);
}

/** A draft's registry, which also carries its earlier version if it has one. */
async function versionsOf(draft: Draft): Promise<Registry> {
  const [{ registry }, { earlier: code }] = [await draft.load(), draft.program];
  if (code === undefined) return registry;
  const earlier = await new Draft({ ...draft.program, code }).load();
  return new Registry([...registry.packs, earlierVersion(earlier.registry)]);
}

/** Tells each fault that ended games early. A batch keeps no stacks, so its first game is played again for the line. */
async function tellFaults(draft: Draft, job: [Registry, BalanceConfig], { mishaps }: BalanceResult): Promise<void> {
  for (const { number, plugin, reason } of mishaps.aborts) {
    working(BATCH_ALLOWANCE);
    const match = balanceMatch(...job, number);
    await match.play();
    const message = { key: 'web.workshop.fault', params: { plugin, reason, count: mishaps.aborted } };
    tell('found', { message, where: draft.loader.thrownAt(match.fault) });
  }
}

/** What `peachgarden balance` does, in the parts that the page spreads over sandboxes. */
export function trialCommands(draft: () => Draft): Handlers<'balance' | 'serve' | 'deliver' | 'sample'> {
  const serve = serveBatches(() => versionsOf(draft()));
  const waiting = new Map<number, (reply: unknown) => void>();
  let orders = 0;
  const prepare = async ({ seats, margin }: Terms): Promise<[Registry, BalanceConfig]> => {
    working(BATCH_ALLOWANCE);
    const { registry, packs } = await draft().load();
    const { cards, generals } = onTrial(registry, packs);
    if (!cards.length && !generals.length) throw new InputError('web.workshop.error.no-subject');
    const against = draft().program.earlier === undefined ? undefined : EARLIER;
    const table = { game: 'identity', options: { players: seats }, seed: 1 };
    return [await versionsOf(draft()), { ...table, margin, cards, generals, against }];
  };
  const send = (helper: number, order: unknown): Promise<unknown> =>
    new Promise((resolve) => {
      waiting.set(++orders, resolve);
      tell('order', helper, orders, JSON.stringify(order));
    });

  return {
    async balance(terms, helpers) {
      const [registry, config] = await prepare(terms);
      // From here it only waits for its helpers, each of which is watched.
      working(0);
      const standings = (trials: readonly Trial[]): Standing[] =>
        trials.flatMap((trial) => standingOf(registry, trial));
      const result = await balance(registry, config, {
        workers: new Pool(Array.from({ length: helpers }, (_, helper) => (order: unknown) => send(helper, order))),
        onProgress: ({ done, total }) => tell('progress', done / total || 0),
        onInterim: (trials) => tell('standings', standings(trials)),
      });
      await tellFaults(draft(), [registry, config], result);
      const [en, chinese] = LOCALES.map((locale) => describeBalance(result, locale, registry.catalog, WORDING));
      const told = (locale: Locale): typeof en => (locale === 'en' ? en : chinese);
      const verdicts = (en?.verdicts ?? []).map(({ placing, lines }, index) => ({
        placing,
        headline: worded((locale) => told(locale)?.verdicts[index]?.headline),
        detail: worded((locale) => told(locale)?.verdicts[index]?.detail),
        lines: lines.map((_, line) => worded((locale) => told(locale)?.verdicts[index]?.lines[line])),
        samples: samplesOf(result.trials[index]),
      }));
      const notes = (en?.notes ?? []).map((_, index) => worded((locale) => told(locale)?.notes[index]));
      return {
        standings: standings(result.trials),
        verdicts,
        notes: [...notes, worded((locale) => told(locale)?.method)],
      };
    },
    async serve(order) {
      tell('working', BATCH_ALLOWANCE);
      return JSON.stringify(await serve(JSON.parse(order)));
    },
    deliver(id, reply) {
      waiting.get(id)?.(JSON.parse(reply));
      waiting.delete(id);
    },
    async sample(terms, game) {
      const match = balanceMatch(...(await prepare(terms)), game);
      await match.play();
      return stringifyRecord(match.record());
    },
  };
}
