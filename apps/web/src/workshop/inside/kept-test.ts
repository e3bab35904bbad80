import { scenario } from '@peachgarden/cards/testing';
import type { Scenario, ScenarioSetup } from '@peachgarden/cards/testing';
import { InputError, PASS, declaredType } from '@peachgarden/engine';
import type { Choice, MatchRecord } from '@peachgarden/engine';
import type { Program } from '../sandbox/protocol.js';

const LETTERS = ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H'] as const;

/** A value as a person would type it. */
function literal(value: unknown): string {
  if (typeof value === 'string') return `'${JSON.stringify(value).slice(1, -1).replaceAll("'", "\\'")}'`;
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value !== 'object' || !value) return String(value);
  const fields = Object.entries(value).map(
    ([key, inner]) => `${/^\w+$/.test(key) ? key : literal(key)}: ${literal(inner)}`,
  );
  return fields.length ? `{ ${fields.join(', ')} }` : '{}';
}

/** Makes a choice in a scenario, and gives the line that does the same. */
function step(game: Scenario, { seat, prompt, picks }: Choice): string {
  const letter = LETTERS[seat] ?? 'A';
  if (picks.length === 1 && picks[0] === PASS) {
    const verb = prompt === 'play' ? 'end' : 'pass';
    game[letter][verb]();
    return `${letter}.${verb}();`;
  }
  game[letter].choose(...picks);
  const spelt = picks.map((pick) => LETTERS[Number(/^seat:(\d)$/.exec(pick)?.[1])] ?? literal(pick));
  return `${letter}.choose(${spelt.join(', ')});`;
}

/** The line that imports whichever of some names the tests lack. */
function importOf(tests: string, names: readonly string[], from: string): string {
  const imported = [...tests.matchAll(/import\s*\{([^}]*)\}/g)].flatMap(([, list = '']) => list.split(/\s*,\s*/));
  const lacking = names.filter((name) => !imported.some((each) => each.trim() === name));
  return lacking.length ? `import { ${lacking.join(', ')} } from '${from}';\n` : '';
}

/**
 * A draft's tests, with one more that repeats a round from a laid-out position. What it expects is read from the same
 * steps in a scenario, so it passes until the rules or the draft change.
 */
export function withKeptTest(
  { name, tests }: Program,
  exports: Readonly<Record<string, unknown>>,
  title: string,
  record: MatchRecord | undefined,
): string {
  if (!record?.choices.length) throw new InputError('web.workshop.error.no-moves');
  const own = Object.keys(exports).filter((key) => /^(card|player|pack)$/.test(declaredType(exports[key]) ?? ''));
  const setup = { ...(JSON.parse(record.options.layout as string) as ScenarioSetup), seed: Number(record.seed) };
  const game = scenario({ ...setup, plugins: own.map((key) => exports[key]) as ScenarioSetup['plugins'] });
  const { position } = game.table;
  const steps = record.choices.flatMap((choice) => {
    const lines: string[] = [];
    // A record leaves out the prompts that could only be passed.
    while (String(position.actions()) === PASS)
      lines.push(step(game, { seat: position.toMove, prompt: position.prompt ?? '', picks: [PASS] }));
    return [...lines, step(game, choice)];
  });
  const letters = LETTERS.slice(0, record.seats.length);
  const results = letters.map((letter) => {
    const { hp, hand, equipment } = game[letter];
    return `expect([${letter}.hp, ${letter}.hand, ${letter}.equipment]).toEqual(${literal([hp, hand, equipment])});`;
  });
  const plugins = own.map((key) => (key === 'default' ? 'draft' : key));
  const fields = [
    `plugins: [${plugins.join(', ')}]`,
    ...Object.entries(setup).map(([key, value]) => `${key}: ${literal(value)}`),
  ];
  const body = [
    `const { ${letters.join(', ')} } = scenario({`,
    ...fields.map((field) => `  ${field},`),
    '});',
    ...steps,
    ...results,
  ];
  const imports =
    importOf(tests, ['expect', 'scenario', 'test'], 'peachgarden/testing') +
    importOf(
      tests,
      own.map((key) => (key === 'default' ? 'default as draft' : key)),
      `./${name}.js`,
    );
  return `${(imports + tests).trimEnd()}\n\ntest(${literal(title)}, () => {\n${body.map((line) => `  ${line}\n`).join('')}});\n`;
}
