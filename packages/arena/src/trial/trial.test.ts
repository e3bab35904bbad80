import { PASS, defineOpponent, verifyRecord } from '@peachgarden/engine';
import type { Pack, TableView } from '@peachgarden/engine';
import { defineCard, definePlayer, defineSkill, oneOtherPlayer } from '@peachgarden/kingdoms';
import type { General } from '@peachgarden/kingdoms';
import { createRegistry } from '@peachgarden/packs';
import { describe, expect, it } from 'vitest';
import { Pool, balance, balanceMatch, balanceReport, earlierVersion, onTrial, serveBatches } from '../index.js';
import type { BalanceConfig, BalanceResult, Trial } from '../index.js';
import { describeBalance } from '../report/describe.js';

const text = (name: string) => ({ en: { name } });
const packOf = (plugins: Partial<Pack>): Pack => ({ id: 'test', version: '1', ...plugins });

/** At the start of its turn, every other player loses `amount` HP. */
function tyrant(amount: number): General {
  const dread = defineSkill({
    id: 'dread',
    text: text('Dread'),
    on: {
      drawPhase: {
        compulsory: true,
        *effect({ table, owner }) {
          for (const other of table.others(owner)) if (amount) yield* table.loseHp(other, amount);
        },
      },
    },
  });
  return definePlayer({ id: 'tyrant', text: text('Tyrant'), hp: 4 + 8 * amount, skills: [dread] });
}

const dart = defineCard({
  id: 'dart',
  kind: 'basic',
  text: text('Dart'),
  copies: ['♠7'],
  targets: oneOtherPlayer,
  effect: ({ table, user, target }) => table.damage({ from: user, to: target }),
});
const idler = defineOpponent({
  id: 'idler',
  text: text('Idler'),
  create: () => ({
    choose: ({ actions, random }) =>
      random.pick(actions.filter((it) => it === PASS || !it.startsWith('skill:'))) ?? actions[0],
  }),
});

const builtin = createRegistry();
const twin = { ...builtin.player('zhang-fei'), id: 'twin', set: undefined, text: text('Twin') };
const pack = packOf({ players: [tyrant(1), twin], cards: [dart], opponents: [idler] });
const registry = createRegistry(pack);
const five = { game: 'identity', opponents: ['eager'], seed: 1 };
const two = { ...five, options: { players: 2 } };

const only = ({ trials }: BalanceResult): Trial => trials[0] as Trial;
const words = (result: BalanceResult, locale: 'en' | 'zh-CN' = 'en'): string => {
  const { notes, verdicts } = describeBalance(result, locale, registry.catalog);
  return [...notes, ...verdicts.flatMap(({ headline, detail, lines }) => [headline, detail, ...lines])].join('\n');
};

