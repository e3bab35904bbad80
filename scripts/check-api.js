// Compares the public API with the snapshot in api/: the declarations of every subpath, and the command line.
// `--update` rewrites the snapshot. Lines may be added to it; changing or removing one breaks somebody's program.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { inScratchFolder, root, sh } from './shell.js';

const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const subpaths = Object.entries(manifest.exports).filter(([, target]) => target.types);
const program = ts.createProgram(
  subpaths.map(([, { types }]) => join(root, types)),
  { module: ts.ModuleKind.NodeNext, skipLibCheck: true, types: [] },
);
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true });

const resolved = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
const statementOf = (node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node);

/** The bundler copies in the types of libraries, each under a comment that names its file. They are not our promise. */
function ours(node) {
  const { fileName, text } = node.getSourceFile();
  const origin = /.*/.exec(text.slice(text.lastIndexOf('//#region ', node.getStart())))[0];
  return !(fileName + origin).includes('node_modules') && ts.isSourceFile(statementOf(node).parent ?? node);
}

/** Adds a symbol to `found`, with every type of ours that its declaration mentions, exported or not. */
function gather(symbol, found) {
  const declarations = symbol.declarations?.filter(ours) ?? [];
  if (found.has(symbol) || declarations.length === 0) return;
  found.set(symbol, declarations.map(statementOf));
  const visit = (node) => {
    const mentioned = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    if (mentioned) gather(resolved(mentioned), found);
    ts.forEachChild(node, visit);
  };
  declarations.forEach(visit);
}

/** The bundler numbers names that clash, and members that are not for callers are nobody's business. */
function print(node) {
  return printer
    .printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
    .replace(/\$\d+\b/g, '')
    .replace(/^ *((private|protected|static styles)\b.*|#private;)\n/gm, '')
    .replace(/^(export )?(declare )?/, '');
}

function libraryApi(undocumented) {
  const found = new Map();
  const lists = subpaths.map(([subpath, { types }]) => {
    const file = checker.getSymbolAtLocation(program.getSourceFile(join(root, types)));
    const symbols = checker.getExportsOfModule(file);
    for (const symbol of symbols) {
      gather(resolved(symbol), found);
      if (!resolved(symbol).getDocumentationComment(checker).length) undocumented.push(`${subpath}: ${symbol.name}`);
    }
    return symbols.map((symbol) => `peachgarden${subpath.slice(1)} ${symbol.name}`).sort();
  });
  const declarations = [...found].map(([{ name }, nodes]) => `${name}\n${nodes.map(print).join('\n')}`).sort();
  return {
    'exports.txt': lists.flat().join('\n'),
    'declarations.txt': declarations.map((entry) => entry.slice(entry.indexOf('\n') + 1)).join('\n'),
  };
}

function commandLine() {
  const help = (command) => sh(`node ${manifest.bin.peachgarden} ${command} --help --lang en`, root);
  const commands = [...help('').matchAll(/^ {2}([a-z]+)(?: [[<]| {2})/gm)].map(([, name]) => name);
  const lines = [...new Set(commands)].flatMap((name) => {
    const flags = [...help(name).matchAll(/^ +(?:-\w, )?(--[\w-]+(?: [[<]\S+)?)/gm)].map(
      ([, flag]) => `${name} ${flag}`,
    );
    return [name, ...flags];
  });
  return { 'commands.txt': lines.sort().join('\n') };
}

function write(folder, files) {
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), `${text}\n`);
}

const undocumented = [];
const files = { ...libraryApi(undocumented), ...commandLine() };
if (undocumented.length) {
  console.error(`These public symbols have no doc comment:\n${undocumented.join('\n')}`);
  process.exitCode = 1;
}
if (process.argv.includes('--update')) {
  write(join(root, 'api'), files);
} else {
  await inScratchFolder((folder) => {
    write(folder, files);
    const { status } = spawnSync('git', ['--no-pager', 'diff', '--no-index', join(root, 'api'), folder], {
      stdio: 'inherit',
    });
    if (status === 0) return console.log(`The public API matches its snapshot: ${readdirSync(folder).join(', ')}.`);
    console.error('The public API has changed. If it only grew, run `pnpm check:api --update` and commit the result.');
    process.exitCode = 1;
  });
}
