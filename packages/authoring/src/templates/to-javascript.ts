import { transform } from 'sucrase';
import { nameOf } from '../source/source.js';
import { Revision } from './draft.js';
import type { Texts } from './draft.js';

/** Plain JavaScript has no decorators, but they are only functions, and can be called after the class. */
function withoutDecorators(file: Revision): string {
  const name = nameOf(file.all('ClassDeclaration').find(({ decorators }) => decorators?.length)?.id);
  const calls = file.all('Decorator').map(({ start, end, expression }) => {
    file.replace({ start, end: (end ?? 0) + 1 }, '');
    return file.text.slice(expression.start ?? 0, end ?? 0);
  });
  const injections = calls.filter((call) => call !== 'injectable()');
  const lines = injections.map((call, index) => `${call}(${name}, undefined, ${index});\n`);
  return name ? `${String(file.code)}\n${lines.join('')}injectable()(${name});\n` : file.text;
}

/** Sucrase keeps every line in its place, so a line that it changed can be tidied, and one that it emptied dropped. */
function stripTypes(typed: string): string {
  const before = typed.split('\n');
  const after = transform(before.join('\n'), { transforms: ['typescript'], disableESTransforms: true }).code.split(
    '\n',
  );
  const kept: string[] = [];
  for (const [index, line] of after.entries()) {
    const original = before[index] ?? '';
    if (line === original) kept.push(line);
    else if (/[^\s;]/.test(line)) {
      const tidy = line
        .trim()
        .replace(/ {2,}/g, ' ')
        .replace(/ (?=[,;)]|$)/g, '');
      kept.push((/^ */.exec(original)?.[0] ?? '') + tidy);
    } else if (kept.at(-1)?.trimStart().startsWith('/** ')) kept.pop();
  }
  return kept
    .join('\n')
    .replace(/(?<=\) \{);(this\..*)/g, (_, fields: string) => fields.replaceAll('this.', '\n    this.'))
    .replace(/\n{3,}/g, '\n\n')
    .trimStart();
}

/** The same files with their types taken out. */
export function toJavaScript(files: Texts): Texts {
  return Object.fromEntries(
    Object.entries(files).map(([path, text]) =>
      path.endsWith('.ts')
        ? [path.replace(/ts$/, 'js'), stripTypes(withoutDecorators(new Revision(files, path)))]
        : [path, text],
    ),
  );
}
