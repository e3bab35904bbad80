import { transform } from 'sucrase';
import type { Files } from './draft.js';

/** Plain JavaScript has no decorators, but they are only functions, and can be called after the class. */
function withoutDecorators(code: string): string {
  const name = /^@injectable\(\)\nexport class (\w+)/m.exec(code)?.[1];
  if (!name) return code;
  const calls: string[] = [];
  const bare = code.replace(/^@injectable\(\)\n/m, '').replace(/@(inject(?:All)?\([^)]*\)) /g, (_, call: string) => {
    calls.push(`${call}(${name}, undefined, ${calls.length});\n`);
    return '';
  });
  return `${bare}\n${calls.join('')}injectable()(${name});\n`;
}

/** Sucrase keeps every line in its place, so a line that it changed can be tidied, and one that it emptied dropped. */
function stripTypes(typed: string): string {
  const before = withoutDecorators(typed).split('\n');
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
export function toJavaScript(files: Files): Files {
  return Object.fromEntries(
    Object.entries(files).map(([path, text]) =>
      path.endsWith('.ts') ? [path.replace(/ts$/, 'js'), stripTypes(text)] : [path, text],
    ),
  );
}
