import { Random, parseRecord, verifyRecord } from '@peachgarden/engine';
import type { TableView } from '@peachgarden/engine';
import { createRegistry } from '@peachgarden/packs';
import { expect, it } from 'vitest';
import { fromQuery } from '../setup.js';
import { settle } from './configure.js';
import type { Save } from './save.js';
import { Session } from './session.js';
// Each `entry` is a row of IndexedDB as release 1 wrote it, and `shown` is what its page showed at that moment.
import duel from './stored/duel-1.json' with { type: 'json' };
import identity from './stored/identity-1.json' with { type: 'json' };
import links from './stored/links-1.json' with { type: 'json' };
import stored from './stored/save-1.json' with { type: 'json' };

const registry = createRegistry();

function shown(session: Session): object {
  const { viewer, actions, view } = session.frame();
  const { prompt, seats } = view as TableView;
  const hand = seats[viewer as number]?.hand.cards.map(({ name }) => name);
  return { viewer, prompt: prompt?.id, actions, hand, hp: seats.map(({ hp }) => hp) };
}

async function untilAsked(session: Session): Promise<void> {
  while (session.waiting === 'bot') await session.advance(true);
  session.takeDevice();
}

/** Plays the round to its end at random, and says whether its record replays. */
async function finishes(session: Session): Promise<boolean> {
  const random = new Random(1);
  for (await untilAsked(session); session.waiting !== 'over'; await untilAsked(session)) {
    session.pick(random.pick(session.frame().actions), 0);
  }
  const { round, outcome } = session.frame();
  return !outcome?.aborted && verifyRecord(registry, parseRecord(session.record(round))).verified;
}

it('opens a save of version 1 with its score, its earlier round and its half-made choice', () => {
  const session = Session.restore(registry, stored as Save);
  const { round, rounds, score, waiting, actions } = session.frame();
  expect({ round, waiting, actions }).toEqual({ round: 1, waiting: 'person', actions: ['seat:1'] });
  expect(score.wins).toEqual([0, 1].map((seat) => Number(rounds[0]?.outcome.winners.includes(seat))));
  expect(JSON.parse(session.record(0))).toMatchObject({ game: 'duel', seed: 3, outcome: rounds[0]?.outcome });
});

it('opens a released save of identity in mid-response at the hand-over, asks the same person, and goes on', async () => {
  const session = Session.restore(registry, identity.entry.save as Save);
  expect(session.frame()).toMatchObject({ waiting: 'hand-over', viewer: 'public', toMove: identity.shown.viewer });
  session.takeDevice();
  expect(shown(session)).toEqual(identity.shown);
  expect(await finishes(session)).toBe(true);
});

it('opens a released duel series with its score and the record of its finished round, and goes on', async () => {
  const session = Session.restore(registry, duel.entry.save as Save);
  expect(session.frame()).toMatchObject({ round: 1, score: duel.entry.score });
  expect(shown(session)).toEqual(duel.shown);
  const { seed, deck, choices, events, outcome } = duel.record;
  expect(JSON.parse(session.record(0))).toMatchObject({ seed, deck, choices, events, outcome });
  expect(await finishes(session)).toBe(true);
});

it.each(links)('deals the released link $link as it did', async ({ link, offered, role, names, ...dealt }) => {
  const session = new Session(registry, settle(registry, fromQuery(link.slice(link.indexOf('?')))));
  await untilAsked(session);
  expect(session.frame().actions).toEqual(offered);
  if (offered[0]?.startsWith('player:')) session.pick(offered[0], 0);
  await untilAsked(session);
  const { seats } = session.frame().view as TableView;
  expect([seats[0]?.role, seats.map(({ name }) => name)]).toEqual([role, names]);
  expect(shown(session)).toEqual(dealt);
});
