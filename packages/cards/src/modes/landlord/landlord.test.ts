import { Random } from '@peachgarden/engine';
import { describe, expect, it } from 'vitest';
import { deal, endTurn, general } from '../modes.fixture.js';

type Deal = Parameters<typeof deal>[1];

const soldiers = { generals: 'soldier,soldier,soldier' };

/** A is the landlord, for 2 points. */
function game(generals: string, more: Deal = {}) {
  const dealt = deal('landlord', { players: [general('frail')], options: { generals }, ...more });
  dealt.A.choose('2');
  dealt.B.choose('no-bid');
  dealt.C.choose('no-bid');
  return dealt;
}

describe('the bidding', () => {
  it.each([
    [0, '1 2 no-bid', 'B', 2],
    [0, '1 2 3', 'C', 3],
    [0, 'no-bid 3', 'B', 3],
    [2, '3', 'C', 3],
    [1, 'no-bid no-bid 1', 'A', 1],
    [1, 'no-bid no-bid no-bid', 'B', 1],
  ] as const)('from seat %i, with %s, makes %s the landlord for %i', (first, bids, letter, bid) => {
    const dealt = deal('landlord', { options: soldiers, first });
    for (const [turn, answer] of bids.split(' ').entries()) {
      expect(dealt.position.toMove).toBe((first + turn) % 3);
      dealt.position.apply(`option:${answer}`);
    }
    const roles = dealt.table.view('public').seats.map(({ role }) => role);
    expect(roles).toEqual([...'ABC'].map((seat) => (seat === letter ? 'landlord' : 'peasant')));
    expect([dealt.table.turn, dealt[letter].marks]).toEqual([letter, { 'landlord-bid': bid }]);
  });

  it('takes only a higher bid, and is public', () => {
    const { A, position, table } = deal('landlord');
    A.choose('2');
    expect(position.actions()).toEqual(['option:3', 'option:no-bid']);
    expect(table.view(1).prompt?.message.params?.before).toMatchObject({ params: { to: { seat: 0 }, bid: 2 } });
    expect(table.log('public').at(-1)).toBe('Player A bids 2.');
  });

  it('comes after 3 secret offers each, and earns the landlord 2 more', () => {
    const { A, B, position, table } = deal('landlord');
    const asked = (world: typeof position) => JSON.stringify(world.view(0));
    expect(asked(position.imagine!(1, new Random(1)))).not.toBe(asked(position));
    const told = [0, 1].map((seat) => table.log(seat)[0]);
    A.choose('no-bid');
    B.choose('3');
    expect(position.window).toEqual({ seats: [1, 2, 0], response: false });
    const offers = [1, 2, 0].map(() => {
      const offer = position.actions();
      position.apply(offer[0]!);
      return offer;
    });
    expect([offers.map(({ length }) => length), new Set(offers.flat()).size]).toEqual([[5, 3, 3], 11]);
    expect(told[0]).toContain(table.registry.player(offers[2]![0]!.slice('player:'.length)).text.en!.name);
    expect(told[1]).toBe('Player A is offered generals.');
  });
});

describe('the landlord', () => {
  it('has 1 more HP and two more skills, but no lord skill', () => {
    const { A, B } = game('cao-cao,liu-bei,soldier');
    expect([A.hp, A.maxHp, A.skills]).toEqual([5, 5, ['jianxiong', 'feiyang', 'bahu']]);
    expect([B.maxHp, B.skills, B.hand.length]).toEqual([4, ['rende'], 4]);
  });

  it('draws a card in the start phase, and no fewer for going first', () => {
    expect(game(soldiers.generals).A.hand).toHaveLength(4 + 1 + 2);
  });

  it('orders that draw among other skills of the start phase', () => {
    const { position } = game('zhen-ji,soldier,soldier');
    expect(position.actions().toSorted()).toEqual(['skill:bahu', 'skill:luoshen']);
  });

  it('may use two Kills', () => {
    const { A, B } = game(soldiers.generals, { give: ['kill kill kill'] });
    A.use('kill', B);
    A.use('kill', B);
    expect([B.hp, A.can('kill', B)]).toEqual([2, false]);
  });

  it('may use three after winning with tianyi', () => {
    const { A, B, C } = game('taishi-ci,soldier,soldier', { give: ['kill kill kill kill'] });
    A.use('tianyi', C);
    A.choose('kill');
    for (let kills = 0; kills < 3; kills++) A.use('kill', B);
    expect(B.hp).toBe(1);
  });

  it('keeps both skills through duanchang', () => {
    const { A, B, C } = game('zhang-fei,cai-wenji,soldier', { give: ['kill kill kill'] });
    for (let kills = 0; kills < 3; kills++) A.use('kill', B);
    C.choose('nothing');
    expect([B.alive, A.skills]).toEqual([false, ['feiyang', 'bahu']]);
  });

  it('chooses a kingdom before the others, if they are gods', () => {
    const { A, B, C, table } = deal('landlord', { options: { generals: 'god-lu-meng,soldier,god-zhou-yu' } });
    A.choose('1');
    B.choose('no-bid');
    C.choose('2');
    expect(table.position.toMove).toBe(C.index);
    C.choose('wei');
    A.choose('shu');
    expect([A.kingdom, C.kingdom]).toEqual(['shu', 'wei']);
  });

  it('has two peasants against it who do not see each other’s hands', () => {
    const { table } = game(soldiers.generals);
    expect(table.view(1).seats.map(({ hand }) => hand.cards.length)).toEqual([0, 4, 0]);
  });
});

