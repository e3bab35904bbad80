import { createRegistry } from '@peachgarden/packs';
import { describe, expect, it } from 'vitest';
import { runCli, runJson } from '../../testing/run-cli.js';

describe('list', () => {
  it('gives every registered plugin by id', async () => {
    const registry = createRegistry();
    const lists = await runJson<Record<string, { id: string }[]>>('list');
    for (const kind of ['games', 'cards', 'players', 'opponents'] as const) {
      expect(lists[kind]?.map(({ id }) => id)).toEqual(registry[kind].map(({ id }) => id));
    }
  });

  it('takes generals for players', async () => {
    expect(Object.keys(await runJson('list generals'))).toEqual(['players']);
  });

  it('shows one kind, in the language of the system unless told otherwise', async () => {
    const env = { LC_ALL: '', LC_MESSAGES: '', LANG: 'zh_CN.UTF-8' };
    expect((await runCli('list CARDS', { env })).stdout).toMatch(/^kill +杀/m);
    const { stdout } = await runCli('list --lang en', { env });
    for (const line of [/^ +kill +Kill/m, /sets=all\|standard\|/, /4 HP, Wei, sets=fire/]) expect(stdout).toMatch(line);
  });
});