describe('a general on trial at five seats', () => {
  it('is flagged early if it is plainly broken, with only its own games played', async () => {
    const widths: number[] = [];
    const result = await balance(
      registry,
      { ...five, generals: ['tyrant'] },
      { onInterim: ([trial]) => widths.push((trial?.change.high ?? 0) - (trial?.change.low ?? 0)) },
    );
    expect(result).toMatchObject({ early: true, games: 100, reference: { shipped: true, deckChange: 1 } });
    expect(only(result)).toMatchObject({ kind: 'general', placing: 'above', flagged: true, rank: 1, of: 26 });
    expect(only(result).roles.map(({ id }) => id)).toEqual(['lord', 'loyalist', 'rebel', 'renegade']);
    expect(widths.at(-1)).toBeLessThan((widths[1] ?? 0) / 2);
    expect(words(result)).toMatch(/differs by 1 card,[^]*Tyrant is flagged[^]*Dread: acts by itself/);
    expect(words(result, 'zh-CN')).not.toMatch(/report\.|[{}]|NaN|undefined/);
    expect(await balanceReport(result, registry.catalog)).toMatch(/Dread: acts by itself[^]*<svg[^]*FLAGGED/);
  });

  it('is cleared if it is a middling one under another name', async () => {
    const result = await balance(registry, { ...five, generals: ['twin'], margin: 0.12 });
    expect(only(result)).toMatchObject({ placing: 'within', flagged: false });
    expect(result.early).toBe(false);
  });

  it('takes each seat of one deal, among the generals of its reference game', () => {
    const config = { ...five, generals: ['twin'], fresh: true };
    const seats = (number: number): TableView['seats'] =>
      (balanceMatch(registry, config, number).view('all') as TableView).seats;
    // Each deal has ten games: five of the general, and five of the survey.
    const reference = seats(15);
    for (const seat of [0, 1, 2, 3, 4]) {
      expect(seats(10 + seat).map(({ role, player }) => [role, player])).toEqual(
        reference.map(({ role, player }, index) => [role, index === seat ? 'twin' : player]),
      );
    }
    expect(seats(5).map(({ player }) => player)).not.toEqual(reference.map(({ player }) => player));
  });

  it('has its skills counted, whether they are picks, conversions or questions, with games that show them', async () => {
    const config = { ...five, generals: ['zhang-liao', 'guan-yu'], games: 10 };
    const { trials } = await balance(registry, config);
    expect(trials.flatMap(({ skills }) => skills.map(({ id }) => id))).toEqual(['tuxi', 'wusheng']);
    for (const { id, chances, taken, uses, onFriends, onFoes, samples } of trials.flatMap(({ skills }) => skills)) {
      expect(Math.min(taken, onFriends, onFoes - onFriends)).toBeGreaterThan(0);
      // This opponent passes up a skill, but never a question about seats.
      expect(taken < chances).toBe(id === 'wusheng');
      expect(uses).toBeGreaterThanOrEqual(taken);
      const match = balanceMatch(registry, config, samples.used ?? -1);
      await match.play();
      expect(match.events('all').some((event) => event.type === 'activates' && event.skill.id === id)).toBe(true);
    }
  });
});

