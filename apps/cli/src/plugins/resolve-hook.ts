import manifest from '../../../../package.json' with { type: 'json' };

/** The URL of the file behind each module of this package, such as `peachgarden/cards`, in the running copy. */
export const SUBPATHS: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries(manifest.exports).flatMap(([subpath, target]) => {
    const file = typeof target === 'string' ? undefined : /\/dist\/([\w-]+\.js)$/.exec(target.default)?.[1];
    return file ? [[manifest.name + subpath.slice(1), new URL(file, import.meta.url).href]] : [];
  }),
);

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
