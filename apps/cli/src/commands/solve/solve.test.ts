import { describe, expect, it } from 'vitest';
import { runCli, runJson } from '../../testing/run-cli.js';

describe('solve', () => {
  it('finds that only a corner holds against the centre', async () => {
    const { value, best } = await runJson<{ value: string; best: string[] }>('solve tic-tac-toe --moves B2');
    expect([value, best.sort()]).toEqual(['draw', ['a1', 'a3', 'c1', 'c3']]);
  });

  it('gives the value for the side to move', async () => {
    expect(await runJson('solve tic-tac-toe --moves b2,a2')).toMatchObject({ value: 'win', toMove: 0 });
    expect(await runJson('solve tic-tac-toe --moves b2,a2,a1')).toMatchObject({ value: 'loss', toMove: 1 });
  });

  it('says so when it runs out of budget', async () => {
    const { code, stdout, stderr } = await runCli('solve connect-four --nodes 500 --json');
    expect(JSON.parse(stdout)).toMatchObject({ value: null, solved: false, best: [] });
    expect(stderr).toContain('Out of budget');
    expect(code).toBe(1);
  });

  it.each([
    ['tic-tac-toe --moves b2,b2', 'Move 2: "b2" is not legal here.'],
    ['tic-tac-toe --moves a1,b1,a2,b2,a3', 'The game is over'],
    ['duel', 'cannot be solved'],
  ])('refuses %s', async (call, cause) => {
    const { code, stderr } = await runCli(`solve ${call}`);
    expect(stderr).toContain(cause);
    expect(code).toBe(2);
  });
});
