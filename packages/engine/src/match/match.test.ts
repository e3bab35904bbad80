import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { Forfeit, NOBODY, PASS, PluginError, createMatch, defineOpponent } from '../index.js';
import type { Action, Decision, Match, Opponent, Strategy } from '../index.js';
import { bot, raidRegistry, refusal } from '../testing/expect.fixture.js';
import { Raid } from '../testing/raid.fixture.js';

const registry = raidRegistry();

/** A match with one opponent under test in seat 0. */
function seated(strategy: Strategy, others = 'any'): Match {
  return createMatch(raidRegistry([bot('tested', () => strategy)]), {
    game: 'raid',
    opponents: ['tested', others, others],
    seed: 1,
  });
}

describe('a match', () => {
  it('follows from its seed, and needs no promise when no opponent does', () => {
    const property = fc.property(fc.maxSafeNat(), (seed) => {
      const [one, other] = [0, 1].map(() => createMatch(registry, { game: 'raid', opponents: ['any'], seed })) as [
        Match,
        Match,
      ];
      expect([one.play(), other.play()]).toEqual([one.outcome, one.outcome]);
      expect(other.record()).toEqual(one.record());
      expect([one.toMove, one.actions(), one.turns]).toEqual([NOBODY, [], 15]);
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it.each([3, 32, 0.5, '0', undefined])('shows nothing to %j, who is no viewer', (viewer) => {
    const match = createMatch(registry, { game: 'raid', seed: 1 });
    for (const look of [() => match.view(viewer as number), () => match.events(viewer as number)])
      expect(refusal(look).message).toMatch(/^There is no viewer .* from 0 to 2/);
  });

  it('refuses a game’s option that stands outside `options`', () => {
    const config = { game: 'raid', faces: 9 };
    expect(refusal(() => createMatch(registry, config)).message).toMatch(/^"faces" .* inside "options"/);
  });

  it('is the same match when an opponent answers later', async () => {
    const [now, later] = [
      seated({ choose: ({ random, actions }) => random.pick(actions) }),
      seated({ choose: ({ random, actions }) => Promise.resolve(random.pick(actions)) }),
    ];
    await Promise.all([now.play(), later.play()]);
    expect(later.record()).toEqual(now.record());
  });

  it('stops for a person, and refuses an illegal pick without a change', () => {
    const match = createMatch(registry, { game: 'raid', opponents: ['any', 'human', 'any'], seed: 1 });
    expect([match.play(), match.toMove]).toEqual([undefined, 1]);
    const before = match.record();
    expect(refusal(() => match.apply('fly')).message).toMatch(/^"fly" is not legal here\. Choose from: /);
    expect(match.record()).toEqual(before);
    match.forfeit(1, 'bored');
    expect(refusal(() => match.apply(PASS)).detail.key).toBe('error.over');
  });

  it('counts only the picks that were put to an opponent', () => {
    const offered: number[] = [];
    const counting = bot('counting', () => ({
      choose: ({ actions }) => (offered.push(actions.length), actions[0] as Action),
    }));
    const match = createMatch(raidRegistry([counting]), { game: 'raid', opponents: ['counting'], seed: 2, live: true });
    void match.play();
    expect([match.decisions, Math.min(...offered)]).toEqual([offered.length, 2]);
    expect(match.record().choices.length).toBeLessThan(30);
  });

  it('tells a secret to its seat alone', () => {
    const match = createMatch(registry, { game: 'raid', seed: 1 });
    match.apply('swap');
    const keys = ([0, 1, 'public', 'all'] as const).map((viewer) => match.events(viewer).map(({ key }) => key));
    expect(keys).toEqual([['raid.holds'], ['raid.swapped'], ['raid.swapped'], ['raid.holds']]);
    expect(match.events(1)[0]).not.toHaveProperty('secret');
  });

  it('writes a compound choice whole, without what was taken back', () => {
    const match = createMatch(registry, { game: 'raid', seed: 1 });
    match.apply('raid');
    match.back();
    for (const pick of ['swap', 'raid', 'seat:0']) match.apply(pick);
    expect(match.record().choices.map(({ picks }) => picks)).toEqual([['swap'], ['raid', 'seat:0']]);
  });

  it('logs no half-made choice for a game that tells no events of its own', () => {
    class Silent extends Raid {
      constructor(...[faces, deal]: ConstructorParameters<typeof Raid>) {
        super(faces, { ...deal, listener: undefined });
      }
    }
    Object.defineProperty(Silent.prototype, 'listen', { value: undefined });
    const match = createMatch(raidRegistry([], Silent), { game: 'raid', seed: 1 });
    match.apply('raid');
    expect(match.events(1)).toEqual([]);
    match.back();
    for (const pick of ['raid', 'seat:2']) match.apply(pick);
    expect(match.events(1).map(({ params }) => params?.action)).toEqual(['raid seat:2']);
  });

  it.each([
    [{ opponents: ['any', 'any'] }, 'raid has 3 seats here, but 2 opponents were named.'],
    [{ opponents: ['ani'] }, 'Unknown opponent "ani". Did you mean "any"?'],
    [{ opponents: ['any:depth=2'] }, 'Unknown option "depth". There are none to choose from.'],
    [{ deck: [] }, 'raid is not played with cards.'],
    [{ first: 3 }, 'The option first must be a whole number from 0 to 2, not "3".'],
  ])('refuses %j', (config, message) => {
    expect(refusal(() => createMatch(registry, { game: 'raid', ...config })).message).toBe(message);
  });

  it('gives an opponent its settings, and keeps a colon inside a value', () => {
    const create = vi.fn<Opponent['create']>(() => ({ choose: () => PASS }));
    const text = { en: '' };
    const settings = {
      depth: { type: 'integer', min: 1, max: 9, default: 1, text },
      path: { type: 'text', text },
    } as const;
    const tuned = defineOpponent({ id: 'tuned', text: { en: { name: 'Tuned' } }, settings, create });
    void createMatch(raidRegistry([tuned]), { game: 'raid', opponents: ['Tuned:path=C:\\a:depth=3'] }).step();
    expect(create.mock.calls[0]?.[0]).toMatchObject({ seat: 0, seats: 3, settings: { depth: 3, path: 'C:\\a' } });
  });
});

describe('an opponent', () => {
  it('holds nothing that leads to the position, and cannot look out of turn', () => {
    let kept: Decision | undefined;
    void seated({ choose: (decision) => ((kept = decision), 'swap') }).step();
    expect(Reflect.ownKeys(kept as Decision).sort()).toEqual(['random', 'timeLimit']);
    for (const look of [() => kept?.view(), () => kept?.actions, () => kept?.imagine()])
      expect(look).toThrow('made already');
  });

  it('cannot change the deal, or another seat, by drawing on its own stream', () => {
    const [thrifty, wasteful] = [
      seated({ choose: () => PASS }),
      seated({ choose: ({ random }) => (random.seed(), PASS) }),
    ];
    void [thrifty.play(), wasteful.play()];
    expect(wasteful.events('all')).toEqual(thrifty.events('all'));
  });

  it.each<[string, Strategy['choose'], RegExp]>([
    [
      'throws',
      () => {
        throw new Error('oops');
      },
      /^oops$/,
    ],
    ['rejects', () => Promise.reject(new Error('oops')), /^oops$/],
    ['picks illegally', () => 'fly', /"fly" is not legal/],
    ['picks nothing', () => undefined as never, /"undefined" is not legal/],
  ])('that %s aborts the match under its name', async (_, choose, reason) => {
    const close = vi.fn();
    const match = seated({ choose, close });
    expect(await match.play()).toEqual({
      winners: [],
      aborted: { plugin: 'tested', reason: expect.stringMatching(reason) as string },
    });
    expect(match.fault).toBeInstanceOf(PluginError);
    expect(close).toHaveBeenCalledOnce();
  });

  it('that forfeits loses to every other seat', async () => {
    const match = seated({ choose: () => Promise.reject(new Forfeit('gone')) });
    expect(await match.play()).toEqual({ winners: [1, 2], forfeit: { seat: 0, reason: 'gone' } });
    expect(match.events('public').map(({ key }) => key)).toEqual(['match.forfeited', 'match.won']);
  });

  it('that throws on closing does not keep the others open', () => {
    const close = vi.fn(() => {
      throw new Error('oops');
    });
    const messy = bot('messy', () => ({ choose: () => PASS, close }));
    const match = createMatch(raidRegistry([messy]), { game: 'raid', opponents: ['messy'] });
    expect(match.play()).toEqual({ winners: [] });
    expect(close).toHaveBeenCalledTimes(3);
  });

  it.each<[string, (match: Match) => void]>([
    ['picked for it', (match) => match.apply('seat:1')],
    ['taken its last pick back', (match) => match.back()],
  ])('is not heard once the host has %s', async (_, interfere) => {
    const match = seated({ choose: () => Promise.resolve('seat:2') }, 'human');
    match.apply('raid');
    const thinking = match.step();
    interfere(match);
    const before = match.record();
    await thinking;
    expect(match.record()).toEqual(before);
  });

  it('can advise without changing the match, and is blamed for illegal advice', async () => {
    const both = raidRegistry([bot('wrong', () => ({ choose: () => 'fly' }))]);
    const [asked, plain] = [0, 1].map(() => createMatch(both, { game: 'raid', opponents: ['any'], seed: 5 })) as [
      Match,
      Match,
    ];
    expect(asked.actions()).toContain(await asked.suggest('any'));
    await expect(asked.suggest('wrong')).rejects.toMatchObject({ name: 'PluginError', plugin: 'wrong' });
    void [asked.play(), plain.play()];
    expect(asked.record()).toEqual(plain.record());
  });
});

describe('a game that throws', () => {
  it('in play is aborted, with the choice that did it in the record', () => {
    class Throwing extends Raid {
      override swap(): never {
        throw new Error('no cards');
      }
    }
    const match = createMatch(raidRegistry([], Throwing), { game: 'raid' });
    match.apply('swap');
    expect(match.record()).toMatchObject({
      choices: [{ picks: ['swap'] }],
      outcome: { aborted: { plugin: 'raid', reason: 'no cards' } },
    });
  });

  it('in set-up is aborted, and can still be shown', () => {
    class Throwing extends Raid {
      constructor(...args: ConstructorParameters<typeof Raid>) {
        super(...args);
        throw new Error('no table');
      }
    }
    const match = createMatch(raidRegistry([], Throwing), { game: 'raid' });
    expect([match.outcome?.aborted?.reason, match.view(0).seats.length]).toEqual(['no table', 3]);
  });
});
