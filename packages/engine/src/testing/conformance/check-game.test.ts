import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  InputError,
  PASS,
  PluginError,
  Random,
  Registry,
  parseRecord,
  resumeMatch,
  stringifyRecord,
} from '../../index.js';
import type { Action, GameEvent, Position, Result, TextView, Viewer } from '../../index.js';
import { checkGame } from './check-game.js';
import type { CheckConfig } from './check-game.js';
import type { Finding } from './finding.js';
import { Raid, raidGame } from '../raid.fixture.js';

const registryOf = (Rules: typeof Raid): Registry =>
  new Registry([{ id: 'test', version: '1', games: [raidGame(Rules)] }]);

function findings(Rules: typeof Raid, config: Partial<CheckConfig> = {}): readonly Finding[] {
  return checkGame(registryOf(Rules), { game: 'raid', ...config }).findings;
}

/** The fault must be found whatever the seed. */
function expectCaught(Rules: typeof Raid, code: string, config: Partial<CheckConfig> = {}): void {
  for (const seed of [1, 2, 3]) {
    expect(findings(Rules, { ...config, seed }).map(({ detail }) => detail.key)).toContain(`finding.${code}`);
  }
}

/** So many different cards that no two deals look alike. */
const MANY_FACES = { options: { faces: 1_000_000 } };

describe('a correct game', () => {
  it('passes for any seed and any number of cards, with probes in mid-resolution and mid-draft', () => {
    const property = fc.property(fc.maxSafeNat(), fc.constantFrom(2, 6, 1_000_000), (seed, faces) => {
      const report = checkGame(registryOf(Raid), { game: 'raid', options: { faces }, seed, games: 5 });
      expect(report.findings.map(({ message }) => message)).toEqual([]);
      expect(report.probed.resolving).toBeGreaterThan(0);
      expect(report.probed.drafting).toBeGreaterThan(0);
    });
    fc.assert(property, { seed: 1, numRuns: 12 });
  });

  it('may hide what a seat can work out', () => {
    class Deducible extends Raid {
      override view(viewer: Viewer): TextView {
        const view = super.view(viewer);
        const mine = this.state.cards[this.raider] ?? 0;
        const known = viewer === 'all' && this.quiet && !this.result;
        return known ? { ...view, labels: { twice: String(2 * mine) } } : view;
      }
    }
    expect(findings(Deducible).map(({ message }) => message)).toEqual([]);
  });

  it('is refused at once if its options are wrong', () => {
    expect(() => findings(Raid, { options: { faces: 1 } })).toThrow(InputError);
  });
});

