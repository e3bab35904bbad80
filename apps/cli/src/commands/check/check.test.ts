import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseRecord } from '@peachgarden/engine';
import { builtinPacks, createRegistry } from '@peachgarden/packs';
import { describe, expect, it } from 'vitest';
import { HIT, folderWith, trick } from '../../testing/author.js';
import { runCli, runJson, scratchFolder } from '../../testing/run-cli.js';

interface Report {
  readonly ok: boolean;
  readonly findings: { kind: string; plugin: string; message: string; file?: string; line?: number; record?: string }[];
  readonly plugins?: string[];
  readonly tests?: number;
}

const LONG = 20 * 60_000;

const bot = (choose: string, above = ''): string => `import { defineOpponent } from 'peachgarden';
${above}
export default defineOpponent({
  id: 'broken', text: { en: { name: 'Broken' } },
  create: () => ({ choose: ${choose} }),
});`;

const general = (abilities: string): string => `import { definePlayer } from 'peachgarden/cards';
export default definePlayer({ id: 'broken', hp: 4, text: { en: { name: 'Broken' } }, skills: [
  { id: 'knack', text: { en: { name: 'Knack' } }, ${abilities} },
] });`;

const game = (fields: string): string => `import { defineSimpleGame } from 'peachgarden';
export default defineSimpleGame({ id: 'broken', text: { en: { name: 'Broken' } }, seats: ['A', 'B'],
  start: () => ({ moves: 0 }), actions: () => ['a', 'b'], apply: (state) => void state.moves++, show: () => ['.'],
  winners: ({ moves }) => (moves > 4 ? [0] : undefined), ${fields} });`;

const card = (effect: string, above?: string): string => trick('broken', effect, above);

const POINT_DUEL = `const [mine] = yield* table.askCards(user, { forced: true });
    if (!mine) return;
    /* early */
    const [theirs] = yield* table.askCards(target, { forced: true });
    if (!theirs) return;
    yield* table.show(mine);
    yield* table.show(theirs);
    if (table.face(mine).rank > table.face(theirs).rank) ${HIT}`;

async function check(files: Record<string, string>): Promise<Report & { cwd: string }> {
  const cwd = folderWith(files);
  const plugins = Object.keys(files).filter((name) => !name.includes('.test.'));
  const { code, stdout, stderr } = await runCli(['check', ...plugins, '--json', '--timeout', '2'], { cwd });
  expect(code, stderr + stdout).toBe(1);
  return { ...(JSON.parse(stdout) as Report), cwd };
}

type Fault = [what: string, kind: string, line: number, words: string, source: string];

