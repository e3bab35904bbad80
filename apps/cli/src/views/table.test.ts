import { Translator, createMatch, engineMessages } from '@peachgarden/engine';
import type { SeatView, TableView } from '@peachgarden/engine';
import { createRegistry } from '@peachgarden/packs';
import { describe, expect, it } from 'vitest';
import { Output } from '../terminal/output.js';
import { tableItems } from './items.js';
import { viewMessages } from './messages.js';
import { referenceOf, sectionLines } from './reference.js';
import { resolvingLine, seatLines } from './table.js';

const registry = createRegistry();
const out = new Output(
  { write: () => undefined },
  new Translator('en', engineMessages, viewMessages, registry.catalog),
);
const options = { players: 4, roles: 'lord,rebel,loyalist,renegade', generals: 'cao-cao,guan-yu,lu-bu,hua-tuo' };
const dealt = createMatch(registry, { game: 'identity', options, seed: 1 }).view(1) as TableView;
const kill = { id: 'kill', suit: 'spade', rank: 7, name: 'kill♠7' } as const;

/** The table as seat 1 sees it, with seat 2 changed. */
const tableWith = (changes: Partial<SeatView>): TableView => ({
  ...dealt,
  seats: dealt.seats.map((seat, index) => (index === 2 ? { ...seat, ...changes } : seat)),
});

describe('the card table in a terminal', () => {
  const table = tableWith({
    hp: 0,
    kingdom: 'wei',
    marks: [
      { id: 'face-down', name: 'Face down', value: 1 },
      { id: 'rage', name: 'Rage', value: 3 },
    ],
    piles: [
      { id: 'stars', name: 'Stars', size: 7, cards: [] },
      { id: 'forms', name: 'Forms', size: 2, cards: [], players: ['guo-jia', 'zhen-ji'] },
    ],
    form: { player: 'guo-jia', skill: 'tiandu' },
    spent: ['luoyi'],
  });

  it('shows a seat’s marks, form, piles and spent skills at a glance, and in its rules', () => {
    expect(seatLines(out, table, { viewer: 1 })[3]).toMatch(
      /2 L. Bu .* 0\/4 .* Face down, Rage 3, =Guo Jia, Stars 7, Forms 2, ×Bare-Chested$/,
    );
    const rules = sectionLines(out, referenceOf(out, registry.players, 'identity', table, 2)).join('\n');
    for (const words of ['Wei, 0/4 HP', 'the form of Guo Jia', 'Bare-Chested is spent.', 'Forms: Guo Jia, Zhen Ji'])
      expect(rules).toContain(words);
  });

  it('shows an ally’s hand under the seat, and no rival’s', () => {
    const lines = (role: string): string[] =>
      seatLines(out, tableWith({ role, hand: { size: 1, cards: [kill] } }), { viewer: 1 });
    expect(lines('rebel')[4]).toBe('   In hand: Kill ♠7');
    expect(lines('loyalist')).toHaveLength(5);
  });

  it('says where a card to pick lies, and that a face-down card is only a claim', () => {
    const picks = ['hand', 'stars'].map(
      (zone) => ({ action: zone, kind: 'card', label: { card: kill }, card: kill, zone, seat: 2 }) as const,
    );
    const prompt = { id: 'take', message: { key: '' }, draft: [], picks, unusable: {} };
    const labels = tableItems(out, table, 1, prompt).map(({ label }) => out.text(label));
    expect(labels.slice(-2)).toEqual([expect.stringMatching(/^Kill ♠7 \(L. Bu\)$/), 'Kill ♠7 (Stars)']);
    const resolving = [{ user: 0, card: { id: 'peach' }, targets: [], faceDown: true }];
    expect(resolvingLine(out, { ...table, resolving })).toBe('Cao Cao: a face-down card, said to be Peach');
  });
});
