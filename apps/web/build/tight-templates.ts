import { parseSync } from 'vite';
import type { Plugin } from 'vite';
import { lowerStyles } from './styles.js';

interface Tagged {
  readonly type: string;
  readonly tag: { readonly name?: string };
  readonly quasi: {
    readonly quasis: readonly { readonly start: number; readonly end: number; readonly value: { cooked: string } }[];
  };
}

/** Indentation between tags becomes one space, which renders the same. */
const markup = (text: string): string => text.replace(/\s*\n\s*/g, ' ');

/** Takes the layout out of Lit's templates, and lowers its styles. To a minifier both are only strings. */
export function tightTemplates(): Plugin {
  return {
    name: 'tight-templates',
    apply: 'build',
    enforce: 'pre',
    transform(code, id) {
      if (!id.endsWith('.ts') || !code.includes("from 'lit'")) return undefined;
      const edits: { start: number; end: number; tighten: (text: string) => string }[] = [];
      const visit = (node: unknown): void => {
        if (typeof node !== 'object' || !node) return;
        const { type, tag, quasi } = node as Tagged;
        if (type === 'TaggedTemplateExpression' && ['css', 'html', 'svg'].includes(tag.name ?? '')) {
          // Styles that hold an expression cannot be parsed, so they must be written for the oldest browser.
          const whole = tag.name === 'css' && quasi.quasis.length === 1;
          for (const { start, end, value } of quasi.quasis) {
            const styles = (): string => `\`${lowerStyles(value.cooked, id).replace(/[\\`$]/g, '\\$&')}\``;
            edits.push({ start, end, tighten: whole ? styles : markup });
          }
        }
        Object.values(node).forEach(visit);
      };
      visit(parseSync(id, code).program);
      return edits
        .sort((a, b) => b.start - a.start)
        .reduce(
          (text, { start, end, tighten }) => text.slice(0, start) + tighten(text.slice(start, end)) + text.slice(end),
          code,
        );
    },
  };
}