describe('a leak is caught', () => {
  it('in a view', () => {
    class Leaky extends Raid {
      override view(): TextView {
        return super.view('all');
      }
    }
    expectCaught(Leaky, 'leak.shown', MANY_FACES);
  });

  it('in the list of picks', () => {
    class Leaky extends Raid {
      override actions(): Action[] {
        const actions = super.actions();
        return this.state.aiming && this.canBlock(Number(actions[0]?.slice(5))) ? actions.reverse() : actions;
      }
    }
    expectCaught(Leaky, 'leak.shown');
  });

  it('in an event that names a drawn card', () => {
    class Leaky extends Raid {
      override swap(seat: number): GameEvent {
        return super.swap(seat).secret as GameEvent;
      }
    }
    expectCaught(Leaky, 'leak.event', MANY_FACES);
  });

  it('in an event that tells "could not" from "would not"', () => {
    class Leaky extends Raid {
      override roll(): void {
        if (this.canBlock(this.toMove)) this.listener?.({ key: 'raid.rested' });
        super.roll();
      }
    }
    expectCaught(Leaky, 'leak.event', { games: 30 });
  });

  it('in who is asked', () => {
    class Leaky extends Raid {
      override raid(target: number): void {
        super.raid(target);
        if (this.state.target !== undefined && !this.canBlock(target)) this.roll();
      }
    }
    expectCaught(Leaky, 'leak.pause');
  });

  it('in a draft that others can see', () => {
    class Leaky extends Raid {
      override view(viewer: Viewer): TextView {
        return { ...super.view(viewer), labels: { aiming: String(this.state.aiming) } };
      }
    }
    expectCaught(Leaky, 'leak.draft');
  });

  it("in an imagined world that keeps another seat's draft", () => {
    class Leaky extends Raid {
      override imagine(seat: number, random: Random): Position {
        const world = super.imagine(seat, random) as Raid;
        world.state.aiming = this.state.aiming;
        return world;
      }
    }
    expectCaught(Leaky, 'leak.draft-world');
  });

  it('in an imagined world that is coloured by the truth', () => {
    class Leaky extends Raid {
      override imagine(seat: number, random: Random): Position {
        return super.imagine(seat, new Random(random.seed() + (this.state.cards[(seat + 1) % 3] ?? 0)));
      }
    }
    expectCaught(Leaky, 'leak.world', MANY_FACES);
  });

  class KeepsCards extends Raid {
    override imagine(seat: number, random: Random): Position {
      const world = super.imagine(seat, random) as Raid;
      world.state.cards = [...this.state.cards];
      return world;
    }
  }

  it('in an imagine that keeps the true cards, by two deals that look alike', () => {
    expectCaught(KeepsCards, 'leak.deal');
  });

  it('in an imagine that keeps the true cards, even when no two deals look alike', () => {
    expectCaught(KeepsCards, 'leak.kept', MANY_FACES);
  });

  it('in an imagine that keeps future chance', () => {
    class Leaky extends Raid {
      override imagine(seat: number, random: Random): Position {
        const world = super.imagine(seat, random) as Raid;
        world.state.chance = this.state.chance.clone();
        return world;
      }
    }
    expectCaught(Leaky, 'leak.deal');
  });

  it('in a game with secrets and no imagine', () => {
    class Leaky extends Raid {}
    Object.defineProperty(Leaky.prototype, 'imagine', { value: undefined });
    expectCaught(Leaky, 'leak.kept', MANY_FACES);
  });
});

