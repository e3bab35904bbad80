import { Random, createMatch } from '@peachgarden/engine';
import type { SeenEvent, TableView } from '@peachgarden/engine';
import { createRegistry } from '@peachgarden/packs';
import { describe, expect, it } from 'vitest';
import { Words } from '../../text/words.js';
import { calloutOf } from './callouts.js';
import { isDying, storyOf } from './story.js';
import { unseenCards } from './unseen.js';

const registry = createRegistry();
const words = new Words('en', { catalog: registry.catalog });

/** Every moment of a random game of eight, as the first seat sees it, and some with all cards open. */
const moments = (() => {
  const match = createMatch(registry, { game: 'identity', options: { players: 8 }, seed: 2, live: true });
  const random = new Random(2);
  const seen: { view: TableView; open?: TableView; events: SeenEvent[] }[] = [];
  for (let events: SeenEvent[] = []; !match.outcome; match.apply(random.pick(match.actions()))) {
    const news = match.events(0, events.length);
    if (!news.length) continue;
    events = [...events, ...news];
    const open = seen.length % 8 ? undefined : (match.view('all') as TableView);
    seen.push({ view: match.view(0) as TableView, open, events });
  }
  return { seen, deck: match.record().deck ?? [] };
})();

describe('the latest play', () => {
  const [kill, flash] = [
    { id: 'kill', suit: 'spade', rank: 7 },
    { id: 'flash', suit: 'heart', rank: 2 },
  ];
  const idle = { resolving: [], processing: [] } as unknown as TableView;
  const events = [
    { type: 'uses', by: 0, card: kill, cards: [kill], converted: false, targets: [1] },
    { type: 'judges', by: 1, cards: [flash] },
    { type: 'answers', by: 1, card: { id: 'flash' }, cards: [], converted: false, targets: [] },
  ] as unknown as SeenEvent[];

  it('stays with its judgement and its answer once it is over, until the next turn', () => {
    expect(storyOf(idle, events)).toMatchObject({
      aim: { user: 0, targets: [1] },
      open: false,
      cards: [
        { card: kill, by: 0 },
        { card: flash, judged: true },
        { card: { id: 'flash' }, by: 1 },
      ],
    });
    expect(storyOf(idle, [...events, { type: 'turn' } as SeenEvent])).toEqual({ open: false, cards: [] });
  });

  it('keeps a skill that is used out of turn, and gives way to one of the player whose turn it is', () => {
    const view = { ...idle, turn: { seat: 0 } } as TableView;
    const skill = (by: number): SeenEvent =>
      ({ type: 'activates', by, skill: { name: 'Skill' }, targets: [2] }) as unknown as SeenEvent;
    expect(storyOf(view, [...events, skill(1)])).toEqual(storyOf(view, events));
    expect(storyOf(view, [...events, skill(0)])).toEqual({
      aim: { user: 0, what: 'Skill', targets: [2] },
      open: false,
      cards: [],
    });
  });

  it('names a target, and says who is dying, at every moment of a game that has one', () => {
    let dying = 0;
    for (const { view, events } of moments.seen) {
      if (view.resolving.some(({ targets }) => targets.length))
        expect(storyOf(view, events).aim?.targets).not.toEqual([]);
      if (view.window?.key !== 'window.dying') continue;
      expect(view.seats.some(({ alive, hp }, seat) => alive && hp <= 0 && isDying(events, seat))).toBe(true);
      dying++;
    }
    expect(dying).toBeGreaterThan(0);
  });

  it('puts a word on a seat for damage, healing, answers, skills, dying and a role that is shown', () => {
    const callouts = moments.seen.at(-1)!.events.flatMap((event) => calloutOf(words, event) ?? []);
    expect(callouts.map(({ look }) => look)).toEqual(
      expect.arrayContaining(['hurt', 'healed', 'answer', 'skill', 'dying', 'role']),
    );
    expect(callouts.find(({ look }) => look === 'role')?.text).toMatch(/^(Lord|Loyalist|Rebel|Renegade)$/);
  });
});

it('counts as unseen exactly the cards that are hidden from the seat', () => {
  const deck: Record<string, number> = {};
  for (const name of moments.deck) deck[name.split(/[♠♥♣♦]/)[0]!] = (deck[name.split(/[♠♥♣♦]/)[0]!] ?? 0) + 1;
  const hidden = ({ seats, drawPile }: TableView, id: string): number =>
    [drawPile, ...seats.flatMap(({ hand, piles }) => [hand, ...piles])]
      .flatMap(({ cards }) => cards)
      .filter((card) => card.id === id).length;
  for (const { view, open } of moments.seen) {
    if (!open) continue;
    const truth = Object.keys(deck).map((id) => ({ id, unseen: hidden(open, id) - hidden(view, id) }));
    expect(unseenCards(view, deck)).toEqual(truth);
  }
});
