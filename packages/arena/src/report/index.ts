import type { Catalog, Locale } from '@peachgarden/engine';
import type { BalanceResult } from '../balance/balance.js';

export { describeBalance } from './describe.js';
export type { Description, Section } from './describe.js';

/** A balance result as one self-contained HTML document. `catalog` holds the names: pass `registry.catalog`. */
export async function balanceReport(result: BalanceResult, catalog: Catalog, locale: Locale = 'en'): Promise<string> {
  // The plotting library is large, so it loads only here.
  return (await import('./page.js')).renderReport(result, locale, catalog);
}
