import manifest from '../../../../package.json' with { type: 'json' };

/** The URL of the file behind each module of this package, such as `peachgarden/cards`, in the running copy. */
export const SUBPATHS: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries(manifest.exports).flatMap(([subpath, target]) => {
    const file = typeof target === 'string' ? undefined : /\/dist\/([\w-]+\.js)$/.exec(target.default)?.[1];
    return file ? [[manifest.name + subpath.slice(1), new URL(file, import.meta.url).href]] : [];
  }),
);

/** Whether an import names this package. */
export function isOurs(specifier: string): boolean {
  return specifier.split('/')[0] === manifest.name;
}

/** Imports one of `SUBPATHS`. */
export function importSubpath(specifier: string): Promise<object> {
  return import(SUBPATHS[specifier] as string) as Promise<object>;
}
