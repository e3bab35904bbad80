import { defineCard, oneOtherPlayer } from '@peachgarden/cards';
import { definePack } from '@peachgarden/engine';
import type { MatchRecord, Registry, TableView } from '@peachgarden/engine';
import { createRegistry } from '@peachgarden/packs';
import { describe, expect, it } from 'vitest';
import { editions } from './edition.js';
import { openTab } from './table.fixture.js';
import type { Tab } from './table.fixture.js';

interface Ambush {
  readonly damage: number | 'throws';
  readonly copies?: boolean;
}

/** A registry with the author's file as it stands. */
function written(file: Ambush): Registry {
  const card = defineCard({
    id: 'ambush',
    kind: 'trick',
    text: { en: { name: 'Ambush', rule: 'It strikes.' } },
    targets: oneOtherPlayer,
    ...(file.copies && { copies: ['♠A'] as const }),
    *effect({ table, user, target }) {
      if (file.damage === 'throws') throw new Error('Out of ink.');
      if (file.damage) yield* table.damage({ from: user, to: target, amount: file.damage });
    },
  });
  const registry = createRegistry(definePack({ id: 'ambush', version: '0', cards: [card] }));
  editions.set(registry, { 'ambush.js': JSON.stringify(file) });
  return registry;
}

async function use({ seat, asked }: Tab, id: string): Promise<void> {
  const { ask } = await asked();
  await seat.pick(ask?.id ?? 0, ask?.actions.find((action) => action.startsWith(id)) ?? '');
  if (seat.present?.ask?.drafted) await seat.pick(seat.present.ask.id, 'seat:1');
  await asked();
}

/** A duel in which the person has put on a Crossbow, and then used the card. */
async function ambushed(file: Ambush, hp = 4): Promise<Tab> {
  const setup = { game: 'duel', opponents: ['human', 'eager'], seed: '3', give: ['crossbow', 'ambush'] };
  const tab = await openTab(written(file), { ...setup, options: { hp: String(hp) } });
  await use(tab, 'crossbow');
  await use(tab, 'ambush');
  return tab;
}

const reload = (tab: Tab, file: Ambush): Promise<Tab> => openTab(written(file), tab.entry());
const rivalHp = async (tab: Tab): Promise<number | undefined> => ((await tab.asked()).view as TableView).seats[1]?.hp;
const played = ({ stored }: Tab): MatchRecord | undefined => stored.table.save.round?.record;

describe('after an author’s edit', () => {
  it('a fault stands until the file changes, and play then goes on from the card that met it', async () => {
    const tab = await ambushed({ damage: 'throws' });
    const same = await reload(tab, { damage: 'throws' });
    expect([same.seat.present?.outcome?.aborted?.plugin, same.stored.edit]).toEqual(['ambush', undefined]);
    const mended = await reload(tab, { damage: 1 });
    expect(await mended.asked()).toMatchObject({ round: 0, ask: { drafted: 0 } });
    expect(mended.stored.edit?.packs).toEqual(['ambush.js']);
    expect(await rivalHp(mended)).toBe(3);
  });

  it.each([2, 0, 'throws'] as const)(
    'a move whose damage becomes %s is taken back, and no earlier one',
    async (damage) => {
      const tab = await ambushed({ damage: 1 });
      await use(tab, 'pass');
      const edited = await reload(tab, { damage });
      expect(await rivalHp(edited)).toBe(4);
      expect(edited.stored.edit?.effect).toBe('undone');
      expect(played(edited)?.choices.map(({ picks }) => picks[0])).toEqual([expect.stringMatching(/^crossbow/)]);
      // The news outlasts a second save of the file, and goes with the next answer.
      const again = await reload(edited, { damage, copies: true });
      expect(again.stored.edit?.effect).toBe('undone');
      await use(again, 'ambush');
      expect(again.stored.edit).toBeUndefined();
    },
  );

  it('added copies leave this round as it was dealt, and join the next', async () => {
    const tab = await ambushed({ damage: 1 });
    const edited = await reload(tab, { damage: 1, copies: true });
    expect(edited.stored.edit?.effect).toBe('kept');
    expect(played(edited)?.events).toEqual(played(tab)?.events);
    expect(played(await reload(edited, { damage: 1, copies: true }))?.events).toEqual(played(tab)?.events);
    await edited.stored.table.abort('ambush', 'Enough.');
    await edited.seat.nextRound();
    expect(played(edited)?.deck).toContain('ambush♠1');
  });

  it.each([false, true])('a finished round keeps its record and its score (next one dealt: %s)', async (dealt) => {
    const tab = await ambushed({ damage: 2 }, 2);
    const record = await tab.seat.record(0);
    if (dealt) await tab.seat.nextRound();
    const { seat } = await reload(tab, { damage: 1 });
    expect(seat.present).toMatchObject({ round: 1, score: { wins: [1, 0] }, rounds: [{ outcome: { winners: [0] } }] });
    expect(await seat.record(0)).toEqual(record);
  });

  it('a round whose deck holds a withdrawn card is dealt again', async () => {
    const tab = await openTab(written({ damage: 1, copies: true }), { game: 'duel', seed: '3' });
    expect((await openTab(createRegistry(), tab.entry())).stored.edit).toEqual({
      packs: ['ambush.js'],
      effect: 'dealt',
    });
  });
});
