import { Random, Registry, Translator, createMatch } from '@peachgarden/engine';
import type { Position, TableView, Tally } from '@peachgarden/engine';
import { describe, expect, it } from 'vitest';
import { generals } from '../../standard/generals/index.js';
import { scenario } from '../../testing/index.js';
import { start } from '../identity/identity.fixture.js';
import { duelPack } from './pack.js';

const seatsOf = (position: Position): TableView['seats'] => (position.view('all') as TableView).seats;

/** A duel whose deck is all one card, with any other cards given to the second seat. */
function stacked(id: string, options: Record<string, unknown> = {}, ...gifts: string[]): Position {
  const deck = Array.from({ length: 30 }, () => ({ id, suit: 'spade' as const, rank: 7 }));
  return start(options, 1, { game: 'duel', deck, give: gifts.map((card) => ({ card, seat: 1 })) }).position;
}

function strike(position: Position): void {
  position.apply('kill♠7');
  position.apply('seat:1');
}

describe('its own rules', () => {
  it('the deck is 30 Kills, 15 Flashes and 8 Peaches, whatever else is built in', () => {
    const { deck = [] } = start({}, 1, { game: 'duel' }).prepared;
    const counts = ['kill', 'flash', 'peach'].map((id) => deck.filter((card) => card.id === id).length);
    expect([deck.length, ...counts]).toEqual([53, 30, 15, 8]);
  });

  it('the log tells of a card that a seat starts with, and shows it to that seat alone', () => {
    const registry = new Registry([duelPack]);
    const match = createMatch(registry, { game: 'duel', seed: 1, give: [{ seat: 1, card: 'peach' }] });
    const told = (viewer: number): string => new Translator('en', registry.catalog).text(match.events(viewer)[1]!);
    expect([told(0), told(1)]).toEqual(['West starts with 1 extra card.', 'West starts with Peach ♥3.']);
  });

  it('needs no other pack', () => {
    const match = createMatch(new Registry([duelPack]), { game: 'duel', seed: 1 });
    expect(match.actions()).toContain('pass');
  });

  it('each seat has 4 HP, 4 cards and no role, and the first draws 2', () => {
    expect(seatsOf(stacked('kill')).map(({ hp, hand, role }) => [hp, hand.size, role])).toEqual([
      [4, 6, undefined],
      [4, 4, undefined],
    ]);
  });

  it.each([0, 1, 3])('killsPerTurn=%i allows that many Kills', (killsPerTurn) => {
    const position = stacked('kill', { killsPerTurn });
    while (position.actions().includes('kill♠7')) strike(position);
    expect(seatsOf(position)[1]?.hp).toBe(4 - killsPerTurn);
  });

  it('there is no rescue: at 0 HP a Peach does not help', () => {
    const position = stacked('kill', { hp: 1 }, 'peach');
    strike(position);
    expect(position.result?.winners).toEqual([0]);
  });

  it('with the option rescue, it does', () => {
    const position = stacked('kill', { hp: 1, rescue: true }, 'peach');
    strike(position);
    position.apply('peach♥3');
    expect([position.result, seatsOf(position)[1]?.hp]).toEqual([undefined, 1]);
  });

  it('the turn limit makes a draw', () => {
    const position = stacked('flash', { turnLimit: 10 });
    while (!position.result) position.apply(position.actions()[0] as string);
    expect([position.turns, position.result.winners]).toEqual([10, []]);
  });

  it('a seat goes by its given name, or its general, or its side', () => {
    const english = new Translator('en', scenario().table.registry.catalog);
    const names = (options: Record<string, unknown>): string[] =>
      start(options, 1, { game: 'duel' }).prepared.seats.map((name) => english.text(name));
    expect(names({})).toEqual(['East', 'West']);
    expect(names({ names: 'North', generals: 'guan-yu,zhen-ji' })).toEqual(['North', 'Zhen Ji']);
  });
});

describe('with the cards and generals of the full game', () => {
  it('a horse puts the rival out of reach, until a weapon comes', () => {
    const { A, B } = scenario({ game: 'duel', A: { hand: 'kill halberd' }, B: { equipment: 'dilu' } });
    expect(A.can('kill', B)).toBe(false);
    A.use('halberd');
    A.use('kill', B);
    expect(B.hp).toBe(3);
  });

  it('a player who dies in their own turn loses', () => {
    const { A, table } = scenario({ game: 'duel', A: { general: 'huang-gai', hp: 1, hand: 'peach' } });
    A.use('kurou');
    expect(table.winners).toEqual(['B']);
  });

  it('random duels of every general with both decks finish, and use every card and skill that two seats allow', () => {
    const { deck = [] } = start({ maneuvering: true }).prepared;
    const tally: Tally = { cardsUsed: {}, skillsUsed: {}, roles: {}, generals: {} };
    for (const { id } of generals) {
      const { prepared } = start({ generals: [id, 'soldier'], rescue: true }, 1, { game: 'duel', deck });
      for (let seed = 0; seed < 20; seed++) {
        const [position, random] = [prepared.start({ seed, first: seed % 2 }), new Random(seed)];
        while (!position.result) position.apply(random.pick(position.actions()));
        expect([position.audit?.(), position.result.winners.length]).toEqual([undefined, 1]);
        position.tally?.(tally);
      }
    }
    expect(deck.filter(({ id }) => !tally.cardsUsed[id])).toEqual([]);
    // A duel has no lord, lijian needs two men besides her, liuli a third player, and modifiers are not counted.
    const skills = generals
      .flatMap((general) => general.skills ?? [])
      .filter((skill) => !skill.lord && (skill.on ?? skill.action ?? skill.converts));
    expect(skills.map(({ id }) => id).filter((id) => !tally.skillsUsed[id])).toEqual(['lijian', 'liuli']);
  });
});