describe('a trial', () => {
  it('says that a skill is seldom used, and that another bot gives another verdict', async () => {
    const doom = defineSkill({
      id: 'doom',
      text: text('Doom'),
      action: { targets: 'all-others', effect: ({ table, owner }) => table.loseHp(table.others(owner)[0] ?? owner, 9) },
    });
    const sleeper = definePlayer({ id: 'sleeper', text: text('Sleeper'), hp: 4, skills: [doom] });
    const result = await balance(createRegistry(packOf({ players: [sleeper], opponents: [idler] })), {
      ...two,
      opponents: ['idler'],
      generals: ['sleeper'],
      games: 50,
    });
    expect(only(result)).toMatchObject({
      placing: 'within',
      skills: [{ taken: 0, samples: { passed: expect.any(Number) as number } }],
      second: { opponents: ['eager'], placing: 'above', differs: true },
    });
    expect(words(result)).toMatch(/for other opponents[^]*seldom use it[^]*The verdict changes with the bot/);
  });

  it('plays two versions on the same deals, and finds no difference between equals', async () => {
    const config = { ...two, generals: ['tyrant'], against: 'earlier', games: 30 };
    const both = (amount: number) =>
      createRegistry(
        packOf({ players: [tyrant(0)] }),
        earlierVersion(createRegistry(packOf({ players: [tyrant(amount)] }))),
      );
    const [mended, same] = [await balance(both(1), config), await balance(both(0), config)];
    expect(only(mended).against).toMatchObject({ effect: 'hurts', rank: 1 });
    expect(only(same).against).toMatchObject({
      effect: 'unclear',
      difference: { value: 0 },
      change: only(same).change,
    });
    expect(only(mended).change).toEqual(only(same).change);
    expect(words(mended)).toContain('it is weaker than the earlier version');
    const match = balanceMatch(both(1), config, 0);
    await match.play();
    expect(match.record().packs.map(({ id }) => id)).not.toContain('earlier-version');
    expect(verifyRecord(createRegistry(packOf({ players: [tyrant(0)] })), match.record()).verified).toBe(true);
  });

  it('ranks a card among the shipped ones, and gives the same result through a pool', async () => {
    const config = { ...two, cards: onTrial(registry, [pack]).cards, against: 'kill', games: 10 };
    const throughJson = (data: unknown): unknown => JSON.parse(JSON.stringify(data));
    const worker =
      (serve = serveBatches(() => registry)) =>
      async (order: unknown) =>
        throughJson(await serve(throughJson(order)));
    const result = await balance(registry, config, { workers: new Pool([worker(), worker()]) });
    expect(result).toEqual(await balance(registry, config));
    expect(only(result)).toMatchObject({ kind: 'card', id: 'dart', games: 10, of: 33, against: { id: 'kill' } });
    expect(result.cards.find(({ onTrial }) => onTrial)).toMatchObject({ id: 'dart', rank: only(result).rank });
    expect(only(result).used).toBeGreaterThan(0.5);
  });

  it.each<[string, Partial<Pack>, Partial<BalanceConfig>]>([
    ['deck', { cards: [{ ...dart, copies: Array.from({ length: 6 }, () => '♠7' as const) }] }, {}],
    ['replaced', { cards: [{ ...builtin.card('kill'), replaces: true }] }, {}],
    ['table', {}, { options: { players: 2, ban: 'lu-bu' } }],
    ['table', {}, { game: 'teams', options: {} }],
    ['table', {}, { game: 'gauntlet', options: { sets: 'all' } }],
  ])('measures the others too, and says why, when the %s differs (case %#)', async (reason, plugins, more) => {
    const config = { ...two, generals: ['guan-yu'], games: 2, ...more };
    const { reference, games } = await balance(createRegistry(packOf(plugins)), config);
    expect(reference).toEqual({ shipped: false, reason, games: games / 2 });
  });

  it('gives the length of its own games, and asks for no more of them than a coin would need', async () => {
    const config = { ...five, generals: ['twin'], games: 5 };
    const result = await balance(registry, config);
    const matches = [0, 1, 2, 3, 4].map((number) => balanceMatch(registry, config, number));
    for (const match of matches) await match.play();
    expect(result.meanTurns).toBeCloseTo(matches.reduce((sum, { turns }) => sum + turns, 0) / 5);
    expect(words(result)).toContain('--games 400 would bring the margin to about ±5.0 points');
  });

  it('gives up on a general whose games all end in a fault', async () => {
    const curse = defineSkill({
      id: 'curse',
      text: text('Curse'),
      on: {
        gameStart: {
          compulsory: true,
          effect: () => {
            throw new Error('Cursed.');
          },
        },
      },
    });
    const cursed = createRegistry(packOf({ players: [{ ...tyrant(0), skills: [curse] }] }));
    const result = await balance(cursed, { ...five, generals: ['tyrant'] });
    expect(result.mishaps).toMatchObject({ aborted: 100, aborts: [{ plugin: 'tyrant' }] });
    expect(words(result)).toContain('Tyrant could not be measured');
  });

  it.each<[Partial<BalanceConfig>, string]>([
    [{ generals: ['tyrnt'] }, 'Did you mean "tyrant"?'],
    [{ generals: ['tyrant'], against: 'earlier' }, 'The earlier version has no tyrant'],
    [{ generals: ['tyrant'], cards: ['dart'], against: 'kill' }, 'Put one kind on trial'],
    [{ generals: ['tyrant'], games: 10, margin: 0.1 }, 'not both'],
    [{ generals: ['tyrant'], options: { ban: 'tyrant' } }, 'tyrant'],
    [{ generals: ['tyrant'], game: 'tic-tac-toe' }, 'has no generals'],
    [{ against: 'kill' }, 'Nothing is on trial'],
  ])('refuses %j', async (config, message) => {
    await expect(balance(registry, { ...five, ...config })).rejects.toThrow(message);
  });
});