/** The plugins of a group are checked in one call, which must lay each fault at its own door. */
const FAULTS: Record<string, Fault[]> = {
  'faults in cards’ effects': [
    ['an exception', 'exception', 7, 'reading', card('target.nothing.here;')],
    ['a loop of operations', 'endless', 7, 'endless loop', card('for (;;) yield* table.recover(user);')],
    ['a lost card', 'audit', 4, 'lost', card('target.handZone.cards.pop();')],
    ['a doubled card', 'audit', 4, 'doubled', card('user.handZone.cards.push(...target.hand.slice(0, 1));')],
    ['the clock', 'clock', 7, 'Date', card(`if (new Date().getFullYear() > 0) ${HIT}`)],
    ['Math.random', 'random', 7, 'Math.random', card(`if (Math.random() < 2) ${HIT}`)],
    ['a misspelt request', 'exception', 7, '"amount"', card('yield* table.damage({ to: target, amout: 2 });')],
    [
      'a yield* that is forgotten where the source does not show it',
      'exception',
      2,
      'without yield*',
      card('hit(table, target);', 'const hit = (t, to) => t.damage({ to });'),
    ],
  ],
  'state outside the table': [
    ['a count kept in the module', 'state', 2, 'outside', card(`if (++uses % 3 === 0) ${HIT}`, 'let uses = 0;')],
    [
      'a flag that is set only once',
      'state',
      2,
      'outside',
      card(`if (!done) ${HIT} done = true;`, 'let done = false;'),
    ],
  ],
  'leaks, and what is never used': [
    [
      'a question that gives a hand away',
      'leak',
      7,
      'Ask in every case',
      card(`if (target.hand.some((held) => table.face(held).is('flash'))) yield* table.confirm(target);`),
    ],
    [
      'a rank that is read before the rival has picked',
      'leak',
      9,
      'read its face after the last question',
      card(
        POINT_DUEL.replace('/* early */', 'const rank = table.face(mine).rank;').replace(
          /table.face\(mine\).rank >/,
          'rank >',
        ),
      ),
    ],
    [
      'a range that gives a hand away',
      'leak',
      4,
      'Go by public facts',
      general(`modify: {
        range: (range, { table, owner }) => range + owner.hand.filter((held) => table.face(held).color === 'red').length }`),
    ],
    [
      'a question that gives a role away',
      'leak',
      7,
      'Ask in every case',
      card(`if (target.role === 'rebel') yield* table.confirm(target);`),
    ],
    ['a card that is never used', 'unused', 4, 'never used', card(HIT).replace('targets: {}', 'usable: () => false')],
    [
      'a skill that is never used',
      'unused',
      3,
      'knack',
      general('on: { endPhase: { when: () => false, effect() {} } }'),
    ],
    ['a modifier that changes nothing', 'unused', 3, 'knack', general('modify: { handLimit: (limit) => limit }')],
  ],
  'faults in opponents and games': [
    ['an illegal pick', 'illegal-pick', 4, '"resign" is not legal', bot(`() => 'resign'`)],
    [
      'an opponent that remembers across matches',
      'state',
      2,
      'two ways',
      bot('({ actions }) => actions[Math.floor(picks++ / 3) % actions.length]', 'let picks = 1;'),
    ],
    ['a game that never ends', 'endless', 2, 'did not end', game('winners: () => undefined')],
    ['a game with nothing to pick', 'contract', 2, 'no legal pick', game('actions: () => []')],
    [
      'a class instance in a state',
      'contract',
      2,
      'state.heap is an instance of the class Heap',
      game('start: () => ({ moves: 0, heap: new (class Heap { take() {} })() })'),
    ],
    ['a message with no text', 'text', 2, 'broken.line', game(`show: () => [{ key: 'broken.line' }]`)],
  ],
  // Each of these ends the whole check.
  'a loop that never yields': [
    ['a loop that never yields', 'endless', 7, 'endless loop', card('for (;;) if (target.hp > 99) break;')],
  ],
  'an opponent that never answers': [
    ['an opponent that never answers', 'endless', 4, 'stopped', bot('() => new Promise(() => {})')],
  ],
};

describe('check finds', { timeout: LONG }, () => {
  it.each(Object.entries(FAULTS))('%s', async (_, faults) => {
    const named = (text: string, index: number): string => text.replace(/broken|knack/g, `$&-${index}`);
    const files = faults.map(([, , , , source], index) => [`broken-${index}.ts`, named(source, index)] as const);
    const { ok, findings, cwd } = await check(Object.fromEntries(files));
    expect([ok, findings.length]).toEqual([false, faults.length]);
    for (const [index, [what, kind, line, words]] of faults.entries()) {
      const [plugin, file] = [`broken-${index}`, `broken-${index}.ts`];
      const found = findings.find((finding) => finding.plugin === plugin);
      expect(found, what).toMatchObject({ kind, file, line });
      expect(found?.message, what).toContain(named(words, index));
      const { packs } = parseRecord(readFileSync(join(cwd, found?.record ?? '')));
      expect(packs, what).toContainEqual({ id: file, version: '0.0.0' });
    }
  });

  it('a mistake at load, and a loop there', async () => {
    const misspelt = await check({ 'broken.ts': card(HIT).replace('targets', 'tragets') });
    expect(misspelt.findings).toMatchObject([{ kind: 'load', plugin: 'broken', line: 4 }]);
    const looping = await check({ 'broken.ts': card(HIT, 'for (;;) if (globalThis.never) break;') });
    expect(looping.findings).toMatchObject([{ kind: 'endless', file: 'broken.ts', line: 2 }]);
  });

  it('a test that fails, and counts those that pass', async () => {
    const tests = `import { expect, test } from 'peachgarden/testing';
test('right', () => expect(1).toBe(1));
test('wrong', async () => expect([1]).toEqual([2]));`;
    const report = await check({ 'broken.ts': game(''), 'broken.test.ts': tests });
    expect(report).toMatchObject({ tests: 1, findings: [{ kind: 'test', file: 'broken.test.ts', line: 3 }] });
    expect(report.findings[0]?.message).toBe('The test "wrong" failed: Expected [1] to equal [2].');
  });
});

