import { Random } from '@peachgarden/engine';
import type { TableView } from '@peachgarden/engine';
import { describe, expect, it } from 'vitest';
import { deal, endTurn, general } from '../modes.fixture.js';

const soldiers = { generals: 'soldier,soldier,soldier,soldier' };
const frail = { players: [general('frail')], options: { generals: 'frail,frail,frail,frail' } };

describe('the set-up', () => {
  it('seats partners side by side, with their teams shown', () => {
    const { seats } = deal('teams').table.view('public');
    expect(seats.map(({ role }) => role)).toEqual(['dragon', 'tiger', 'tiger', 'dragon']);
  });

  it.each([
    [0, 'ABCD'],
    [1, 'CDAB'],
    [2, 'CDAB'],
    [3, 'ABCD'],
  ])('gives the team of the starter %i one turn, and then each team two in a row', (first, order) => {
    const game = deal('teams', { options: soldiers, first });
    for (const letter of order as unknown as 'A'[]) {
      expect(game.table.turn).toBe(letter);
      endTurn(game.table, game[letter]);
    }
  });

  it('offers 5 generals each, none twice, asks all together and shows the picks together', () => {
    const { position, table } = deal('teams');
    const offered: string[] = [];
    for (let seat = 0; seat < 4; seat++) {
      expect(position.window).toEqual({ seats: [0, 1, 2, 3], response: false });
      expect(table.view('public').seats.filter(({ player }) => player)).toEqual([]);
      offered.push(...position.actions());
      position.apply(position.actions()[0]!);
    }
    expect(new Set(offered).size).toBe(20);
    expect(table.view('public').seats.map(({ player }) => `player:${player}`)).toEqual(
      [0, 5, 10, 15].map((index) => offered[index]),
    );
  });

  it('shows an offer and a pick to the partner alone, in the log and in imagined worlds', () => {
    const { position, table } = deal('teams');
    const offer = position.actions();
    const imagined = (seat: number) => position.imagine!(seat, new Random(1)).actions();
    expect(imagined(3)).toEqual(offer);
    expect(imagined(1)).not.toEqual(offer);
    position.apply(offer[0]!);
    const name = table.registry.player(offer[0]!.slice('player:'.length)).text.en!.name;
    expect([3, 1].map((seat) => table.log(seat).filter((line) => line.includes(name)).length)).toEqual([2, 0]);
  });

  it('has gods choose a kingdom in turn order, once all generals are shown', () => {
    const options = { generals: 'god-lu-meng,soldier,god-zhou-yu,soldier' };
    const { A, C, table } = deal('teams', { options, first: 2 });
    expect([table.position.toMove, table.view('public').seats.every(({ player }) => player)]).toEqual([2, true]);
    C.choose('wu');
    A.choose('qun');
    expect([A.kingdom, C.kingdom]).toEqual(['qun', 'wu']);
  });

  it('has no lord skills and no extra HP', () => {
    const { A } = deal('teams', { options: { generals: 'cao-cao,soldier,soldier,soldier' } });
    expect([A.skills, A.maxHp]).toEqual([['jianxiong'], 4]);
  });
});

describe('going first', () => {
  it('costs a card in the first turn only, and the last seat starts with 5', () => {
    const { A, B, C, D, table } = deal('teams', { options: soldiers });
    expect([A, B, C, D].map(({ hand }) => hand.length)).toEqual([5, 4, 4, 5]);
    for (const seat of [A, B, C, D]) endTurn(table, seat);
    expect(A.hand).toHaveLength(6);
  });

  it('lowers the draw before a skill raises it', () => {
    const { A } = deal('teams', { options: { generals: 'zhou-yu,soldier,soldier,soldier' } });
    A.use('yingzi');
    expect(A.hand).toHaveLength(6);
  });

  it('costs nothing later if the draw is replaced', () => {
    const { A, B, C, D, table } = deal('teams', { options: { generals: 'zhang-liao,soldier,soldier,soldier' } });
    A.use('tuxi', B, C);
    expect(A.hand).toHaveLength(6);
    for (const seat of [A, B, C, D]) endTurn(table, seat);
    expect(A.hand).toHaveLength(6);
  });
});

describe('partners', () => {
  it('see each other’s hands and nobody else’s, also in the worlds that they imagine', () => {
    const { table, position, D } = deal('teams', { options: soldiers, give: ['', 'duel', 'snatch', 'peach wine'] });
    expect(table.view(0).seats.map(({ hand }) => hand.cards.length)).toEqual([5, 0, 0, 7]);
    const world = position.imagine!(0, new Random(1)).view('all') as TableView;
    expect(world.seats[3]!.hand.cards.map(({ name }) => name)).toEqual(D.hand);
  });

  it('cannot spend each other’s cards, and take one blind', () => {
    const { A, D } = deal('teams', { options: soldiers, give: ['snatch', '', '', 'kill'] });
    expect(A.can('kill')).toBe(false);
    A.use('snatch', D);
    expect(A.prompt?.picks.map(({ action }) => action)).toEqual(['hand:random']);
  });

  it('do not see what the other only looks at', () => {
    const { D, table } = deal('teams', { options: { generals: 'zhuge-liang,soldier,soldier,soldier' } });
    table.position.apply('skill:guanxing');
    expect([0, D.index].map((seat) => table.view(seat).drawPile.cards.length)).toEqual([4, 0]);
  });

  it('do not see each other’s stars or forms', () => {
    const { table, position } = deal('teams', { options: { generals: 'god-zhuge-liang,soldier,soldier,zuo-ci' } });
    while (!position.quiet) position.apply(position.actions().at(-1)!);
    const known = (viewer: number) => {
      const { seats } = table.view(viewer);
      return [seats[0]!.piles[0]!.cards.length, seats[3]!.piles[0]!.players!.length];
    };
    // The form in use is public.
    expect([known(0), known(3)]).toEqual([
      [7, 1],
      [0, 2],
    ]);
  });

  it('can be hurt and rescued', () => {
    const { A, D } = deal('teams', { ...frail, give: ['kill peach'] });
    A.use('kill', D);
    A.use('peach');
    expect([D.alive, D.hp]).toEqual([true, 1]);
  });
});

describe('a death', () => {
  it('gives the partner a card, and the killer nothing', () => {
    const { A, B, C } = deal('teams', { ...frail, give: ['kill'] });
    A.use('kill', B);
    expect([B.alive, A.hand.length, C.hand.length]).toEqual([false, 5, 5]);
  });

  it('gives the card even to a partner who is the killer', () => {
    const { A, D } = deal('teams', { ...frail, give: ['kill'] });
    A.use('kill', D);
    expect(A.hand).toHaveLength(6);
  });

  it('gives the card when there is no killer', () => {
    const { A, D } = deal('teams', { options: { generals: 'huang-gai,soldier,soldier,soldier' } });
    for (let hp = 4; hp > 0; hp--) A.use('kurou');
    expect([A.alive, D.hand.length]).toEqual([false, 6]);
  });

  it('ends the game when it is a team’s second, and the dead win with their team', () => {
    const { A, B, C, D, table } = deal('teams', { ...frail, give: ['crossbow kill kill kill'] });
    A.use('crossbow');
    A.use('kill', D);
    A.use('kill', B);
    expect(table.winners).toBeUndefined();
    A.use('kill', C);
    expect(table.winners).toEqual(['A', 'D']);
  });
});

it('a forfeit loses the game for the whole team, even before the generals are chosen', () => {
  expect(deal('teams').position.forfeit!(2)).toEqual({ winners: [0, 3] });
});
