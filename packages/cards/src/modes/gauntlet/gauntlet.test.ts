import { Random } from '@peachgarden/engine';
import type { Position, TableView } from '@peachgarden/engine';
import {
  chained,
  defineCard,
  defineMark,
  definePile,
  definePlayer,
  defineSkill,
  faceDown,
} from '@peachgarden/kingdoms';
import type { General } from '@peachgarden/kingdoms';
import { describe, expect, it } from 'vitest';
import { deal, endTurn, general } from '../modes.fixture.js';

const text = { en: { name: 'Test' } };
const FACE_DOWN = 'option:face-down';
const ids = (actions: readonly string[]) => actions.map((action) => action.slice('player:'.length));

/** Takes face-down generals while there are any. Gives who took each. */
function draft(position: Position): number[] {
  const takers: number[] = [];
  for (; position.prompt === 'draft'; position.apply(position.actions().at(-1)!)) takers.push(position.toMove);
  return takers;
}

/** Six generals lie face up, and each seat takes and lines up the three that are named for it. */
function fight(a: General[], b: General[], more: Parameters<typeof deal>[1] = {}) {
  const fill = (named: General[], seat: string) => [1, 2, 3].map((at) => named[at - 1] ?? general(seat + at));
  const lineUps = [fill(a, 'a'), fill(b, 'b')];
  const dealt = deal('gauntlet', { players: lineUps.flat(), options: { sets: 'test' }, ...more });
  const { position } = dealt;
  while (['draft', 'line-up'].includes(position.prompt!)) {
    const wanted = lineUps[position.toMove]!.map(({ id }) => `player:${id}`);
    position.apply(wanted.find((action) => position.actions().includes(action))!);
  }
  const playing = () => dealt.table.settle().seats.map(({ player }) => player);
  return { ...dealt, playing };
}

describe('the draft', () => {
  it.each([0, 1])('lays out 6 face up and 4 face down, taken 1, 2, 2, 2, 2, 1 after the starter %i', (first) => {
    const { position } = deal('gauntlet', { first });
    expect([position.actions().length, position.actions().at(-1)]).toEqual([7, FACE_DOWN]);
    for (let taken = 0; taken < 4; taken++) position.apply(FACE_DOWN);
    expect(position.actions().filter((action) => action.startsWith('player:'))).toEqual(position.actions());
    expect(draft(deal('gauntlet', { first }).position)).toEqual([1, 0, 0, 1, 1, 0, 0, 1, 1, 0].map((at) => at ^ first));
  });

  it('deals ten different generals', () => {
    const { position, table } = deal('gauntlet');
    draft(position);
    const held = table.view().seats.map(({ piles }) => piles[0]!.players!);
    expect([held.map(({ length }) => length), new Set(held.flat()).size]).toEqual([[5, 5], 10]);
  });

  it('shows a face-down general to its taker alone', () => {
    const { position, table } = deal('gauntlet');
    position.apply(FACE_DOWN);
    const pile = (world: Position, viewer: number | 'all') => (world.view(viewer) as TableView).seats[1]!.piles[0]!;
    const [id] = pile(position, 1).players!;
    expect(pile(position, 0)).toMatchObject({ size: 1, players: [] });
    expect([table.log(0).at(-1), table.log(1).at(-1)]).toEqual([
      'Player B takes a face-down general.',
      `Player B takes a face-down general: ${table.registry.player(id!).text.en!.name}.`,
    ]);
    const random = new Random(1);
    const imagined = (viewer: number) =>
      new Set(Array.from({ length: 300 }, () => pile(position.imagine!(viewer, random), 'all').players![0]));
    expect([imagined(1), imagined(0).size]).toEqual([new Set([id]), 25 - 6]);
  });

  it('is shorter with a small pool, and refuses one of fewer than 6', () => {
    const players = [...'abcdefg'].map((id) => general(id));
    expect(draft(deal('gauntlet', { players, options: { sets: 'test' } }).position)).toHaveLength(7);
    expect(() => deal('gauntlet', { players, options: { sets: 'test', ban: 'a,b' } })).toThrow(
      'needs 6 generals, but only 5 are left',
    );
  });
});

