import { InputError, Random, Registry, Translator, createMatch, definePack } from '@peachgarden/engine';
import type { Position, TableView } from '@peachgarden/engine';
import { describe, expect, it } from 'vitest';
import { generals } from '../../standard/generals/index.js';
import { defineCard, definePlayer } from '@peachgarden/kingdoms';
import { scenario } from '../../testing/index.js';
import { duelPack } from '../duel/pack.js';
import { start } from './identity.fixture.js';
import { identityPack } from './pack.js';

const ids = generals.map((general) => general.id);
const seatsOf = (position: Position): TableView['seats'] => (position.view('all') as TableView).seats;

/** Has every seat pick its first general, and gives the offers in the order in which they were made. */
function choose(position: Position): string[][] {
  const offers: string[][] = [];
  for (; position.prompt === 'player'; position.apply(position.actions()[0] as string)) {
    offers.push(position.actions().map((action) => action.replace('player:', '')));
  }
  return offers;
}

describe('a forfeit', () => {
  it.each([
    ['the lord', 0, [2, 3]],
    ['a loyalist', 1, [2, 3]],
    ['a rebel', 2, [0, 1]],
    ['the renegade', 4, [0, 1]],
  ])('by %s is lost by that side and won by one other', (_, seat, winners) => {
    const options = { roles: ['lord', 'loyalist', 'rebel', 'rebel', 'renegade'] };
    const match = createMatch(new Registry([duelPack, identityPack]), { game: 'identity', options, seed: 1 });
    match.forfeit(seat, 'tired');
    expect(match.outcome).toEqual({ winners, forfeit: { seat, reason: 'tired' } });
  });

  it('by the lord is won by the renegade once the rebels are dead', () => {
    const { position } = scenario({ D: { dead: true } }).table;
    expect(position.forfeit?.(0)).toEqual({ winners: [1] });
  });
});

describe('roles', () => {
  it.each([
    [2, 0, 1, 0],
    [3, 0, 1, 1],
    [4, 1, 1, 1],
    [5, 1, 2, 1],
    [6, 1, 3, 1],
    [7, 2, 3, 1],
    [8, 2, 4, 1],
  ])('%i players have one lord, %i loyalists, %i rebels and %i renegades', (players, ...counts) => {
    const seats = seatsOf(start({ players }).position);
    const count = (role: string): number => seats.filter((seat) => seat.role === role).length;
    expect(['lord', 'loyalist', 'rebel', 'renegade'].map(count)).toEqual([1, ...counts]);
  });

  it('any seat may be the lord, who chooses first and takes the first turn', () => {
    const lords = new Set<number>();
    for (let seed = 0; seed < 30; seed++) {
      const { position } = start({}, seed);
      const lord = position.toMove;
      choose(position);
      expect([seatsOf(position)[lord]?.role, (position.view('all') as TableView).turn?.seat]).toEqual(['lord', lord]);
      lords.add(lord);
    }
    expect(lords.size).toBe(5);
  });

  it('the rebels win if the lord dies while the renegade and a loyalist live', () => {
    const { A, C, table } = scenario({ turn: 'C', A: { hp: 1 }, C: { hand: 'duel' }, D: { dead: true } });
    C.use('duel', A);
    expect([table.winners, table.log().at(-1)]).toEqual([['D'], 'The Lord is dead: the Rebels win.']);
  });

  it('a dead loyalist wins with the lord', () => {
    const { A, B, table } = scenario({ A: { hand: 'kill' }, B: { hp: 1 }, C: { dead: true }, D: { dead: true } });
    A.use('kill', B);
    expect(table.winners).toEqual(['A', 'C']);
  });

  it('killing the renegade, or a loyalist as anyone but the lord, has no consequence', () => {
    const { B, C, D } = scenario({ turn: 'D', B: { hp: 1 }, C: { hp: 1 }, D: { hand: 'duel duel peach♥3' } });
    D.use('duel', B);
    D.use('duel', C);
    expect(D.hand).toEqual(['peach♥3']);
  });
});

