import { expect, it } from 'vitest';
import { scenario } from '../../testing/index.js';
import { Random } from '@peachgarden/engine';
import type { Position, TableView, Viewer } from '@peachgarden/engine';
import type { Scenario, ScenarioSetup } from '../../testing/index.js';
import { start } from './identity.fixture.js';

/** All that a viewer is shown while a step resolves with everyone declining: each view on the way, and the log. */
function shown(viewer: Viewer, setup: ScenarioSetup, step: (game: Scenario) => void): unknown[] {
  const game = scenario({ ...setup, live: true });
  const { position } = game.table;
  const views: unknown[] = [];
  step(game);
  // In live play each prompt is a pause, so their number must not differ either.
  for (; !position.quiet; position.apply('pass')) views.push(position.view(viewer));
  return [...views, position.view(viewer), game.table.log(viewer)];
}

const offers = (position: Position): string[] => position.actions().map((action) => action.replace('player:', ''));

it.each([
  ['kill♠7', 'B', 'flash♦2'],
  ['duel♠1', 'B', 'kill♠8'],
  ['duel♠1', 'B', 'nullification♠11'],
  ['duel♠1', 'C', 'peach♥3'],
] as const)('against %s on %s, declining with %s looks the same as having no answer', (card, target, answer) => {
  const seen = (viewer: Viewer, hand: string): unknown[] =>
    shown(
      viewer,
      { A: { role: 'renegade', hand: card }, B: { hand }, C: { hp: 1 }, D: { hand: 'crossbow♣1' } },
      (game) => game.A.use(card, game[target]),
    );
  for (const viewer of [0, 3, 'public'] as const) expect(seen(viewer, answer)).toEqual(seen(viewer, 'harvest♥3'));
  expect(seen(1, answer)).not.toEqual(seen(1, 'harvest♥3'));
});

it('whether a skill could convert a card is hidden too', () => {
  const seen = (hand: string): unknown[] =>
    shown('public', { A: { hand: 'kill♠7' }, B: { general: 'zhen-ji', hand } }, ({ A, B }) => A.use('kill', B));
  expect(seen('duel♠1')).toEqual(seen('peach♥3'));
});

it('a view shows the open window, but not who is being asked', () => {
  const { A, B, C, D, table } = scenario({
    live: true,
    A: { hand: 'ex-nihilo' },
    B: { hand: 'nullification' },
    C: { hand: 'nullification' },
  });
  A.use('ex-nihilo');
  const whileAskingB = table.view(D.index);
  B.pass();
  expect([table.position.toMove, whileAskingB.window?.key]).toEqual([C.index, 'window.trick']);
  expect(table.view(D.index)).toEqual(whileAskingB);
});

it('tables that differ only in hidden roles look the same to a seat, set-up included', () => {
  const seen = (roles: string): unknown[] => {
    const { position, seenBy } = start({ roles }, 7);
    const views = [position.view(1)];
    for (let pick = 0; pick < 30; pick++) {
      position.apply(position.actions().at(-1) as string);
      views.push(position.view(1));
    }
    return [views, seenBy(1)];
  };
  expect(seen('lord,rebel,loyalist,renegade,rebel')).toEqual(seen('lord,rebel,rebel,loyalist,renegade'));
});

it('a role is shown to its owner, at a death, and at the end', () => {
  const { A, B, D, table } = scenario({ A: { hand: 'duel duel' }, B: { hp: 1 }, D: { hp: 1 } });
  const roles = (): unknown[] => table.view(B.index).seats.map((seat) => seat.role);
  expect(roles()).toEqual(['lord', 'renegade', undefined, undefined]);
  A.use('duel', D);
  table.settle();
  expect(roles()).toEqual(['lord', 'renegade', undefined, 'rebel']);
  A.use('duel', B);
  table.settle();
  expect(roles()).toEqual(['lord', 'renegade', 'loyalist', 'rebel']);
});

it('nobody sees another seat’s offers or pick before all are shown', () => {
  const { position, seenBy } = start({ roles: 'lord' }, 3);
  const lord = offers(position)[0] as string;
  position.apply(`player:${lord}`);
  const secret = offers(position);
  position.apply(`player:${secret[0]}`);
  for (const viewer of [0, 2, 3, 'public'] as const) {
    const all = JSON.stringify([position.view(viewer), seenBy(viewer)]);
    expect(all).toContain(lord);
    for (const id of secret) expect(all).not.toContain(id);
  }
});

it('an imagined world keeps a seat’s own offers, and deals the others’ picks afresh from the rest', () => {
  const { position } = start({ roles: 'lord' }, 3);
  const lord = offers(position)[0] as string;
  position.apply(`player:${lord}`);
  position.apply(position.actions()[0] as string);
  const own = offers(position);
  const picks = new Set<string | undefined>();
  for (let seed = 0; seed < 300; seed++) {
    const world = position.imagine?.(2, new Random(seed)) as Position;
    expect(offers(world)).toEqual(own);
    while (world.prompt === 'player') world.apply(world.actions()[0] as string);
    picks.add((world.view('all') as TableView).seats[1]?.player);
  }
  expect(picks.size).toEqual(25 - 1 - 3);
  for (const id of [lord, ...own]) expect(picks).not.toContain(id);
});

it('a role that an option fixes is still hidden, and dealt afresh in an imagined world', () => {
  const { position } = start({ roles: 'lord,renegade,rebel,rebel,loyalist' }, 1);
  const roles = Array.from(
    { length: 40 },
    (_, seed) => (position.imagine?.(0, new Random(seed)).view('all') as TableView).seats[1]?.role,
  );
  expect((position.view(0) as TableView).seats[1]?.role).toBeUndefined();
  expect(new Set(roles)).toEqual(new Set(['renegade', 'rebel', 'loyalist']));
});
