import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  existsSync,
  lstatSync,
  readFileSync,
  readdirSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { HIT, folderWith, trick } from '../testing/author.js';
import { BIN, runCli, runJson, scratchFolder, startCli } from '../testing/run-cli.js';
import { readText } from './files.js';
import { planOutput, planReplacement, writeOutput, writeUnnamed } from './outputs.js';

const CSV = { option: '--csv' };
const PLAYED = '{"format": "peachgarden-record", "version": 9, "seats": [{"opponent": "human"}';

const contents = (folder: string): Record<string, string> =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));

describe('an output', () => {
  it('is replaced whole, through a link, with its permissions and no draft left behind', () => {
    const folder = folderWith({ file: 'old' });
    const [file, link] = [join(folder, 'file'), join(folder, 'link')];
    chmodSync(file, 0o660);
    symlinkSync(file, link);
    const before = statSync(file).ino;
    planReplacement(link, CSV);
    writeOutput(link, 'new');
    expect(statSync(file).ino).not.toBe(before);
    expect(statSync(file).mode & 0o777).toBe(0o660);
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
    expect(contents(folder)).toEqual({ file: 'new', link: 'new' });
  });

  it('needs a name, and a plan', () => {
    expect(() => planOutput('', CSV)).toThrow('cli.error.write');
    expect(() => writeOutput(join(scratchFolder(), 'file'), '')).toThrow('cli.error.write');
  });

  it('is no input and no other output, however it is spelled and whichever comes first', () => {
    const folder = folderWith({ 'sub/deep/.keep': '' });
    symlinkSync('.', join(folder, 'here'));
    symlinkSync('sub/deep', join(folder, 'jump'));
    const detour = fc.array(fc.constantFrom('./', 'sub/../', 'here/', 'jump/../../'), { maxLength: 3 });
    let count = 0;
    const property = fc.property(detour, detour, fc.boolean(), (one, other, linked) => {
      const spellings = (exists: boolean): [string, string] => {
        const name = `file-${count++}`;
        if (exists) writeFileSync(join(folder, name), '');
        symlinkSync(name, join(folder, `${name}-link`));
        return [`${folder}/${one.join('')}${name}`, `${folder}/${other.join('')}${name}${linked ? '-link' : ''}`];
      };
      const [input, later, unborn] = [spellings(true), spellings(true), spellings(false)];
      readText(input[0]);
      expect(() => planOutput(input[1], CSV)).toThrow('cli.error.input');
      planOutput(later[0], CSV);
      expect(() => readText(later[1])).toThrow('cli.error.input');
      planOutput(unborn[0], CSV);
      expect(() => planOutput(unborn[1], { option: '--report' })).toThrow('cli.error.twice');
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it.each(['utf8', 'utf16le'] as const)('spares a played game in %s, even a damaged one that came late', (encoding) => {
    const file = join(scratchFolder(), 'file');
    planReplacement(file, CSV);
    writeFileSync(file, `\ufeff${PLAYED}`, encoding);
    expect(() => writeOutput(file, '')).toThrow('cli.error.played');
    expect(() => planReplacement(file, CSV)).toThrow('cli.error.played');
  });

  it('that nobody named takes a free name, or the one that holds the same', () => {
    const folder = folderWith({ 'a.json': 'mine' });
    planOutput(join(folder, 'a.1.json'), CSV);
    for (const text of ['one', 'two', 'one']) writeUnnamed(join(folder, 'a.json'), text);
    expect(contents(folder)).toEqual({ 'a.json': 'mine', 'a.2.json': 'one', 'a.3.json': 'two' });
  });
});

describe('a command', () => {
  const files = {
    'b.ts': trick('b', HIT, "import './lib.ts'; import './data.json'; import './old.cjs';").replace(
      'kind:',
      "picture: 'b.svg', kind:",
    ),
    'lib.ts': 'export {};',
    'data.json': '{}',
    'old.cjs': "require('./required.json'); require('fs').readFileSync('table.txt');",
    'required.json': '{}',
    'table.txt': 'mine',
    'b.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
    'my.csv': 'card,suit,rank,count\nkill,spade,7,40\n',
    'w.json': readFileSync(new URL('../../../../packages/packs/stored/weights-1/duel.json', import.meta.url), 'utf8'),
    'bot.py': '# mine',
    'played.json': PLAYED,
    'd.1.json': 'unrelated',
  };

  it.each([
    ['balance duel --deck my.csv --csv ./my.csv', 'which this command reads'],
    ['run duel --plugin b.ts --record b.ts', 'which this command reads'],
    ['train duel --plugin b.ts --out lib.ts', 'which this command reads'],
    ['play duel --plugin b.ts --record data.json', 'which this command reads'],
    ['run duel --plugin b.ts --record required.json', 'which this command reads'],
    ['run duel --plugin b.ts --record table.txt', 'which this command reads'],
    ['balance duel --plugin b.ts --report b.svg', 'which this command reads'],
    ['tournament duel --opponents eager,strategist:weights=w.json --csv w.json', 'which this command reads'],
    ['run duel --bot mine=bot.py --record bot.py', 'which this command reads'],
    ['balance duel --resume X --csv X', 'would both write X'],
    ['balance duel --csv X --report X', 'would both write X'],
    ['run duel --record played.json', 'a person played'],
    ['run duel --games 2 --record d.json', 'would replace d.1.json'],
  ])('refuses "%s" before any work', async (call, cause) => {
    const cwd = folderWith(files);
    const { code, stdout, stderr } = await runCli(call, { cwd });
    expect([code, stdout, stderr]).toEqual([2, '', expect.stringContaining(cause)]);
    expect(contents(cwd)).toEqual(files);
  });

  it('replaces the records of an earlier batch of the same name, and no other record', async () => {
    const cwd = scratchFolder();
    await runJson('run duel --games 3 --seed 1 --record d.json', { cwd });
    await runJson('run duel --games 3 --seed 2 --record d.json', { cwd });
    await runJson('run duel --seed 3 --record d.2.json', { cwd });
    expect((await runCli('run duel --games 3 --seed 2 --record d.json', { cwd })).stderr).toContain('replace d.2.json');
  });

  it('gives a new game a free name, and keeps the one that was played', async () => {
    const cwd = scratchFolder();
    await runCli('play tic-tac-toe --opponents human --record evening.json', { cwd, input: 'a1 b1 a2 b2 a3\n' });
    const played = contents(cwd);
    const { code, stderr } = await runCli('play duel --record evening.json', { cwd, input: 'quit\n' });
    expect([code, stderr]).toEqual([0, 'Saved evening.1.json.\n']);
    expect(contents(cwd)).toMatchObject(played);
  });

  it.each([
    ['balance duel --games 4 --opponents eager --csv out', '', 0, 'kind,id'],
    ['train duel --games 2 --out out', '', 0, '"terms"'],
    ['play tic-tac-toe --opponents human --record out', 'a1\nb1\na2\nb2\na3\n', 0, '"outcome"'],
    ['run duel --plugin bad.ts --give bad --seed 1 --record out', '', 1, '"aborted"'],
  ])('"%s" has its file and its exit code though nobody reads', async (call, input, code, text) => {
    const cwd = folderWith({ 'bad.ts': trick('bad', "throw new Error('No.');") });
    const { child, ended } = startCli(call, { cwd });
    child.stdout.destroy();
    child.stdin.end(input);
    expect((await ended).code).toBe(code);
    expect(contents(cwd).out).toContain(text);
  });
});

describe.runIf(existsSync('/dev/full'))('in a shell', () => {
  const shell = (script: string, cwd = scratchFolder()) => {
    const env = { ...process.env, LC_ALL: 'C', NO_COLOR: '1', NODE: process.execPath, BIN };
    const { status, stderr } = spawnSync('sh', ['-c', `pg() { "$NODE" "$BIN" "$@"; }; ${script}`], {
      cwd,
      env,
      encoding: 'utf8',
    });
    return { status, stderr, files: contents(cwd) };
  };

  it('output that is cut short is a failure', () => {
    expect(shell('ulimit -f 4; pg list --json > list.json')).toMatchObject({
      status: 1,
      stderr: 'peachgarden: Cannot write stdout: the file is larger than the system allows.\n',
    });
  });

  it('outputs that fail do not stop the others', () => {
    const { status, stderr, files } = shell(
      'pg balance duel --games 4 --opponents eager --csv /dev/full --report r.html > /dev/full',
    );
    expect(stderr.match(/the disk is full/g)).toHaveLength(2);
    expect([status, Object.keys(files)]).toEqual([1, ['r.html']]);
  });

  it('a redirected stream counts as an input or an output, and can be named as one', () => {
    const { stderr, files } = shell(
      'echo b2 > moves; pg play tic-tac-toe --record moves < moves; pg run duel --record log > log; pg run duel --record /dev/stdout > both',
    );
    expect(stderr).toMatch(/replace moves, which[^]*stdout and --record would both write log/);
    expect(files).toEqual({
      moves: 'b2\n',
      log: '',
      both: expect.stringMatching(/^.*, seed \d+\n[^]*peachgarden-record/) as string,
    });
  });

  it('play stops reading an endless input once nobody reads', () => {
    expect(shell('yes help | pg play duel | head -1').status).toBe(0);
  });
});
