import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderWith } from '../testing/author.js';
import { codeOf } from './code.js';

const FILES = {
  'lib/near.ts': "export * from './far.js';",
  'lib/far.ts': '',
  'lib/old.cjs': '',
  'data/costs.json': '{}',
  'costs.csv': '',
  'trace.txt': '',
  'package.json': '{}',
  'node_modules/dice/package.json': '{"dependencies":{"pips":"1"}}',
  'node_modules/dice/index.js': '',
  'node_modules/pips/package.json': '{}',
  'node_modules/pips/lib/count.js': '',
  'bots/bot.py': 'import search',
  'bots/search.py': 'from tables.openings import BEST',
  'bots/tables/openings.py': '',
  'bots/other.py': '',
};

/** Whether the digests differ once a file has been edited. */
function notices(files: Record<string, string>, flags: (folder: string) => object, edited: string): boolean {
  const folder = folderWith({ ...FILES, ...files });
  const before = codeOf(flags(folder))();
  writeFileSync(join(folder, edited), '// edited');
  return codeOf(flags(folder))().join() !== before.join();
}

const plugin = (folder: string): object => ({ plugin: [join(folder, 'card.ts')] });

describe('the digests of the code', () => {
  it.each([
    ['const DAMAGE = 1;', 'card.ts', true],
    ["import './lib/near.js';", 'lib/far.ts', true],
    ["require('./lib/old');", 'lib/old.cjs', true],
    ["import costs from './data/costs.json';", 'data/costs.json', true],
    ["readFileSync(new URL('costs.csv', import.meta.url));", 'costs.csv', true],
    ['await import(`./lib/${name}.js`);', 'lib/far.ts', true],
    ['await import(`./data/${name}.json`);', 'data/costs.json', true],
    ["import '#far';", 'lib/far.ts', true],
    ["import 'dice';", 'node_modules/pips/lib/count.js', true],
    ["import './lib/far.js';", 'lib/near.ts', false],
    ["fs.appendFileSync('trace.txt', 'played');", 'trace.txt', false],
  ])('of a plugin that says %s follow %s: %s', (source, edited, expected) => {
    expect(notices({ 'card.ts': source }, plugin, edited)).toBe(expected);
  });

  it.each([
    ['python3 "HERE/bots/bot.py"', 'bots/bot.py', true],
    ['cd HERE/bots && python3 bot.py', 'bots/tables/openings.py', true],
    ['mine --costs=HERE/costs.csv', 'costs.csv', true],
    ['python3 HERE/bots/bot.py', 'bots/other.py', false],
    ['mine 2>> HERE/trace.txt', 'trace.txt', false],
  ])('of the bot %s follow %s: %s', (command, edited, expected) => {
    expect(notices({}, (folder) => ({ bot: [`mine=${command.replace('HERE', folder)}`] }), edited)).toBe(expected);
  });

  it('are the same in another folder and with other line ends, and not with other arguments', () => {
    const of = (source: string, depth: number): string[] => {
      const folder = folderWith({ ...FILES, 'card.ts': source });
      return codeOf({ ...plugin(folder), bot: [`mine=python3 "${folder}/bots/bot.py" ${depth}`] })();
    };
    expect(of('\ufeff1;\r\n', 2)).toEqual(of('1;\n', 2));
    expect(of('1;\n', 3)).not.toEqual(of('1;\n', 2));
  });

  it('match neither the old nor the new source of a plugin that was edited after it was loaded', () => {
    const folder = folderWith({ 'card.ts': '1;' });
    const running = codeOf(plugin(folder));
    const before = running();
    writeFileSync(join(folder, 'card.ts'), '2;');
    expect([before, codeOf(plugin(folder))()]).not.toContainEqual(running());
  });
});
