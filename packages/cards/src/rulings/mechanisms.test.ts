import { Registry, createMatch } from '@peachgarden/engine';
import type { TableView } from '@peachgarden/engine';
import { definePlayer, defineSkill } from '@peachgarden/kingdoms';
import type { SkillDefinition } from '@peachgarden/kingdoms';
import { describe, expect, it } from 'vitest';
import { godsPack } from '../gods/index.js';
import { duelPack } from '../modes/duel/pack.js';
import { identityPack } from '../modes/identity/pack.js';
import { scenario } from '../testing/index.js';

const text = { en: { name: 'Test' } };
const having = (skill: Omit<SkillDefinition, 'id' | 'text'>) =>
  definePlayer({ id: 'tester', text, hp: 4, skills: [defineSkill({ id: 'test', text, ...skill })] });

describe('an action', () => {
  it('takes `within` and `usable` as a card does', () => {
    const general = having({
      action: {
        usable: ({ owner }) => !owner.wounded,
        targets: { within: 'range' },
        effect: ({ table, owner }) => table.loseHp(owner),
      },
    });
    const { A, B, C } = scenario({ A: { general, hand: 'kirin-bow' } });
    expect([A.can('test', B), A.can('test', C)]).toEqual([true, false]);
    A.use('kirin-bow');
    A.use('test', C);
    expect(A.can('test', B)).toBe(false);
  });

  it('takes `when` for `usable`', () => {
    const general = having({
      action: { when: ({ owner }) => owner.wounded, effect: ({ table, owner }) => table.draw(owner) },
    });
    expect([4, 3].map((hp) => scenario({ A: { general, hp } }).A.can('test'))).toEqual([false, true]);
  });
});

it('an extra turn that is granted in an extra turn comes before those that were waiting', () => {
  const general = having({
    others: { action: { targets: {}, effect: ({ table, targets }) => table.grantTurn(targets[0]!) } },
  });
  const { A, B, C, D, table } = scenario({ E: { general } });
  A.use('test', D);
  A.use('test', B);
  A.end();
  D.use('test', C);
  const turns = [D, C, B].map((seat) => (seat.end(), table.turn));
  expect(turns).toEqual(['C', 'B', 'B']);
});

it('a seat whose maximum HP reaches 0 dies with no rescue and no killer', () => {
  const general = having({
    action: { targets: {}, effect: ({ table, targets }) => table.changeMaxHp(targets[0]!, -4) },
  });
  const { A, D } = scenario({ A: { general, hand: 'peach♥3' } });
  A.use('test', D);
  expect([D.alive, A.hand]).toEqual([false, ['peach♥3']]);
});

it('equipment is discarded if its user dies in declaring it', () => {
  const general = having({
    on: { cardDeclared: { compulsory: true, effect: ({ table, owner }) => table.die(owner) } },
  });
  const { B, table } = scenario({ turn: 'B', B: { general, hand: 'crossbow♣1' } });
  B.use('crossbow');
  expect([B.equipment, table.discards]).toEqual([[], ['crossbow♣1']]);
});

describe('a killer who loses every skill', () => {
  const victim = { general: 'cai-wenji', hp: 1 };

  it('is dying at once if he stood by buqu', () => {
    const { B, C } = scenario({
      turn: 'B',
      B: { general: 'zhou-tai', skills: ['kurou'], hp: 1, hand: 'duel' },
      C: victim,
    });
    B.use('kurou');
    B.use('buqu');
    B.use('duel', C);
    expect([B.alive, B.pile('scars')]).toEqual([false, []]);
  });

  it('loses his forms, and is Qun and male again', () => {
    const { A, B, table } = scenario({
      gameStart: true,
      unused: ['zhen-ji'],
      A: { general: 'zuo-ci', hand: 'kill' },
      B: victim,
    });
    A.choose('form:zhen-ji:qingguo');
    A.use('kill', B);
    const { skills, piles, form, kingdom, gender } = table.settle().seats[0]!;
    expect([skills, piles, form, kingdom, gender]).toEqual([[], [], undefined, undefined, undefined]);
  });

  it('leaves the others nothing of his lord skill', () => {
    const { A, B, C } = scenario({ A: { general: 'zhang-jiao', hand: 'kill' }, B: victim, C: { hand: 'flash' } });
    A.use('kill', B);
    A.end();
    expect([C.prompt?.id, C.can('huangtian', 'flash')]).toEqual(['play', false]);
  });
});

it('a god who is the lord chooses a kingdom before the others pick their generals', () => {
  const match = createMatch(new Registry([duelPack, identityPack, godsPack]), {
    game: 'identity',
    options: { players: 3, roles: 'lord', generals: 'god-cao-cao' },
    opponents: ['human', 'human', 'human'],
    seed: 1,
  });
  expect(match.actions()).toEqual(['option:wei', 'option:shu', 'option:wu', 'option:qun']);
  match.apply('option:wu');
  const { seats, prompt } = match.view(1) as TableView;
  expect([seats[0]?.kingdom, prompt?.id]).toEqual(['wu', 'player']);
});