describe('the line-ups', () => {
  it('are asked for together, 3 of 5 in order, and only the first generals are shown', () => {
    const { position, table } = deal('gauntlet');
    draft(position);
    const chosen = [0, 1].map((seat) => {
      expect([position.toMove, position.window]).toEqual([seat, { seats: [0, 1], response: false }]);
      expect(table.view('public').seats.filter(({ player }) => player)).toEqual([]);
      const picks = position.actions().slice(2).toReversed();
      for (const pick of picks) position.apply(pick);
      return ids(picks);
    });
    const { seats } = table.view(0);
    expect(seats.map(({ player }) => player)).toEqual([chosen[0]![0], chosen[1]![0]]);
    expect(seats.map(({ piles }) => piles.find(({ id }) => id === 'line-up'))).toMatchObject([
      { size: 2, players: chosen[0]!.slice(1) },
      { size: 2, players: [] },
    ]);
    expect(table.log(0)).toContain('Player B has set a line-up.');
  });

  it('are dealt afresh in the other seat’s worlds', () => {
    const { position } = fight([], []);
    const random = new Random(1);
    const next = (viewer: number) => {
      const { seats } = position.imagine!(viewer, random).view('all') as TableView;
      return seats[1]!.piles.find(({ id }) => id === 'line-up')!.players!.join();
    };
    const imagined = (viewer: number) => [...new Set(Array.from({ length: 20 }, () => next(viewer)))].sort();
    expect([imagined(0), imagined(1)]).toEqual([['b2,b3', 'b3,b2'], ['b2,b3']]);
  });

  it('start with a general that the option names', () => {
    const { position, table } = deal('gauntlet', { options: { generals: 'lu-bu' } });
    draft(position);
    for (let picks = 0; picks < 2 + 3; picks++) position.apply(position.actions()[0]!);
    expect(table.view().seats[0]).toMatchObject({ player: 'lu-bu', piles: [{ id: 'line-up', size: 2 }] });
  });

  it('start with 4 cards each, and the starter draws one fewer once', () => {
    const { A, B, table } = fight([general('a1', 4)], [general('b1', 4)]);
    expect([A.hand.length, B.hand.length]).toEqual([5, 4]);
    endTurn(table, A);
    endTurn(table, B);
    expect(A.hand).toHaveLength(6);
  });
});

it('no drafted general is ever a form, in the game or in a world that either seat imagines', () => {
  for (let seed = 0; seed < 12; seed++) {
    const { position } = deal('gauntlet', { options: { generals: 'zuo-ci', sets: 'fire,forest' }, seed });
    const random = new Random(seed);
    const piles = (world: Position) => (world.view('all') as TableView).seats.flatMap(({ piles }) => piles);
    const named = (world: Position) => piles(world).flatMap(({ players = [] }) => players);
    draft(position);
    const drafted = named(position);
    while (!position.quiet) position.apply(position.actions().at(-1)!);
    const forms = piles(position).find(({ id }) => id === 'forms')!.players!;
    expect([forms.length, forms.filter((id) => drafted.includes(id))]).toEqual([2, []]);
    for (const world of [0, 1].map((viewer) => position.imagine!(viewer, random)))
      expect(new Set(named(world)).size).toBe(2 + 2 + 2);
  }
});

