import { InputError, Series } from '@peachgarden/engine';
import type { Match, MatchRecord, Registry, SeriesConfig } from '@peachgarden/engine';
import { peekText } from '../../frame/files.js';
import { attempt, isTaken, numbered, planReplacement } from '../../frame/outputs.js';
import { saveRecord } from '../../match/records.js';
import type { Output } from '../../terminal/output.js';

const MAX_REPORTED = 5;

function recordAt(path: string): Partial<MatchRecord> {
  try {
    return (JSON.parse(peekText(path)) ?? {}) as Partial<MatchRecord>;
  } catch {
    return {};
  }
}

/** The files of `--record`: the one that was named for game 0, and a numbered one for each later game. */
export class RecordFiles {
  /** The files written so far, by their game's number. */
  readonly saved = new Map<number, string>();
  #failed = 0;

  constructor(
    private readonly path: string,
    private readonly err: Output,
  ) {}

  /**
   * Fails unless each numbered name is free or holds that very game of the batch whose first record is being replaced.
   * The seed of a batch's first game gives the seeds of the others.
   */
  plan(registry: Registry, config: SeriesConfig, games: number): void {
    const { game, seed = -1 } = recordAt(this.path);
    const earlier =
      typeof seed === 'number' && Number.isSafeInteger(seed) && seed >= 0
        ? new Series(registry, { ...config, seed })
        : undefined;
    for (let number = 1; number < games; number++) {
      const path = numbered(this.path, number);
      planReplacement(path, { option: '--record' });
      if (!isTaken(path)) continue;
      const found = recordAt(path);
      if (!earlier || found.game !== game || found.seed !== earlier.match(number, { first: 0 }).seed)
        throw new InputError('run.error.unnamed', { number, path, first: this.path });
    }
  }

  /** Saves a game in the file of this number. After a few failures, such as a full disk gives, it tries no more. */
  save(match: Match, number: number): void {
    if (this.#failed === MAX_REPORTED) return;
    const path = numbered(this.path, number);
    if (attempt(this.err, () => saveRecord(path, match))) this.saved.set(number, path);
    else this.#failed++;
  }

  /** Says what was saved. */
  report(): void {
    const paths = [...this.saved.values()];
    const [first, last = ''] = [paths[0], paths.at(-1)];
    if (first === undefined) return;
    if (paths.length === 1) this.err.line({ key: 'run.saved', params: { path: first } });
    else this.err.line({ key: 'run.saved-many', params: { count: paths.length, first, last } });
  }
}
