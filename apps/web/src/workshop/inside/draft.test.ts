import { readFileSync, readdirSync } from 'node:fs';
import { newPlugin } from '@peachgarden/authoring/templates';
import { scenario } from '@peachgarden/cards/testing';
import { Random, createMatch } from '@peachgarden/engine';
import { createRegistry } from '@peachgarden/packs';
import { describe, expect, it } from 'vitest';
import { layoutSetup } from '../../layout-setup.js';
import { withPositions } from '../../worker/position.js';
import { withPicture } from '../card/picture.js';
import { fromFile, programOf } from '../drafts/draft-file.js';
import { Draft } from './draft.js';
import { withKeptTest } from './kept-test.js';

const ROOT = new URL('../../../../../', import.meta.url);
const stored = fromFile(readFileSync(new URL('../drafts/stored/draft-1.txt', import.meta.url), 'utf8'));
const veteran = { ...programOf(stored), tests: '' };

describe('a draft', () => {
  it('can start from any built-in card or general, which is one file and takes a picture', () => {
    const paths = readdirSync(new URL('packages/cards/src', ROOT), { recursive: true, encoding: 'utf8' })
      .filter((path) => /(?<!\.test)\.ts$/.test(path) && !path.startsWith('testing'))
      .map((path) => `packages/cards/src/${path}`);
    const sources = Object.fromEntries(paths.map((path) => [path, readFileSync(new URL(path, ROOT), 'utf8')]));
    const registry = createRegistry();
    for (const type of ['card', 'player'] as const) {
      for (const { id: from } of registry[`${type}s`]) {
        const { files } = newPlugin({ registry, sources, scenario, version: '' }, { type, name: 'mine', from });
        expect(Object.keys(files), from).toEqual(['mine.ts', 'mine.test.ts']);
        const draft = { name: 'mine', code: files['mine.ts'] ?? '', tests: '', pictures: {} };
        expect(withPicture(draft, 'mine', undefined, 'data:')?.code, from).toMatch(
          /id: 'mine',\s+picture: '\.\/mine\.jpg',/,
        );
      }
    }
  });

  it('keeps any round from a position as a test that passes, and fails once the draft plays otherwise', async () => {
    const draft = new Draft(veteran);
    const registry = withPositions((await draft.load()).registry);
    const exports = (await draft.loader.import('/veteran.ts')) as Record<string, unknown>;
    const layout = {
      players: 3,
      A: { general: 'zhuge-liang', hand: 'kill duel dismantle arrow-barrage' },
      B: { general: 'veteran', hand: 'flash nullification' },
      C: { general: 'sima-yi', hand: 'kill peach' },
    };
    let { tests } = veteran;
    for (let seed = 1; seed <= 12; seed++) {
      const match = createMatch(registry, { game: 'position', options: layoutSetup(layout).options, seed });
      const random = new Random(seed);
      for (let pick = 0; pick < 5 * seed && !match.outcome; pick++) match.apply(random.pick(match.actions()));
      tests = withKeptTest({ ...veteran, tests }, exports, `it's round ${seed}`, match.record());
    }
    expect(tests.match(/^import .*/gm)).toHaveLength(2);
    const failures = async (code: string): Promise<number> => {
      const check =
        'const failed = []; const test = (_, run) => { try { run(); } catch (error) { failed.push(error); } };';
      const own = `${check}\n${tests.replace(', test }', ' }')}\nexport { failed };`;
      const { loader } = new Draft({ ...veteran, code, tests: own });
      return ((await loader.import('/veteran.test.ts')) as { failed: unknown[] }).failed.length;
    };
    expect(await failures(veteran.code)).toBe(0);
    expect(await failures(veteran.code.replace('hp: 3', 'hp: 5'))).toBeGreaterThan(6);
  });
});
