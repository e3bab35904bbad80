import type { Locale } from '@peachgarden/engine/text';
import type TypeScript from 'typescript';
import type { Handlers, Part, Program } from '../sandbox/protocol.js';

const MAX_ERRORS = 100;
const MAX_TEXT = 2000;
/** What a worker has beyond the language itself, as far as a draft has use for it. */
const GLOBALS = 'declare const console: { log(...values: unknown[]): void };';

/** What the service knows besides the draft. */
export interface Library {
  /** Our sources and TypeScript's own declarations, by their paths from the root. */
  readonly files: Record<string, string>;
  /** The file that each of our modules is. */
  readonly paths: Record<string, string[]>;
  /** TypeScript's messages. */
  readonly chinese: object;
}

/** Completion, docs and type errors for a draft. It reads the draft, and never runs it. */
export function languageCommands(
  ts: typeof TypeScript,
  { files, paths, chinese }: Library,
): Handlers<'diagnose' | 'complete' | 'describe'> {
  const texts = new Map(
    Object.entries({ ...files, 'globals.d.ts': GLOBALS }).map(([path, text]) => [`/${path}`, text]),
  );
  const versions = new Map<string, number>();
  const documents = ts.createDocumentRegistry();
  let roots: string[] = [];
  const serviceIn = (locale: Locale): TypeScript.LanguageService =>
    ts.createLanguageService(
      {
        getCompilationSettings: () => ({
          target: ts.ScriptTarget.ES2023,
          module: ts.ModuleKind.ESNext,
          moduleResolution: ts.ModuleResolutionKind.Bundler,
          strict: true,
          experimentalDecorators: true,
          types: [],
          paths,
        }),
        getScriptFileNames: () => [...roots, '/globals.d.ts'],
        getScriptVersion: (path) => String(versions.get(path)),
        getScriptSnapshot: (path) =>
          texts.has(path) ? ts.ScriptSnapshot.fromString(texts.get(path) ?? '') : undefined,
        getCurrentDirectory: () => '/',
        getDefaultLibFileName: () => '/lib.es2023.d.ts',
        getLocalizedDiagnosticMessages: () => (locale === 'en' ? undefined : chinese),
        fileExists: (path) => texts.has(path),
        readFile: (path) => texts.get(path),
      },
      documents,
    );
  let [spoken, service] = ['en' as Locale, serviceIn('en')];

  /** Gives the path of the part. */
  const open = ({ name, code, tests }: Program, part: Part): string => {
    const own = { code: `/draft/${name}.ts`, tests: `/draft/${name}.test.ts` };
    for (const [path, text] of [
      [own.code, code],
      [own.tests, tests],
    ] as const) {
      if (texts.get(path) !== text) versions.set(path, (versions.get(path) ?? 0) + 1);
      texts.set(path, text);
    }
    // The tests bring in much more of our source than the code does.
    if (!roots.includes(own[part])) roots = Object.values(own).slice(0, part === 'code' ? 1 : 2);
    return own[part];
  };
  const plain = (parts?: TypeScript.SymbolDisplayPart[]): string => ts.displayPartsToString(parts).slice(0, MAX_TEXT);

  return {
    diagnose(program, part, locale) {
      if (locale !== spoken) [spoken, service] = [locale, serviceIn(locale)];
      const path = open(program, part);
      const found = [...service.getSyntacticDiagnostics(path), ...service.getSemanticDiagnostics(path)];
      return found.slice(0, MAX_ERRORS).map(({ start = 0, length = 0, messageText }) => ({
        from: start,
        to: start + length,
        message: ts.flattenDiagnosticMessageText(messageText, '\n').slice(0, MAX_TEXT),
      }));
    },
    complete(program, part, at) {
      const { entries = [] } = service.getCompletionsAtPosition(open(program, part), at, { includeSymbol: true }) ?? {};
      return entries
        .filter(({ symbol }) => !symbol?.getJsDocTags().some(({ name }) => name === 'internal'))
        .map(({ name, kind, sortText }) => ({ label: name, type: kind, boost: -(parseInt(sortText) || 0) }));
    },
    describe(program, part, at, label) {
      const path = open(program, part);
      const found = label
        ? service.getCompletionEntryDetails(path, at, label, undefined, undefined, undefined, undefined)
        : service.getQuickInfoAtPosition(path, at);
      if (!found) return undefined;
      const { start = at, length = 0 } = 'textSpan' in found ? found.textSpan : {};
      return {
        from: start,
        to: start + length,
        signature: plain(found.displayParts),
        docs: plain(found.documentation),
      };
    },
  };
}
