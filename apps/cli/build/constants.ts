import type { Rolldown } from 'tsdown';

/**
 * V8 takes a module's `const` for a constant, but checks a declared function, a `var` or anything exported again at
 * every call. The engine's hot paths are many small functions, so this rebinds them in the finished chunk.
 * Without it, random play takes 2% to 8% longer.
 */
export const constantBindings: Rolldown.Plugin = {
  name: 'constant-bindings',
  renderChunk(code, { name, imports }) {
    if (name !== 'core') return null;
    // In a cycle, another chunk could call a function before this one had run and bound it.
    if (imports.some((file) => !file.includes('rolldown-runtime'))) this.error('The core chunk must import no other.');
    const text = ({ start, end }: { start: number; end: number }): string => code.slice(start, end);
    const constants = new Set<string>();
    const [functions, rest]: [string[], string[]] = [[], []];
    let from = 0;
    for (const node of this.parse(code).body) {
      const comments = code.slice(from, node.start);
      const declared = node.type === 'VariableDeclaration' ? node.declarations[0] : undefined;
      from = node.end;
      if (node.type === 'FunctionDeclaration' && node.id) {
        constants.add(node.id.name);
        // Declarations are hoisted, so these go first.
        const bare = code.slice(node.start, node.id.start) + code.slice(node.id.end, node.end);
        functions.push(`${comments}const ${node.id.name} = ${bare};`);
      } else if (declared && /^(const |var \S+ = class\b)/.test(text(node))) {
        constants.add(text(declared.id));
        rest.push(comments + text(node).replace(/^var /, 'const '));
      } else if (node.type === 'ExportNamedDeclaration' && !node.declaration) {
        const names = node.specifiers.map(({ local, exported }, index) => {
          if (!constants.has(text(local))) return `${text(local)} as ${text(exported)}`;
          rest.push(`\nconst exported$${index} = ${text(local)};`);
          return `exported$${index} as ${text(exported)}`;
        });
        rest.push(`${comments}export { ${names.join(', ')} };`);
      } else {
        rest.push(comments + text(node));
      }
    }
    return [...functions, '\n', ...rest, code.slice(from)].join('');
  },
};