describe('choosing generals', () => {
  it('the lord is offered the three lords and two others, and each other seat three that nobody else has', () => {
    const { position } = start({ players: 8 });
    const [first = [], ...others] = choose(position);
    expect(first.slice(0, 3)).toEqual(['cao-cao', 'liu-bei', 'sun-quan']);
    expect(new Set(first).size).toBe(5);
    expect(others.map((offer) => offer.length)).toEqual([3, 3, 3, 3, 3, 3, 3]);
    expect(new Set(['cao-cao', ...others.flat()]).size).toBe(22);
  });

  it('the lord’s rejects go back, and the soldier is never offered', () => {
    const offered = Array.from({ length: 8 }, (_, seed) => choose(start({ players: 8 }, seed).position).slice(1)).flat(
      2,
    );
    expect(new Set(offered)).toEqual(new Set(ids.filter((id) => id !== 'cao-cao')));
  });

  it('a seat goes by its letter until its general is shown, and then plays the one that it picked', () => {
    const { position } = start({ players: 3, roles: 'lord' });
    const english = new Translator('en', scenario().table.registry.catalog);
    const names = (): string[] => seatsOf(position).map((seat) => english.text(seat.name));
    position.apply('player:sun-quan');
    const picked = position.actions()[2] as string;
    position.apply(picked);
    expect(names()).toEqual(['Sun Quan', 'Player B', 'Player C']);
    choose(position);
    expect(`player:${seatsOf(position)[1]?.player}`).toBe(picked);
  });

  it('only the lord has a lord skill', () => {
    const seats = seatsOf(start({ players: 2, roles: 'lord', generals: 'cao-cao,liu-bei' }).position);
    expect(seats.map((seat) => seat.skills)).toEqual([['jianxiong', 'hujia'], ['rende']]);
  });

  it('a loaded general joins the pool, unless the set-up names the pool', () => {
    const packs = [
      definePack({
        id: 'more',
        version: '1',
        players: [definePlayer({ id: 'newcomer', text: {}, hp: 3, lord: true })],
      }),
    ];
    const loaded = start({}, 1, { packs });
    expect(loaded.prepared.pool).toEqual([...ids, 'newcomer'].sort());
    expect(loaded.position.actions()).toContain('player:newcomer');
    const plain = start();
    expect(choose(start({}, 1, { packs, pool: plain.prepared.pool }).position)).toEqual(choose(plain.position));
  });
});

describe('options', () => {
  it('the table has 5 seats, or as many as are named, unless players says otherwise', () => {
    const sizes = [start(), start({}, 1, { seats: 7 }), start({ players: 3 })].map(
      ({ prepared }) => prepared.seats.length,
    );
    expect(sizes).toEqual([5, 7, 3]);
  });

  it('a seat whose general is fixed is not asked, and nobody else is offered that general', () => {
    const { position } = start({ players: 8, generals: ',cao-cao', roles: ',,lord' });
    const offers = choose(position);
    expect([offers.length, offers.flat().includes('cao-cao')]).toEqual([7, false]);
    expect([seatsOf(position)[1]?.player, seatsOf(position)[2]?.role]).toEqual(['cao-cao', 'lord']);
  });

  it('banned generals are never offered, and a small pool makes the offers smaller', () => {
    const offers = choose(start({ players: 8, ban: ids.slice(0, 17) }).position);
    expect(offers.slice(1).map((offer) => offer.length)).toEqual([1, 1, 1, 1, 1, 1, 1]);
    expect(offers.flat().filter((id) => ids.slice(0, 17).includes(id))).toEqual([]);
  });

  it('the turn limit makes a draw', () => {
    const { position } = start({ turnLimit: 3 });
    while (!position.result) position.apply(position.actions().at(-1) as string);
    expect([position.turns, position.result.winners]).toEqual([3, []]);
  });

  it.each<[Record<string, unknown>, RegExp]>([
    [{ players: 9 }, /players.*2.*8/],
    [{ players: 8, ban: ids.slice(0, 18) }, /8 seats need a general, but only 7 are left/],
    [{ generals: 'lu-bu', ban: 'lu-bu' }, /lu-bu is both given to a seat and banned/],
    [{ players: 3, roles: 'loyalist' }, /"loyalist" 1 time, but a game of 3 players has 0/],
    [{ roles: 'lord,lord' }, /"lord" 2 times/],
    [{ players: 2, generals: ',,lu-bu' }, /generals lists 3 seats, but the game has 2/],
    [{ generals: 'guanyu' }, /guan-yu/],
  ])('refuses %j', (options, message) => {
    expect(() => start(options)).toThrow(InputError);
    expect(() => start(options)).toThrow(message);
  });

  it('refuses more named opponents than it has seats', () => {
    expect(() => start({}, 1, { seats: 9 })).toThrow(/for 2 to 8 players, not 9/);
  });
});

