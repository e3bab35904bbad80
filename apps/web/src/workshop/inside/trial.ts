import { Pool, balance, balanceMatch, onTrial, serveBatches } from '@peachgarden/arena';
import type { BalanceConfig, Trial } from '@peachgarden/arena';
import { describeBalance } from '@peachgarden/arena/describe';
import { InputError, LOCALES, Translator, stringifyRecord } from '@peachgarden/engine';
import type { Locale, Param, Registry } from '@peachgarden/engine';
import type { Handlers, Standing, Terms } from '../sandbox/protocol.js';
import type { Draft } from './draft.js';
import { tell, working } from './news.js';

/** A batch is meant to take a fraction of a second, but holds at least one whole deal. */
const BATCH_ALLOWANCE = 6;

const worded = (say: (locale: Locale) => string | undefined): Param => ({
  text: Object.fromEntries(LOCALES.map((locale) => [locale, say(locale) ?? ''])),
});

function standingOf({ catalog }: Registry, { kind, id, games, change, range }: Trial): Standing[] {
  const key = `${kind === 'card' ? kind : 'player'}.${id}.name`;
  const name = worded((locale) => new Translator(locale, catalog).text({ key }));
  return Number.isFinite(change.high - change.low) ? [{ name, games, change, range }] : [];
}

function samplesOf(trial: Trial | undefined): number[] {
  const lists = trial ? [trial, ...trial.skills].map(({ samples }) => Object.values<number | undefined>(samples)) : [];
  return [...new Set(lists.flat())].filter((game) => game !== undefined).sort((a, b) => a - b);
}

/** What `peachgarden balance` does, in the parts that the page spreads over sandboxes. */
export function trialCommands(draft: () => Draft): Handlers<'balance' | 'serve' | 'deliver' | 'sample'> {
  const serve = serveBatches(async () => (await draft().load()).registry);
  const waiting = new Map<number, (reply: unknown) => void>();
  let orders = 0;
  const prepare = async ({ seats, margin }: Terms): Promise<[Registry, BalanceConfig]> => {
    working(BATCH_ALLOWANCE);
    const { registry, packs } = await draft().load();
    const { cards, generals } = onTrial(registry, packs);
    if (!cards.length && !generals.length) throw new InputError('web.workshop.error.no-subject');
    return [registry, { game: 'identity', options: { players: seats }, seed: 1, margin, cards, generals }];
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
      const [en, chinese] = LOCALES.map((locale) => describeBalance(result, locale, registry.catalog));
      const told = (locale: Locale): typeof en => (locale === 'en' ? en : chinese);
      const verdicts = (en?.verdicts ?? []).map(({ flagged, lines }, index) => ({
        flagged,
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
