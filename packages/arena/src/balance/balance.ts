import type { Match, Registry } from '@peachgarden/engine';
import { checkCount } from '../jobs/match-spec.js';
import { planTrial } from '../trial/plan.js';
import { Seating } from '../trial/seating.js';
import { runTrial } from '../trial/trial.js';
import type { BalanceConfig } from './config.js';
import { playEachCard } from './each-card.js';
import type { BalanceOptions, BalanceResult } from './result.js';
import { Schedule, settleBalance } from './schedule.js';

/** Says what the cards and generals on trial are worth, and ranks them among the others. */
export async function balance(
  registry: Registry,
  config: BalanceConfig,
  options?: BalanceOptions,
): Promise<BalanceResult> {
  const plan = planTrial(registry, config);
  return plan?.needed ? runTrial(registry, plan, options) : playEachCard(registry, config, plan?.reference, options);
}

/** Deals one game of a balance job again. */
export function balanceMatch(registry: Registry, config: BalanceConfig, number: number): Match {
  checkCount('number', number, 0);
  const plan = planTrial(registry, config);
  if (plan?.needed) return new Seating(registry, plan.spec).game(number).match;
  const schedule = new Schedule(registry, settleBalance(registry, config));
  const { deal, card } = schedule.locate(number);
  return schedule.series(deal, card).match(deal);
}