describe('a fault is caught', () => {
  it('in a game that never ends', () => {
    class Endless extends Raid {
      override get result(): Result | undefined {
        return undefined;
      }
    }
    expectCaught(Endless, 'endless.picks', { games: 1, maxPicks: 200 });
  });

  it('in a fork that shares state', () => {
    class Shallow extends Raid {
      override fork(): this {
        const copy = super.fork();
        copy.state.scores = this.state.scores;
        return copy;
      }
    }
    expectCaught(Shallow, 'fork.shared');
  });

  it('in a fork that forgets what is resolving', () => {
    class Forgetful extends Raid {
      override fork(): this {
        const copy = super.fork();
        copy.state.target = undefined;
        return copy;
      }
    }
    expect(findings(Forgetful).map(({ kind }) => kind)).toContain('fork');
  });

  it('in an imagined world whose fork goes back to the truth', () => {
    class Reverting extends Raid {
      truth: number[] | undefined;
      override imagine(seat: number, random: Random): Position {
        return Object.assign(super.imagine(seat, random), { truth: this.state.cards });
      }
      override fork(): this {
        const copy = super.fork();
        if (this.truth) copy.state.cards = [...this.truth];
        return copy;
      }
    }
    expectCaught(Reverting, 'fork.imagined');
  });

  it('in state kept outside the position', () => {
    let swaps = 0;
    class Counting extends Raid {
      override swap(seat: number): GameEvent {
        this.state.scores[seat] = ++swaps;
        return super.swap(seat);
      }
    }
    expect(findings(Counting).map(({ kind }) => kind)).toContain('fork');
  });

  it('in a deal that the seed does not fix', () => {
    let deals = 0;
    class Drifting extends Raid {
      constructor(...args: ConstructorParameters<typeof Raid>) {
        super(...args);
        this.state.chance = new Random(++deals);
      }
    }
    expectCaught(Drifting, 'record.differs');
  });

  it('in a game that plays differently when nobody listens', () => {
    class Lazy extends Raid {
      constructor(...args: ConstructorParameters<typeof Raid>) {
        super(...args);
        if (!this.deal.live && !this.listener) this.state.scores[0] = 100;
      }
    }
    expectCaught(Lazy, 'record.unwatched');
  });

  it('in an event that a record file cannot hold', () => {
    class Unsaveable extends Raid {
      override swap(seat: number): GameEvent {
        return { ...super.swap(seat), params: { seat: NaN } };
      }
    }
    expectCaught(Unsaveable, 'record.file');
  });

  it('in an illegal pick that is accepted, or that changes something', () => {
    class Lax extends Raid {
      override apply(action: Action): void {
        if (this.actions().includes(action)) super.apply(action);
      }
    }
    class Hasty extends Raid {
      override apply(action: Action): void {
        if (!this.actions().includes(action)) this.state.scores[0] = 50;
        super.apply(action);
      }
    }
    expectCaught(Lax, 'illegal.accepted');
    expectCaught(Hasty, 'illegal.changed');
  });

  it('in a pick that cannot be completed, or taken back', () => {
    class DeadEnd extends Raid {
      override actions(): Action[] {
        return this.state.aiming && this.state.turn === 4 ? [] : super.actions();
      }
    }
    class OneWay extends Raid {
      override back(): void {}
    }
    expectCaught(DeadEnd, 'draft.stuck');
    expectCaught(OneWay, 'draft.back');
  });

  it('in a pass that is not listed last', () => {
    class Unsorted extends Raid {
      override actions(): Action[] {
        return super.actions().includes(PASS) ? super.actions().reverse() : super.actions();
      }
    }
    expectCaught(Unsorted, 'contract.pass');
  });

  it('in a doubled card', () => {
    class Doubling extends Raid {
      override swap(seat: number): GameEvent {
        this.state.cards.push(1);
        return super.swap(seat);
      }
    }
    expect(findings(Doubling).map(({ kind }) => kind)).toContain('audit');
  });

  it('in missing text, once for each key', () => {
    class Mute extends Raid {
      override view(viewer: Viewer): TextView {
        const view = super.view(viewer);
        return {
          ...view,
          lines: [...view.lines, { key: 'raid.unknown' }, { key: 'raid.rolled' }, { text: { en: 'Hi' } }],
        };
      }
    }
    expect(findings(Mute).map(({ message }) => message)).toEqual([
      '"raid.unknown" has no text in en, zh-CN.',
      'The text of "raid.rolled" needs a value for "roll", and the message has none.',
      '"{"en":"Hi"}" has no text in zh-CN.',
    ]);
    expect(findings(Mute, { languages: 'any' })).toHaveLength(2);
  });
});

describe('a finding', () => {
  const thrown = new TypeError('no dice');
  class Throwing extends Raid {
    override roll(): void {
      if (this.state.turn > 6) throw new PluginError('dice', thrown);
      super.roll();
    }
  }

  it('names the plugin that threw, and keeps what it threw', () => {
    expect(findings(Throwing)).toMatchObject([
      { kind: 'exception', plugin: 'dice', message: 'dice threw: no dice', cause: thrown },
    ]);
  });

  it('has a record that runs into the same exception, even one first met in a copy', () => {
    for (const seed of [1, 2, 3, 4, 5]) {
      const { record } = findings(Throwing, { seed })[0] as Finding;
      const match = resumeMatch(registryOf(Throwing), { ...parseRecord(stringifyRecord(record)), outcome: undefined });
      expect(match.fault?.cause).toBe(thrown);
    }
  });

  it('has a record that leads to the position where a leak shows', () => {
    class Leaky extends Raid {
      override view(viewer: Viewer): TextView {
        return super.view(this.state.turn === 3 ? 'all' : viewer);
      }
    }
    const found = findings(Leaky).find(({ detail }) => detail.key === 'finding.leak.shown') as Finding;
    expect(resumeMatch(registryOf(Leaky), found.record).turns).toBe(4);
  });
});
