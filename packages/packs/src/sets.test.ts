import { createHash } from 'node:crypto';
import { defineCard, definePlayer, defineSkill, duelPack, identityPack, inSet, mashu } from '@peachgarden/cards';
import { Registry, createMatch, definePack, spellOut, verifyRecord } from '@peachgarden/engine';
import type { MatchConfig, MatchRecord } from '@peachgarden/engine';
import { describe, expect, it } from 'vitest';
import { builtinPacks, createRegistry } from './index.js';

const general = (id: string) => definePlayer({ id, hp: 4, lord: true, text: { en: { name: id } } });
const gust = defineCard({ id: 'gust', kind: 'basic', text: { en: { name: 'Gust' } }, copies: { storm: ['♠2'] } });
const storm = definePack({ id: 'storm', version: '1', cards: [gust], players: inSet('storm', [general('aeolus')]) });
const today = createRegistry();
const later = createRegistry(storm);

async function played(registry: Registry, config: Partial<MatchConfig>): Promise<MatchRecord> {
  const match = createMatch(registry, { game: 'identity', opponents: ['random'], seed: 1, ...config });
  await match.play();
  return match.record();
}

describe('sets of generals', () => {
  const pool = async (sets?: string, registry = later) => (await played(registry, { options: { sets } })).pool;

  it('are Standard unless others are named', async () => {
    const standard = await pool(undefined, today);
    expect(standard).toHaveLength(25);
    expect([await pool(), await pool('standard')]).toEqual([standard, standard]);
    expect(await pool('Standard,storm')).toEqual(['aeolus', ...standard!]);
    expect(await pool('all')).toEqual(later.players.map(({ id }) => id).filter((id) => id !== 'soldier'));
    await expect(pool('storm')).rejects.toThrow('5 seats need a general, but only 1 is left');
    await expect(pool('stork')).rejects.toThrow('Did you mean "storm"?');
  });

  it('bring their cards, and lend a general to a seat that names one', async () => {
    expect((await played(later, { options: { sets: 'all' } })).deck).toContain('gust♠2');
    const { deck, events } = await played(later, { options: { generals: 'aeolus' } });
    expect([deck?.length, JSON.stringify(events).includes('aeolus')]).toEqual([108, true]);
  });

  it('are joined by a plugin’s general that names none, except in a record that was made without it', async () => {
    const loaded = createRegistry(definePack({ id: 'mine', version: '1', players: [general('aeolus')] }));
    expect(await pool('standard', loaded)).toContain('aeolus');
    expect(verifyRecord(loaded, await played(today, {})).verified).toBe(true);
  });

  it('are stored by name in place of "all"', () => {
    const { options } = new Registry([duelPack, identityPack, storm]).game('identity');
    expect(spellOut(options, { SETS: ' All ', players: 3 })).toEqual({ SETS: 'standard,storm', players: 3 });
    expect(spellOut(options, undefined)).toBeUndefined();
  });
});

describe('the built-in sets', () => {
  const ids = (registry: Registry) => registry.players.map(({ id }) => id);
  const withOwn = (player) => createRegistry(definePack({ id: 'mine', version: '1', players: [player] }));

  it.each(builtinPacks.filter((pack) => pack.givesWay && pack.players))(
    '$id plays with no other set loaded',
    async (pack) => {
      const generals = pack.players as { id: string; set: string }[];
      const registry = new Registry(builtinPacks.filter((other) => other === pack || !other.givesWay));
      const { pool } = await played(registry, { options: { sets: `standard,${generals[0]?.set}` } });
      expect(pool).toHaveLength(25 + generals.length);
    },
  );

  it('are listed in the order in which they came out, and deal the same in any order', async () => {
    const listed = ['standard', 'wind', 'fire', 'forest', 'mountain', 'gods'];
    expect(later.game('identity').options?.sets).toMatchObject({ choices: [...listed, 'storm'] });
    const [one, other] = await Promise.all(
      [listed, listed.toReversed()].map((sets) => played(today, { options: { sets } })),
    );
    expect(one!.events).toEqual(other!.events);
  });

  it.each(['en', 'zh-CN'] as const)('give no two skills the same name in %s', (locale) => {
    const skills = new Set(today.players.flatMap(({ skills = [], grants = [] }) => [...skills, ...grants]));
    const names = [...skills].map(({ text }) => text[locale]?.name);
    expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
  });

  // Plugins that were written before these sets were free to use their ids.
  it('give way to a plugin’s general of the same id', () => {
    const own = general('dian-wei');
    expect(withOwn(own).player('dian-wei')).toBe(own);
  });

  it('give way with a game as they do with a general', () => {
    const own = { ...today.game('tic-tac-toe'), id: 'race' };
    const packs = [true, false].map((givesWay) =>
      definePack({ id: `${givesWay}`, version: '1', givesWay, games: [{ ...own }] }),
    );
    const registry = new Registry(packs);
    expect(registry.packOf(registry.game('race'))).toBe(packs[1]);
  });

  it('give way to a plugin’s skill of the same id, but not to one that is shared', () => {
    const qiangxi = defineSkill({ id: 'qiangxi', text: { en: { name: 'Mine' } } });
    const registry = withOwn({ ...general('aeolus'), skills: [qiangxi, mashu] });
    expect(ids(today).filter((id) => !ids(registry).includes(id))).toEqual(['dian-wei']);
    expect(registry.catalog.en?.['skill.qiangxi.name']).toBe('Mine');
  });
});

// Saves, links and resume files of release 1 hold little more than a seed. These digests come from that release.
describe.each([
  ['today', today],
  ['with a further set', later],
])('a seed gives the match that it gave in release 1, %s', (_, registry) => {
  it.each([
    ['duel', 'random', '11c0f4c4f02c6e61'],
    ['duel', 'eager', '2e1a3a074fdacf8e'],
    ['identity', 'random', '408b3fe2ab3e24ec'],
    ['identity', 'eager', '24513f60e451df27'],
  ])('in %s with %s', async (game, opponent, digest) => {
    const hash = createHash('sha256');
    for (let seed = 0; seed < 14; seed++) {
      const options = game === 'duel' ? {} : { players: 2 + (seed % 7), maneuvering: seed >= 7 };
      const { deck, pool, choices, events, outcome } = await played(registry, {
        game,
        opponents: [opponent],
        options,
        seed,
      });
      hash.update(JSON.stringify([deck, pool, choices, events, outcome]));
    }
    expect(hash.digest('hex').slice(0, 16)).toBe(digest);
  });
});
