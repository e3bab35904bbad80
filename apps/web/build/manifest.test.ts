import { LOCALES, Random, Registry, Translator, createMatch } from '@peachgarden/engine';
import type { Pack } from '@peachgarden/engine';
import { createRegistry } from '@peachgarden/packs';
import { describe, expect, it } from 'vitest';
import type { Setup } from '../src/protocol.js';
import { packsFor } from '../src/worker/packs.js';
import { builtinPacks, manifest } from './manifest.js';

const whole = createRegistry();
async function fetched(setup: Setup): Promise<Pack[]> {
  const wanted = await packsFor(manifest, setup);
  return builtinPacks.filter((_, index) => wanted.includes(index));
}
const loaded = async (setup: Setup): Promise<string[]> => (await fetched(setup)).map(({ id }) => id);

/** A seeded match as people would read it, with all that it was dealt from. */
function transcript(registry: Registry, { game, options }: Setup): unknown {
  const match = createMatch(registry, { game, options, seed: 1 });
  const random = new Random(1);
  while (!match.outcome) match.apply(random.pick(match.actions()));
  const { deck, pool } = match.record();
  return [deck, pool, LOCALES.map((locale) => new Translator(locale, registry.catalog).text(match.events('all')))];
}

describe('the packs that the page fetches', () => {
  it('are only those that a game needs', async () => {
    expect(await loaded({ game: 'tic-tac-toe' })).toEqual(['boards', 'opponents']);
    expect(await loaded({ game: 'duel', options: { hp: '3' } })).toEqual(['duel', 'opponents']);
    expect(await loaded({ game: 'identity' })).toEqual(['duel', 'identity', 'opponents']);
    expect(await loaded({ game: 'identity', options: { sets: 'standard,fire' } })).toEqual([
      'duel',
      'identity',
      'myth-fire',
      'opponents',
    ]);
  });

  it.each([{ options: { generals: 'Guan-Yu' } }, { give: ['crossbow'] }, { deck: ['kill♠7*20', 'harvest♥3'] }])(
    'include the one that %j names',
    async (setup) => {
      expect(await loaded({ game: 'duel', ...setup })).toContain('identity');
    },
  );

  const sets = [...new Set(whole.players.flatMap(({ set }) => set ?? [])), 'all'];
  it.each<Setup>([
    ...whole.games.map(({ id }) => ({ game: id })),
    ...sets.map((set) => ({ game: 'identity', options: { sets: set, players: '4' } })),
  ])('play %j just as all of them would', async (setup) => {
    expect(transcript(new Registry(await fetched(setup)), setup)).toEqual(transcript(whole, setup));
  });
});
