import { SUBPATHS } from './subpaths.js';

/**
 * A module hook that binds a plugin's imports of this package to the running copy. Without it they would fail in a
 * folder with nothing installed, or bind to another copy, whose rules are not the ones in play.
 */
export function resolve<Resolved>(
  specifier: string,
  context: unknown,
  next: (specifier: string, context: unknown) => Resolved,
): Resolved | { readonly url: string; readonly shortCircuit: true } {
  const url = Object.hasOwn(SUBPATHS, specifier) ? SUBPATHS[specifier] : undefined;
  return url ? { url, shortCircuit: true } : next(specifier, context);
}