describe('feiyang', () => {
  /** The landlord's second turn, with Lightning and Indulgence waiting. */
  function beset(landlord = 'soldier') {
    const dealt = game(`${landlord},soldier,soldier`, { give: ['lightning', '', 'indulgence'], deck: 'flash♦2' });
    const { A, B, C, table } = dealt;
    A.use('lightning');
    endTurn(table, A);
    endTurn(table, B);
    C.use('indulgence', A);
    endTurn(table, C);
    return dealt;
  }

  it('discards one delayed trick for two hand cards, before any judgement, and a Lightning does not pass on', () => {
    const { A, B, table } = beset();
    A.use('feiyang', 'flash', 'flash');
    expect(table.view().seats[0]!.hand.size).toBe(4);
    A.choose('lightning');
    expect(table.log().filter((line) => line.includes('Domineer') || line.includes('Swagger'))).toHaveLength(3);
    expect(table.events.filter(({ type }) => type === 'judges')).toHaveLength(1);
    expect(B.judgements).toEqual([]);
  });

  it('may be declined', () => {
    const { A, table } = beset();
    A.pass();
    table.settle();
    expect(table.events.filter((event) => event.type === 'judges' && event.by === 0)).toHaveLength(2);
  });

  it('is not offered if the phase is skipped', () => {
    const { A, table } = beset('xiahou-yuan');
    const asked = table.events.length;
    A.use('shensu', { index: 1 });
    expect([A.can('feiyang', 'flash', 'flash'), A.judgements.length]).toEqual([false, 2]);
    expect(table.events.slice(asked)).toContainEqual(expect.objectContaining({ type: 'skips', phase: 'judge' }));
  });

  it('is not offered with nothing to judge', () => {
    expect(game(soldiers.generals).table.asked).toEqual(['A: bid', 'B: bid', 'C: bid']);
  });
});

describe('when a peasant dies', () => {
  it('the other may draw 2, and the killer gets nothing', () => {
    const { A, B, C } = game('soldier,frail,soldier', { give: ['kill'] });
    A.use('kill', B);
    expect(C.prompt?.picks.map(({ action }) => action)).toEqual(['option:draw', 'option:nothing']);
    C.choose('draw');
    expect([A.hand.length, C.hand.length]).toEqual([7, 6]);
  });

  it.each([
    ['recover', 4],
    ['nothing', 3],
  ])('the other, if wounded, may choose %s', (choice, hp) => {
    const { A, B, C } = game('soldier,frail,soldier', { give: ['kill kill'] });
    A.use('kill', C);
    A.use('kill', B);
    C.choose(choice);
    expect([C.hp, C.hand.length]).toEqual([hp, 4]);
  });
});

describe('the end', () => {
  it('pays the landlord twice the bid once both peasants are dead', () => {
    const { A, B, C, table, position } = game('soldier,frail,frail', { give: ['kill kill'] });
    A.use('kill', B);
    C.choose('nothing');
    A.use('kill', C);
    table.settle();
    expect(position.result).toEqual({ winners: [0], points: [4, -2, -2] });
  });

  it('pays each peasant the bid when the landlord dies, the dead one too', () => {
    const { A, B, C, table, position } = game('huang-gai,frail,soldier', { give: ['kill'] });
    A.use('kill', B);
    C.choose('nothing');
    for (let hp = 5; hp > 0; hp--) A.use('kurou');
    table.settle();
    expect(position.result).toEqual({ winners: [1, 2], points: [-4, 2, 2] });
  });

  it('scores nothing for a draw', () => {
    const { A, table, position } = game('', { options: { ...soldiers, turnLimit: 1 } });
    endTurn(table, A);
    expect(position.result).toEqual({ winners: [], points: [0, 0, 0] });
  });

  it('counts a forfeit as a loss for that side', () => {
    const { position } = game(soldiers.generals);
    expect(position.forfeit!(0)).toEqual({ winners: [1, 2], points: [-4, 2, 2] });
    expect(position.forfeit!(2)).toEqual({ winners: [0], points: [4, -2, -2] });
  });

  it('counts a forfeit during the bidding as a landlord’s loss at the highest bid so far', () => {
    const { A, position } = deal('landlord');
    expect(position.forfeit!(1)).toEqual({ winners: [0, 2], points: [1, -2, 1] });
    A.choose('2');
    expect(position.forfeit!(1)).toEqual({ winners: [0, 2], points: [2, -4, 2] });
  });
});
