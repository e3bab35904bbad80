import { imagine } from '../../position/position.js';
import type { Position } from '../../position/position.js';
import type { Random } from '../../random/random.js';
import { fields, hiddenFields } from './fields.js';
import { Violation } from './finding.js';

const WORLDS = 3;
/** With `WORLDS` tries each, a coin that is really tossed again stays the same this long once in 16 million. */
const ENOUGH = 8;

interface Secret {
  sightings: number;
  redealt: boolean;
  /** It has differed between deals that were otherwise as far along. */
  varies: boolean;
  /** How often two deals that looked alike to the seat agreed on it. */
  deduced: number;
  readonly samples: Map<string, string>;
}

/**
 * Finds an `imagine` that keeps the truth. Comparing a position with its imagined twin cannot, since both would keep
 * the same. So this watches each hidden field over many positions, for one that no imagined world ever changes.
 */
export class Survey {
  readonly #secrets = new Map<string, Secret>();

  /** Looks at what is hidden from the seat to move. */
  observe(position: Position, random: Random): void {
    const seat = position.toMove;
    const open = hiddenFields(position, seat).filter(([path]) => !this.#secret(path).redealt);
    if (!open.length) return;
    const worlds = Array.from({ length: WORLDS }, () => fields(imagine(position, seat, random).view('all')));
    for (const [path, values] of open) {
      const secret = this.#secret(path);
      const truth = values.join();
      const stage = `${position.turns}:${values.length}`;
      secret.sightings++;
      secret.redealt = worlds.some((world) => world.get(path)?.join() !== truth);
      secret.varies ||= (secret.samples.get(stage) ?? truth) !== truth;
      secret.samples.set(stage, truth);
    }
  }

  /** Notes a position whose secrets were the same in another deal that looked alike to the seat. */
  deducible(position: Position, other: Position): void {
    const others = fields(other.view('all'));
    for (const [path, values] of hiddenFields(position, position.toMove)) {
      if (values.join() === others.get(path)?.join()) this.#secret(path).deduced++;
    }
  }

  /** Throws for a field that is hidden in this position and was never dealt afresh in any. */
  judge(position: Position): void {
    for (const [path] of hiddenFields(position, position.toMove)) {
      if (this.#kept(this.#secret(path))) throw new Violation('leak', 'kept', { seat: position.toMove, path });
    }
  }

  /** Whether `judge` has anything to find. */
  get suspicious(): boolean {
    return [...this.#secrets.values()].some((secret) => this.#kept(secret));
  }

  #kept({ sightings, redealt, varies, deduced }: Secret): boolean {
    return sightings >= ENOUGH && varies && !redealt && deduced < ENOUGH;
  }

  #secret(path: string): Secret {
    const secret = this.#secrets.get(path) ?? {
      sightings: 0,
      redealt: false,
      varies: false,
      deduced: 0,
      samples: new Map(),
    };
    this.#secrets.set(path, secret);
    return secret;
  }
}
