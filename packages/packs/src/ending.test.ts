import { Translator, createMatch, ending } from '@peachgarden/engine';
import type { Match, TableView } from '@peachgarden/engine';
import { expect, it } from 'vitest';
import { createRegistry } from './index.js';

const registry = createRegistry();
const deal = (game: string, seed = 1, options = {}): Match =>
  createMatch(registry, { game, seed, options, opponents: ['eager'] });

function why(match: Match, locale: 'en' | 'zh-CN' = 'en'): string {
  void match.play();
  const words = new Translator(locale, registry.catalog);
  return words.text(
    ending(words, { view: match.view('public'), outcome: match.outcome, log: match.events('public') }) ?? '',
  );
}

const SIDES: Record<string, RegExp> = {
  lord: /^The Lord’s side wins, because no Rebel/,
  loyalist: /^The Lord’s side wins, because no Rebel/,
  rebel: /^The Rebels win, because the Lord is dead/,
  renegade: /^The Renegade wins, as the last/,
  landlord: /^The Landlord wins, because both Peasants/,
  peasant: /^The Peasants win, because the Landlord/,
  dragon: /^The Dragons win, because both Tigers/,
  tiger: /^The Tigers win, because both Dragons/,
};

it.each(['identity', 'teams', 'landlord'])('the result of %s names the side that won, and why', (game) => {
  for (const seed of [1, 2, 3, 4]) {
    const match = deal(game, seed);
    const text = why(match);
    const { role = '' } = (match.view('all') as TableView).seats[match.outcome?.winners[0] ?? -1] ?? {};
    expect(text).toMatch(SIDES[role] as RegExp);
    expect(why(match, 'zh-CN')).toContain('获胜：');
  }
});

it.each(['duel', 'gauntlet'])('the result of %s names who fell', (game) => {
  const match = deal(game);
  const text = why(match);
  const loser = (match.view('all') as TableView).seats.find(({ alive }) => !alive);
  expect(text).toBe(
    `${new Translator('en', registry.catalog).text(loser?.name ?? '')} has fallen, and no rival is left.`,
  );
});

it('a draw and a forfeit give their own reasons', () => {
  expect(why(deal('duel', 1, { turnLimit: 2 }))).toBe('Nobody has won after 2 turns.');
  const match = deal('duel');
  match.forfeit(0, 'gave up');
  expect(why(match)).toBe('East forfeited the game.');
});