describe('check', { timeout: LONG }, () => {
  it('saves a record that reproduces an exception, and says how to see it', async () => {
    const cwd = folderWith({ 'broken.ts': card(`throw new Error('boom');`) });
    const { code, stdout } = await runCli('check broken.ts', { cwd });
    expect([code, stdout]).toEqual([1, expect.stringMatching(/exception +broken +broken\.ts:7\n.*boom/)]);
    const replayed = await runJson(/peachgarden (replay .*)/.exec(stdout)?.[1] ?? '', { cwd });
    expect(replayed).toMatchObject({ verified: true, outcome: { aborted: { plugin: 'broken', reason: 'boom' } } });
  });

  it('saves a record that reproduces an endless loop, which replay survives', async () => {
    const { findings, cwd } = await check({ 'broken.ts': card('for (;;);') });
    const { code, stdout, stderr } = await runCli(`replay ${findings[0]?.record} --plugin broken.ts`, {
      cwd,
    });
    expect([code, stderr]).toEqual([1, expect.stringContaining('endless loop')]);
    expect(stdout).toContain('draws');
  });

  it('refuses a file that is not there as a wrong call', async () => {
    expect(await runCli('check nowhere.ts', { cwd: scratchFolder() })).toMatchObject({ code: 2, stdout: '' });
  });

  it('passes cards and skills that hold a hidden card while somebody is asked', async () => {
    const cwd = folderWith({
      'point-duel.ts': trick('point-duel', POINT_DUEL),
      'blind.ts': trick(
        'blind',
        'const held = yield* table.randomCard(target); yield* table.confirm(user); yield* table.show(held);',
      ),
      'whole.ts': trick('whole', 'const { hand } = target; yield* table.confirm(user); yield* table.show(hand);'),
      'skill.ts': general(`action: { once: true, cards: { count: 1 }, targets: {}, *effect({ table, cards, targets }) {
        const theirs = yield* table.askCards(targets[0], { forced: true });
        yield* table.discard([...cards, ...theirs]);
      } }`),
    });
    const { stdout } = await runCli('check point-duel.ts blind.ts whole.ts skill.ts --json', { cwd });
    expect(JSON.parse(stdout)).toMatchObject({ findings: [], plugins: ['blind', 'point-duel', 'whole', 'broken'] });
  });

  it('passes the examples', async () => {
    const examples = fileURLToPath(new URL('../../../../../examples', import.meta.url));
    const cwd = scratchFolder();
    const { findings, plugins, tests } = await runJson<Report>(['check', examples], { cwd });
    expect([findings, plugins?.length, tests, existsSync(join(cwd, 'check-records'))]).toEqual([[], 14, 16, false]);
  });

  it('passes every built-in pack', async () => {
    const { cards, players, opponents, games } = createRegistry(...builtinPacks);
    const { code, stdout } = await runCli('check --json', { cwd: scratchFolder() });
    const { findings, plugins } = JSON.parse(stdout) as Report;
    expect([findings, code]).toEqual([[], 0]);
    expect(plugins).toEqual([...cards, ...players, ...opponents, ...games].map(({ id }) => id));
  });
});
