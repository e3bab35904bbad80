import type { Catalog, Locale } from '@peachgarden/engine';
import type { BalanceResult } from '../balance/result.js';

/** A balance result as one self-contained HTML document. `catalog` holds the names: pass `registry.catalog`. */
export async function balanceReport(result: BalanceResult, catalog: Catalog, locale: Locale = 'en'): Promise<string> {
  // The plotting library is large, so it loads only here.
  return (await import('./page.js')).renderReport(result, locale, catalog);
}
