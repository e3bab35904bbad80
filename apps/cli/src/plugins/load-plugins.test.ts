import { describe, expect, it } from 'vitest';
import { HIT, folderWith, trick } from '../testing/author.js';
import { runCli, runJson } from '../testing/run-cli.js';

const ids = async (args: string, cwd: string): Promise<string[]> => {
  const { cards } = await runJson<{ cards: { id: string }[] }>(`list cards ${args}`, { cwd });
  return cards.map(({ id }) => id).filter((id) => id.startsWith('my-'));
};

describe('--plugin', () => {
  it('takes files, folders and installed packages, in a folder that has another copy of the package', async () => {
    const cwd = folderWith({
      'node_modules/peachgarden/package.json': '{ "name": "peachgarden", "exports": { "./cards": "./cards.js" } }',
      'node_modules/peachgarden/cards.js': 'throw new Error("the other copy");',
      'node_modules/@me/pack/package.json':
        '{ "name": "@me/pack", "type": "module", "exports": { "import": "./main.js" } }',
      'node_modules/@me/pack/main.js': trick('my-package', HIT),
      'a.ts': `\uFEFF${trick('my-ts', HIT).replaceAll('\n', '\r\n')}`,
      'b.js': trick('my-js', HIT),
      'c.mjs': trick('my-mjs', HIT),
      'loose/d.ts': trick('my-loose', HIT),
      'loose/d.test.ts': 'throw new Error("a test is no plugin");',
      'indexed/index.ts': `export * from './deep/e.js';`,
      'indexed/deep/e.ts': trick('my-indexed', HIT),
      'indexed/draft.ts': trick('my-draft', HIT),
    });
    const specs = ['a.ts', './a.ts', 'b.js', 'c.mjs', 'loose', 'indexed', '@me/pack'];
    expect(await ids(specs.map((spec) => `--plugin ${spec}`).join(' '), cwd)).toEqual(
      ['indexed', 'js', 'loose', 'mjs', 'package', 'ts'].map((name) => `my-${name}`),
    );
  });

  it('loads a class with @inject, and reaches worker threads and both card games', async () => {
    const cwd = folderWith({
      'smash.ts': `import { inject, injectable } from 'peachgarden';
        import { Aim } from 'peachgarden/cards';
        @injectable() class Strength { amount = 2; }
        @injectable() export class Smash {
          id = 'smash'; kind = 'basic'; targets = {}; text = { 'zh-CN': { name: '猛击' } };
          constructor(@inject(Strength) private strength: Strength) {}
          *effect({ table, target }: Aim) { yield* table.loseHp(target, this.strength.amount); }
        }`,
    });
    type Result = { aborted: number; cardsUsed: Record<string, number> };
    const run = (args: string): Promise<Result> => runJson(`run ${args} --seed 1 --plugin smash.ts`, { cwd });
    const [one, two] = [await run('duel --games 3000 --workers 1'), await run('duel --games 3000 --workers 2')];
    expect([two.aborted, two.cardsUsed]).toEqual([0, one.cardsUsed]);
    expect(two.cardsUsed.smash).toBeGreaterThan(1000);
    expect((await run('identity --games 5')).cardsUsed.smash).toBeGreaterThan(0);
    expect((await runCli('list cards --plugin smash.ts', { cwd })).stdout).toMatch(/smash +猛击/);
  });

  const HELPER = 'function* hit(table, to) { yield* table.damage({ to }); return true; }';

  it.each([
    [trick('a', 'if ('), 'a.mjs:8: Syntax error'],
    [trick('a', HIT).replace('*effect', 'effect'), 'a.mjs:7: yield* works only in a generator'],
    [trick('a', HIT).replace('export ', ''), 'a.mjs:3: "card" is defined, but neither exported'],
    [trick('a', HIT).replace('text', 'txet'), 'a.mjs:5: card "a": There is no field "txet"'],
    [trick('a', HIT).replace('/cards', ''), 'a.mjs:1: "defineCard" comes from "peachgarden/cards"'],
    [trick('a', HIT, 'import "./gone.js";'), 'a.mjs:2: It imports "./gone.js"'],
    [trick('a', HIT, 'null.field;'), 'a.mjs:2: It failed while loading'],
    [trick('a', `yield* table.askToPlay(target, 'flsh');`), 'a.mjs:7: It refers to "flsh"'],
    [trick('a', 'table.draw(user);'), 'a.mjs:7: table.draw(...) does nothing without yield*'],
    [trick('a', 'yield table.draw(user);'), 'a.mjs:7: table.draw(...) does nothing'],
    [trick('a', 'hit(table, target);', HELPER), 'a.mjs:7: hit(...) does nothing without yield*'],
    [trick('a', 'const done = hit(table, target); if (!done) return;', HELPER), 'a.mjs:7: hit(...) does nothing'],
    [
      trick('a', '[target].forEach((seat) => blow(table, seat));', 'import { hit as blow } from "./hit.mjs";'),
      'blow(...)',
    ],
  ])('names mistake %# with its line', async (source, message) => {
    const cwd = folderWith({ 'a.mjs': source, 'hit.mjs': `export ${HELPER}` });
    const { code, stdout, stderr } = await runCli('run duel --plugin a.mjs', { cwd });
    expect([code, stdout, stderr.trimEnd().split('\n')]).toEqual([2, '', [expect.stringContaining(message)]]);
  });

  it('leaves alone a generator that is run later, returned or iterated', async () => {
    const effect = `const later = hit(table, target); yield* later; for (const step of hit(table, user)) yield step;
      [1].forEach((hit) => hit); yield* user.hp > 1 ? table.draw(user) : table.recover(user);`;
    expect(await ids('--plugin a.ts', folderWith({ 'a.ts': trick('my-card', effect, HELPER) }))).toEqual(['my-card']);
  });

  it('says when a loaded card is not in the deck that --deck gave, and a record carries that deck', async () => {
    const cwd = folderWith({ 'a.ts': trick('my-card', HIT), 'deck.csv': 'card;suit;rank;count\nKill;♠;K;30' });
    const { code, stderr } = await runCli('run duel --plugin a.ts --deck deck.csv --record match.json', { cwd });
    expect([code, stderr]).toEqual([0, expect.stringContaining('no copy of my-card')]);
    expect(await runJson('replay match.json', { cwd })).toMatchObject({ verified: true });
  });
});

describe('deck', () => {
  it('prints a deck that --deck reads back, with loaded cards in it', async () => {
    const cwd = folderWith({ 'a.ts': trick('my-card', HIT) });
    const { stdout } = await runCli('deck identity --set maneuvering=true --plugin a.ts', { cwd });
    expect(stdout).toMatch(/^card,suit,rank,count\n.*\nmy-card,spade,7,1\n/s);
    const again = await runJson('deck duel --plugin a.ts --deck deck.csv', {
      cwd: folderWith({ 'a.ts': trick('my-card', HIT), 'deck.csv': stdout }),
    });
    expect(again).toMatchObject({ size: 162 });
  });

  it.each([
    ['deck tic-tac-toe', 'not played with cards'],
    ['run duel --deck few.csv', 'The deck has 7 cards'],
    ['run duel --deck bad.csv --lang zh-CN', 'bad.csv：第 2 行'],
  ])('refuses %s', async (args, message) => {
    const cwd = folderWith({ 'few.csv': 'kill,spade,7,7', 'bad.csv': 'card,suit,rank\nkill,spade,0' });
    const { code, stderr } = await runCli(args, { cwd });
    expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
  });
});