describe('decks', () => {
  const deck = (maneuvering: boolean) => start({ maneuvering }).prepared.deck ?? [];
  const tally = (keys: readonly string[]): Record<string, number> =>
    Object.fromEntries([...new Set(keys)].map((key) => [key, keys.filter((other) => other === key).length]));
  const once = (list: string): Record<string, number> => tally(list.trim().split(/\s+/));

  it('the Standard deck has every suit and rank twice, and four extra cards', () => {
    const counts = Object.entries(tally(deck(false).map(({ suit, rank }) => `${suit} ${rank}`)));
    expect([deck(false).length, counts.length]).toEqual([108, 52]);
    expect(Object.fromEntries(counts.filter(([, count]) => count !== 2))).toEqual({
      'spade 2': 3,
      'club 2': 3,
      'heart 12': 3,
      'diamond 12': 3,
    });
  });

  it('Maneuvering adds every suit and rank once', () => {
    const [standard, both] = [false, true].map((on) => tally(deck(on).map(({ suit, rank }) => `${suit} ${rank}`)));
    expect(both).toEqual(Object.fromEntries(Object.entries(standard ?? {}).map(([pips, count]) => [pips, count + 1])));
  });

  it('each card has its printed number of copies', () => {
    const standard = {
      ...{ kill: 30, flash: 15, peach: 8, dismantle: 6, snatch: 5, duel: 3, 'borrowed-sword': 2, 'ex-nihilo': 4 },
      ...{
        nullification: 4,
        'barbarian-invasion': 3,
        harvest: 2,
        indulgence: 3,
        lightning: 2,
        crossbow: 2,
        'eight-trigrams': 2,
      },
      ...once(`arrow-barrage peach-garden qinggang-sword twin-swords ice-sword green-dragon-blade serpent-spear
        stone-axe halberd kirin-bow renwang-shield jueying dilu zhuahuang-feidian chitu dayuan zixing`),
    };
    expect(tally(deck(false).map(({ id }) => id))).toEqual(standard);
    expect(tally(deck(true).map(({ id }) => id))).toEqual({
      ...standard,
      ...{ flash: 24, peach: 12, nullification: 7, 'fire-kill': 5, 'thunder-kill': 9, wine: 5, 'fire-attack': 3 },
      ...{ 'iron-chain': 6, 'supply-shortage': 2, 'vine-armor': 2 },
      ...once('ancient-blade vermilion-fan silver-lion hualiu'),
    });
  });

  it('a loaded card joins the deck of both games', () => {
    const cards = [defineCard({ id: 'novelty', kind: 'basic', text: {}, copies: ['♠7'] })];
    const packs = [definePack({ id: 'more', version: '1', cards })];
    expect(['identity', 'duel'].map((game) => start({}, 1, { game, packs }).prepared.deck?.length)).toEqual([109, 54]);
  });
});

it('every card, general and skill has the same fields of text in both languages', () => {
  const { catalog, players } = scenario().table.registry;
  const skills = players.flatMap(({ skills = [], grants = [] }) => [...skills, ...grants]);
  const { en = {}, 'zh-CN': zh = {} } = catalog;
  expect(Object.keys(zh).sort()).toEqual(Object.keys(en).sort());
  expect(skills.filter(({ id }) => !en[`skill.${id}.rule`])).toEqual([]);
});

it('counts wins by role and by general', () => {
  const { position } = start({ players: 3, generals: 'lu-bu,guan-yu,zhen-ji', roles: 'lord,rebel,renegade' });
  const random = new Random(1);
  while (!position.result) position.apply(random.pick(position.actions()));
  const tally = { cardsUsed: {}, skillsUsed: {}, roles: {}, generals: {} };
  position.tally?.(tally);
  const [a, b, c] = [0, 1, 2].map((seat) => ({ games: 1, wins: Number(position.result?.winners.includes(seat)) }));
  expect(position.result.winners).toHaveLength(1);
  expect([tally.roles, tally.generals]).toEqual([
    { lord: a, rebel: b, renegade: c },
    { 'lu-bu': a, 'guan-yu': b, 'zhen-ji': c },
  ]);
});
