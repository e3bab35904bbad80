import { expect, it, vi } from 'vitest';
import { check } from '../sandbox/protocol.js';
import type { Answer } from '../sandbox/protocol.js';
import { Draft } from './draft.js';
import { trialCommands } from './trial.js';

/** A general whose games end as they start. The effect is on line 3. */
const general = (effect: string): string => `import { definePlayer, defineSkill } from 'peachgarden/cards';
const doom = defineSkill({ id: 'doom', text: { en: { name: 'Doom' } }, on: { gameStart: { compulsory: true,
  *effect({ table, owner }) { ${effect} } } } });
export const reaper = definePlayer({ id: 'reaper', hp: 3, text: { en: { name: 'Reaper' } }, skills: [doom] });`;

/** Runs a trial with one helper, and carries its orders as the page does. */
async function trial(code: string, earlier?: string): Promise<Answer<'balance'> & { found: unknown[] }> {
  const draft = new Draft({ name: 'reaper', code, tests: '', earlier });
  const commands = trialCommands(() => draft);
  const carry = async (id: number, order: string): Promise<void> => commands.deliver(id, await commands.serve(order));
  const found: unknown[] = [];
  vi.stubGlobal('postMessage', (json: string) => {
    const { m, a } = check(json, new Map()) as { m: string; a: [unknown, number, string] };
    if (m === 'found') found.push(a[0]);
    if (m === 'order') void carry(a[1], a[2]);
  });
  return { ...(await commands.balance({ seats: 2, margin: 0.08 }, 1)), found };
}

it('holds a draft against its earlier version', async () => {
  const [loser, winner] = ['owner', 'table.others(owner)[0]'].map((who) => general(`yield* table.loseHp(${who}, 9);`));
  const { verdicts, found } = await trial(loser as string, winner);
  expect([found, verdicts[0]?.placing]).toEqual([[], 'below']);
  expect(JSON.stringify(verdicts[0]?.detail)).toMatch(/weaker than the earlier version: −100\.0.*弱于旧版本/);
});

it('tells a fault in the games of a trial with its line, and shows no figure for no games', async () => {
  const { found, standings, verdicts } = await trial(general("throw new Error('Cursed');"));
  const params = { plugin: 'reaper', reason: expect.stringContaining('Cursed') as string, count: 200 };
  expect(found).toEqual([{ message: { key: 'web.workshop.fault', params }, where: 'reaper.ts:3' }]);
  expect([standings, verdicts[0]?.placing]).toEqual([[], 'unclear']);
});