describe('when a general dies', () => {
  const scar = defineMark({ id: 'scar', lasts: 'game', text });
  const hoard = definePile({ id: 'hoard', text });
  const burden = defineCard({
    id: 'burden',
    kind: 'basic',
    text,
    targets: { count: 1 },
    *effect({ table, target }) {
      for (const mark of [scar, chained, faceDown]) yield* table.mark(target, mark);
      for (const card of target.hand)
        yield* table.face(card).is('flash') ? table.store(card, target, hoard) : table.place(card, target);
    },
  });
  const meteor = defineCard({
    id: 'meteor',
    kind: 'basic',
    text,
    targets: 'everyone',
    effect: ({ table, target }) => table.loseHp(target),
  });

  it('the next enters at full HP with 4 cards, and inherits nothing', () => {
    const { A, B, table, playing } = fight([], [general('b1'), general('b2', 3)], {
      cards: [burden],
      give: ['burden kill', 'lightning crossbow'],
    });
    A.use('burden', B);
    expect([B.judgements.length, B.equipment.length, B.pile('hoard').length, B.chained]).toEqual([1, 1, 4, true]);
    A.use('kill', B);
    expect(playing()).toEqual(['a1', 'b2']);
    expect([B.hp, B.hand.length, B.judgements, B.equipment, B.pile('hoard'), B.marks]).toEqual([3, 4, [], [], [], {}]);
    expect(table.view('public').seats[1]!.piles).toContainEqual(expect.objectContaining({ players: ['b1'] }));
  });

  it('the other’s turn goes on with its Kill spent, and the survivor keeps what it had', () => {
    const { A, B, table } = fight([], [], { give: ['kill kill'] });
    A.use('kill', B);
    expect([table.turn, table.phase, A.can('kill', B), A.hand.length]).toEqual(['A', 'play', false, 6]);
  });

  it('nothing that is under way reaches the next', () => {
    const volley = defineCard({
      id: 'volley',
      kind: 'basic',
      text,
      targets: { count: 1 },
      *effect({ table, target }) {
        yield* table.damage({ to: target });
        yield* table.damage({ to: target });
        yield* table.mark(target, scar);
        yield* table.grantTurn(target);
      },
    });
    const { A, B, table, playing } = fight([], [], { cards: [volley], give: ['volley'] });
    A.use('volley', B);
    expect([playing(), B.hp, B.marks]).toEqual([['a1', 'b2'], 1, {}]);
    endTurn(table, A);
    endTurn(table, B);
    expect(table.turn).toBe('A');
  });

  it('in its own turn, that turn ends before the next enters, and the other seat moves', () => {
    const watch = defineSkill({ id: 'watch', text, on: { turnEnd: { anyone: true, compulsory: true, effect() {} } } });
    const { A, B, table } = fight([], [general('b1', 4, watch)], { give: ['duel', 'kill'] });
    A.use('duel', B);
    B.play('kill');
    expect(table.turn).toBe('B');
    const told = table.events.map(({ type }) => type).filter((type) => type !== 'discards');
    expect(told.slice(told.indexOf('dies'), -1)).toEqual(['dies', 'activates', 'enters', 'draws', 'turn']);
  });

  it('the next has its own game start skills then, and its limited skills unspent', () => {
    const gift = defineSkill({
      id: 'gift',
      text,
      limited: true,
      on: { gameStart: { effect: ({ table, owner }) => table.draw(owner, 3) } },
    });
    const { A, B } = fight([], [general('b1', 1, gift), general('b2', 1, gift)], { give: ['kill'] });
    B.use('gift');
    A.use('kill', B);
    B.use('gift');
    expect(B.hand).toHaveLength(7);
  });

  it('a god who enters chooses a kingdom then, before the deal', () => {
    const god = definePlayer({ ...general('b2'), kingdoms: ['wei', 'wu'] });
    const { A, B, table } = fight([], [general('b1'), god], { give: ['kill'] });
    A.use('kill', B);
    B.pass();
    expect([B.prompt?.id, table.view().seats[1]!.hand.size]).toEqual(['kingdom', 0]);
    B.choose('wu');
    expect([B.kingdom, B.hand.length]).toEqual(['wu', 4]);
  });

  it('with the other, both are shown before either is dealt', () => {
    const { A, table, playing } = fight([], [], { cards: [meteor], give: ['meteor'] });
    A.use('meteor');
    expect([playing(), table.turn]).toEqual([['a2', 'b2'], 'B']);
    const told = table.events.slice(table.events.findIndex(({ type }) => type === 'enters'));
    expect(told.slice(0, 4)).toMatchObject([{ to: 0 }, { type: 'enters', to: 1 }, { type: 'draws', to: 0 }, { to: 1 }]);
  });

  it('as its seat’s third, the other wins at once, so the first of two to die loses', () => {
    const { A, B, table } = fight([], [], { cards: [meteor], deck: 'meteor♠2' });
    A.use('meteor');
    B.use('meteor');
    expect(table.winners).toBeUndefined();
    A.use('meteor');
    expect(table.winners).toEqual(['B']);
  });
});

it('a forfeit gives the game to the other seat', () => {
  expect(deal('gauntlet').position.forfeit!(0)).toEqual({ winners: [1] });
});
