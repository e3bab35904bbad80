import { defineCard, oneOtherPlayer } from '@peachgarden/cards';
import { definePack } from '@peachgarden/engine';
import type { Registry, TableView } from '@peachgarden/engine';
import { createRegistry } from '@peachgarden/packs';
import { describe, expect, it } from 'vitest';
import { settle } from './configure.js';
import { editions } from './edition.js';
import { Session } from './session.js';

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

async function use(session: Session, id: string): Promise<void> {
  const card = session.frame().actions.find((action) => action.startsWith(id));
  session.pick(card, 0);
  if (session.play.match.drafted) session.pick('seat:1', 0);
  while (session.waiting === 'bot') await session.advance(false);
}

/** A duel in which the person has put on a Crossbow, and then used the card. */
async function ambushed(file: Ambush, hp = 4): Promise<Session> {
  const registry = written(file);
  const setup = { game: 'duel', opponents: ['human', 'eager'], seed: '3', give: ['crossbow', 'ambush'] };
  const session = new Session(registry, settle(registry, { ...setup, options: { hp: String(hp) } }));
  await use(session, 'crossbow');
  await use(session, 'ambush');
  return session;
}

const reload = (session: Session, file: Ambush): Session =>
  Session.restore(written(file), structuredClone(session.save));
const rivalHp = (session: Session): number | undefined => (session.frame().view as TableView).seats[1]?.hp;
const log = (session: Session): unknown => session.play.match.events('all');

describe('after an author’s edit', () => {
  it('a fault stands until the file changes, and play then goes on from the card that met it', async () => {
    const session = await ambushed({ damage: 'throws' });
    expect(reload(session, { damage: 'throws' }).frame()).toMatchObject({ waiting: 'over', edit: undefined });
    const mended = reload(session, { damage: 1 });
    while (mended.waiting === 'bot') await mended.advance(false);
    expect(mended.frame()).toMatchObject({ waiting: 'person', round: 0, edit: { packs: ['ambush.js'] } });
    expect(rivalHp(mended)).toBe(3);
  });

  it.each([2, 0, 'throws'] as const)(
    'a move whose damage becomes %s is taken back, and no earlier one',
    async (damage) => {
      const session = await ambushed({ damage: 1 });
      await use(session, 'pass');
      const edited = reload(session, { damage });
      expect(edited.frame()).toMatchObject({ waiting: 'person', edit: { effect: 'undone' } });
      expect(edited.save.current.choices.map(({ picks }) => picks[0])).toEqual([expect.stringMatching(/^crossbow/)]);
      expect(rivalHp(edited)).toBe(4);
      // The news outlasts a second save of the file, and goes with the next pick.
      const again = reload(edited, { damage, copies: true });
      expect(again.frame().edit?.effect).toBe('undone');
      await use(again, 'ambush');
      expect(again.frame().edit).toBeUndefined();
    },
  );

  it('added copies leave this round as it was dealt, and join the next', async () => {
    const session = await ambushed({ damage: 1 });
    const edited = reload(session, { damage: 1, copies: true });
    expect(edited.frame().edit?.effect).toBe('kept');
    expect(log(edited)).toEqual(log(session));
    expect(log(reload(edited, { damage: 1, copies: true }))).toEqual(log(session));
    edited.play.match.abort('ambush', 'Enough.');
    edited.next();
    expect(edited.play.match.record().deck).toContain('ambush♠1');
  });

  it.each([false, true])('a finished round keeps its record and its score (next one dealt: %s)', async (dealt) => {
    const session = await ambushed({ damage: 2 }, 2);
    const record = session.record(0);
    if (dealt) session.next();
    const edited = reload(session, { damage: 1 });
    expect(edited.frame()).toMatchObject({
      round: 1,
      score: { wins: [1, 0] },
      rounds: [{ outcome: { winners: [0] } }],
    });
    expect(edited.record(0)).toBe(record);
  });

  it('a round whose deck holds a withdrawn card is dealt again', () => {
    const registry = written({ damage: 1, copies: true });
    const { save } = new Session(registry, settle(registry, { game: 'duel', seed: '3' }));
    expect(Session.restore(createRegistry(), save).frame().edit).toEqual({ packs: ['ambush.js'], effect: 'dealt' });
  });
});
