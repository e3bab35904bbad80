import { Translator } from '@peachgarden/engine';
import { defineCard, defineMark, definePile, definePlayer, defineSkill } from '@peachgarden/kingdoms';
import type { Effect, SkillDefinition } from '@peachgarden/kingdoms';
import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';
import type { Scenario } from '../testing/index.js';

const text = (name: string) => ({ en: { name, rule: name } });
const hero = (id: string, ...skills: SkillDefinition[]) => definePlayer({ id, hp: 4, text: text(id), skills });
const spell = (id: string, effect: Effect) =>
  defineCard({ id, kind: 'basic', text: text(id), targets: { orSelf: true }, effect });
const skillsOf = ({ table }: Scenario, seat: number) => table.settle().seats[seat]?.skills;

describe('a skill that is gained', () => {
  it('is found by its id, works at once, and is had only once', () => {
    const teach = spell('teach', ({ table, target }) => table.gainSkill(target, 'paoxiao'));
    const scene = scenario({ plugins: [teach], A: { hand: 'teach teach kill kill' } });
    const { A, B, table } = scene;
    A.use('kill', B);
    expect(A.can('kill', B)).toBe(false);
    A.use('teach', A);
    A.use('teach', A);
    expect([A.can('kill', B), skillsOf(scene, 0)]).toEqual([true, ['paoxiao']]);
    expect(table.log().filter((line) => line.includes('gains'))).toHaveLength(1);
  });

  it('is offered in the window that gave it, under the name that its giver lists', () => {
    const insight = defineSkill({
      id: 'insight',
      text: text('Insight'),
      on: { endPhase: { effect: ({ table, owner }) => table.draw(owner) } },
    });
    const awaken = defineSkill({
      id: 'awaken',
      text: text('Awaken'),
      on: { endPhase: { compulsory: true, effect: ({ table, owner }) => table.gainSkill(owner, insight) } },
    });
    const { A, table } = scenario({ A: { general: definePlayer({ ...hero('monk', awaken), grants: [insight] }) } });
    A.end();
    A.use('insight');
    expect(A.hand).toHaveLength(1);
    expect(table.log()).toContain('A gains Insight.');
  });

  it('must be listed by some plugin, and a lord skill needs the lord', () => {
    const stray = spell('stray', ({ table, target }) => table.gainSkill(target, { id: 'x', text: text('X') }));
    const crown = spell('crown', ({ table, target }) => table.gainSkill(target, 'jijiang'));
    const scene = scenario({ plugins: [stray, crown], A: { hand: 'stray crown crown' } });
    for (const seat of [scene.A, scene.B]) scene.A.use('crown', seat);
    expect([skillsOf(scene, 0), skillsOf(scene, 1)]).toEqual([['jijiang'], []]);
    expect(() => scene.A.use('stray', scene.B)).toThrow('No plugin lists the skill "x"');
  });
});

describe('a skill that is lost', () => {
  const forget = spell('forget', function* ({ table, target }) {
    for (const skill of table.skillsOf(target)) yield* table.loseSkill(target, skill);
  });

  it('stops, takes its pile and its lasting marks with it, and hears of it', () => {
    const barn = definePile({ id: 'barn', text: text('Barn') });
    const rage = defineMark({ id: 'rage', lasts: 'game', text: text('Rage') });
    const haste = defineMark({ id: 'haste', lasts: 'turn', text: text('Haste') });
    const farm = defineSkill({
      id: 'farm',
      text: text('Farm'),
      keeps: [barn, rage, haste],
      modify: { range: () => 3 },
      on: { skillLost: { compulsory: true, effect: ({ table, owner }) => table.loseHp(owner) } },
    });
    const { A, B, table } = scenario({
      plugins: [forget],
      A: { hand: 'forget' },
      B: { general: hero('farmer', farm), marks: [rage, haste], piles: [[barn, 'peach♥3']] },
    });
    A.use('forget', B);
    expect([B.range, B.hp, B.marks, B.pile('barn')]).toEqual([1, 3, { haste: 1 }, []]);
    expect(table.discards).toContain('peach♥3');
  });

  it('gets none of the chances that it had left', () => {
    const once = defineSkill({
      id: 'once',
      text: text('Once'),
      on: {
        endPhase: {
          compulsory: true,
          times: () => 3,
          *effect({ table, owner }) {
            yield* table.draw(owner);
            yield* table.loseSkill(owner, 'once');
          },
        },
      },
    });
    const { A } = scenario({ A: { general: hero('mayfly', once) } });
    A.end();
    expect(A.hand).toHaveLength(1);
  });

  it('stays for as long as a mark lends it, also in a fork', () => {
    const loan = defineMark({ id: 'loan', lasts: 'turn', lends: ['mashu'] });
    const lend = spell('lend', ({ table, target }) => table.mark(target, loan));
    const scene = scenario({ plugins: [lend, forget], A: { hand: 'lend forget' }, B: { general: 'ma-chao' } });
    const { A, B, D, table } = scene;
    A.use('lend', B);
    expect([skillsOf(scene, 1), B.distanceTo(D)]).toEqual([['mashu', 'tieqi'], 1]);
    A.use('forget', B);
    expect([skillsOf(scene, 1), B.distanceTo(D)]).toEqual([['mashu'], 1]);
    expect(table.position.fork().view('all')).toEqual(table.view());
    A.end();
    expect([skillsOf(scene, 1), B.distanceTo(D)]).toEqual([[], 2]);
  });
});

describe('two parts with one id', () => {
  const mark = () => defineMark({ id: 'same', lasts: 'game' });
  const pile = () => definePile({ id: 'same', text: text('Same') });

  it.each([
    ['skill', () => ({ id: 'same', text: text('Same') })],
    ['mark', (id: string) => ({ id, text: text(id), keeps: [mark()] })],
    ['pile', (id: string) => ({ id, text: text(id), keeps: [pile()] })],
  ])('are refused before the deal, with both plugins named: %s', (type, skill) => {
    const [A, B] = ['one', 'two'].map((id) => ({ general: hero(id, skill(id)) }));
    expect(() => scenario({ A, B })).toThrow(`one and two each define a ${type} with the id "same".`);
  });

  it.each(['mark', 'pile'])('are named at their first use if no plugin lists them: %s', (type) => {
    const plugins = ['one', 'two'].map((id) => {
      const [own, heap] = [mark(), pile()];
      return spell(id, ({ table, user }) => (type === 'mark' ? table.mark(user, own) : table.store([], user, heap)));
    });
    const { A } = scenario({ plugins, A: { hand: 'one two' } });
    A.use('one', A);
    expect(() => A.use('two', A)).toThrow(`one and two each define a ${type} with the id "same".`);
  });
});

it('an event says what happened by its type, and its wording follows from that', () => {
  const { A, B, table } = scenario({ A: { general: 'guan-yu', hand: 'peach♥3' } });
  A.use('wusheng', 'peach♥3', B);
  table.settle();
  expect(table.events).toMatchObject([
    { type: 'activates', by: 0, skill: { id: 'wusheng' } },
    { type: 'uses', by: 0, targets: [1], card: { id: 'kill' }, cards: [{ id: 'peach' }], converted: true },
    { type: 'damage', from: 0, to: 1, amount: 1, nature: 'normal', hp: 3 },
  ]);
  expect(new Translator('en', table.registry.catalog).text(table.events[1]!)).toBe('A uses Peach ♥3 as Kill ♥3 on B.');
});
