// The public API is what the user docs show. This fails on a name that they show, or showed in a release, and that is
// not exported, and on an export that they do not mention or that has no doc comment.
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import ts from 'typescript';
import { USER_PAGES } from './pages.js';
import { manifest, read, root } from './shell.js';

const IMPORT = /\bimport (?:type )?\{([^}]+)\} from '(peachgarden[^']*)'/g;
const SUBPATH_SECTION = /^### `(peachgarden[^`]*)`\n(.*?)(?=^#)/gms;

/** For each subpath, whether each of its names has a doc comment. It reads the source, and needs no build. */
function exportedNames() {
  const entries = Object.keys(manifest.exports)
    .filter((subpath) => manifest.exports[subpath].types)
    .map((subpath) => [
      `peachgarden${subpath.slice(1)}`,
      join(
        root,
        subpath === './web' ? 'apps/web/src/index.ts' : `apps/cli/src/exports/${subpath.slice(2) || 'index'}.ts`,
      ),
    ]);
  const options = { module: ts.ModuleKind.NodeNext, noLib: true, types: [] };
  const program = ts.createProgram(Object.values(Object.fromEntries(entries)), options);
  const checker = program.getTypeChecker();
  const commented = (symbol) =>
    (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol).getDocumentationComment(checker)
      .length > 0;
  const namesIn = (file) => checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
  return new Map(
    entries.map(([subpath, file]) => [subpath, new Map(namesIn(file).map((name) => [name.name, commented(name)]))]),
  );
}

function importsIn(code) {
  const nameOf = (item) => /(?:type )?(\w+)/.exec(item)?.[1] ?? [];
  return [...code.matchAll(IMPORT)].map(([, list, subpath]) => ({ subpath, names: list.split(',').flatMap(nameOf) }));
}

/** The names that a page imports, and those in the last column of a table under a subpath's own heading. */
function shownIn(page) {
  const listed = [...`${read(page)}\n#`.matchAll(SUBPATH_SECTION)].map(([, subpath, section]) => ({
    subpath,
    names: section.match(/(?<=`)\w+(?=`[^|\n]*\|$)/gm) ?? [],
  }));
  return [...importsIn(read(page)), ...listed].map((shown) => ({ where: page, ...shown }));
}

/** The names that the built-in plugins import. `new --from` copies their source, which must then work anywhere. */
function usedByBuiltins() {
  const ignore = ['**/*.{test,fixture}.ts', '**/{testing,lessons,coach,training}/**'];
  return globSync('packages/{ai,boards,cards}/src/**/*.ts', { cwd: root, ignore }).flatMap((path) => {
    const code = read(path).replaceAll('@peachgarden/kingdoms', 'peachgarden/cards').replaceAll('@peach', 'peach');
    return importsIn(code).map((shown) => ({ where: path, ...shown }));
  });
}

const exported = exportedNames();
const released = Object.entries(JSON.parse(read('scripts/released/names.json')).exports).flatMap(([subpaths, names]) =>
  subpaths.split(' ').map((subpath) => ({ where: 'a release', subpath, names: names.split(' ') })),
);
const code = USER_PAGES.flatMap((page) => read(page).match(/```.*?```|`[^`]+`/gs) ?? []);
const mentioned = new Set(code.join(' ').match(/(?<![.\w-])\w+/g));

const faults = [];
const report = (names, what) => names.length && faults.push(`${what}: ${names.join(' ')}`);
for (const { where, subpath, names } of [...released, ...USER_PAGES.flatMap(shownIn), ...usedByBuiltins()]) {
  const missing = names.filter((name) => !exported.get(subpath)?.has(name));
  report(missing, `Named in ${where}, but not exported by ${subpath}`);
}
for (const [subpath, comments] of exported) {
  const names = [...comments.keys()];
  const [unmentioned, bare] = [
    names.filter((name) => !mentioned.has(name)),
    names.filter((name) => !comments.get(name)),
  ];
  report(unmentioned, `Exported by ${subpath}, but in no user doc`);
  report(bare, `Exported by ${subpath} with no doc comment`);
}

const count = new Set([...exported.values()].flatMap((names) => [...names.keys()])).size;
console.log(faults.length ? faults.join('\n') : `The docs show all ${count} exported names, and no others.`);
process.exitCode = faults.length ? 1 : 0;
