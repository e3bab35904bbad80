import type { General } from '@peachgarden/cards';
import {
  Random,
  Series,
  Translator,
  createMatch,
  parseOptions,
  parseRecord,
  stringifyRecord,
  verifyRecord,
} from '@peachgarden/engine';
import type { SeatView, SeriesProgress, TableView } from '@peachgarden/engine';
import { checkGame } from '@peachgarden/engine/testing';
import { describe, expect, it } from 'vitest';
import { createRegistry } from './index.js';

const registry = createRegistry();
const MODES = ['teams', 'landlord', 'gauntlet'];
const SETS = [...new Set(registry.players.flatMap(({ set }) => set ?? []))].filter((set) => set !== 'standard');
/** Set CONFORMANCE_RUNS for a longer search. */
const games = Number(process.env.CONFORMANCE_RUNS ?? 1);

describe.each(MODES)('%s', (game) => {
  // Standard has its turn with every other game, in the conformance test.
  it.each(SETS)('conforms with the set %s', (sets) => {
    const options = { sets, maneuvering: true, turnLimit: 8 * games };
    const { findings } = checkGame(registry, { game, options, seed: 1, games, openings: 2 * games });
    expect(findings.map(({ message }) => message)).toEqual([]);
  });

  it('replays from its record, also when a seat has given up during the set-up', async () => {
    for (const forfeits of [false, true]) {
      const match = createMatch(registry, { game, opponents: ['random'], options: { sets: 'all' }, seed: 2 });
      await match.step();
      if (forfeits) match.forfeit(0, 'Gone');
      await match.play();
      expect(match.outcome?.winners).not.toEqual([]);
      expect(verifyRecord(registry, parseRecord(stringifyRecord(match.record())))).toMatchObject({ verified: true });
    }
  });
});

it('in random games of gauntlet with every set, no general inherits anything', () => {
  const game = registry.game('gauntlet');
  const prepared = game.prepare({ options: parseOptions(game.options, { sets: 'all', maneuvering: true }) });
  const entries: SeatView[] = [];
  for (let seed = 0; seed < 50 * games; seed++) {
    const random = new Random(seed);
    const position = prepared.start({ seed, first: 0 });
    position.listen!((event) => {
      if (event.type === 'enters') entries.push((position.view('all') as TableView).seats[event.to]!);
    });
    while (!position.result) position.apply(random.pick(position.actions()));
  }
  expect(entries.length).toBeGreaterThanOrEqual(100);
  for (const { player, hp, maxHp, hand, equipment, judgements, marks, piles, skills, ...rest } of entries) {
    const general = registry.player(player!) as General;
    const own = general.skills!.filter(({ lord }) => !lord).map(({ id }) => id);
    expect([hp, maxHp, hand.size, skills]).toEqual([general.hp, general.hp, 0, own]);
    expect([...equipment, ...judgements, ...marks, ...piles.filter(({ id }) => !/line-up|fallen/.test(id))]).toEqual(
      [],
    );
    expect(['spent', 'form', 'kingdom', 'gender'].filter((field) => field in rest)).toEqual([]);
  }
});

describe('points', () => {
  const config = { game: 'landlord', opponents: ['random'], seed: 1 };

  it('add up across a series, which can be stored and taken up again', async () => {
    const series = new Series(registry, config);
    const totals = [0, 0, 0];
    await series.play(6, ({ outcome }) => outcome?.points?.forEach((points, seat) => (totals[seat]! += points)));
    expect([series.scoreboard.points, totals[0]! + totals[1]! + totals[2]!]).toEqual([totals, 0]);
    expect(totals).not.toEqual([0, 0, 0]);

    const begun = new Series(registry, config);
    await begun.play(2);
    const resumed = new Series(registry, {
      ...config,
      progress: JSON.parse(JSON.stringify(begun.progress)) as SeriesProgress,
    });
    expect((await resumed.play(4)).points).toEqual(totals);
  });

  it('end the log, and count for a forfeit too', () => {
    const series = new Series(registry, config);
    const match = series.next();
    match.apply('option:3');
    match.forfeit(1, 'Gone');
    series.score(match);
    expect(series.scoreboard.points).toEqual([6, -3, -3]);
    expect(new Translator('en', registry.catalog).text(match.events('public').at(-1)!)).toBe(
      'Player A wins. Points: Player A +6, Player B -3, Player C -3.',
    );
  });

  it('are absent from a game that has none', async () => {
    expect(await new Series(registry, { ...config, game: 'teams' }).play(1)).not.toHaveProperty('points');
  });
});
