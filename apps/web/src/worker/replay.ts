import { review } from '@peachgarden/ai/coach';
import type { Review } from '@peachgarden/ai/coach';
import {
  InputError,
  applyChoice,
  parseRecord,
  resumeMatch,
  storedLog,
  verifyRecord,
  withPacks,
} from '@peachgarden/engine';
import type { Match, MatchRecord, Registry, View, Viewer } from '@peachgarden/engine';
import { contentOf } from '@peachgarden/live/library';
import type { OpenedRecord, ReplayFrame } from '../protocol.js';
import { loadBots, registryFor } from './packs.js';
import type { Packs } from './packs.js';

/** A record that is open for stepping through. One that no longer replays goes as far as it can, then shows its log. */
export class Replay {
  readonly summary: OpenedRecord;
  readonly #record: MatchRecord;
  #at: { readonly step: number; readonly match: Match } | undefined;

  private constructor(
    private readonly registry: Registry,
    record: MatchRecord,
  ) {
    this.#record = record;
    const { steps, seats = record.seats } = this.#playable();
    const { problem } = verifyRecord(registry, record);
    this.summary = {
      game: record.game,
      seats: seats.map(({ name }) => name),
      secrets: record.deck !== undefined || record.events.some((event) => event.secret),
      steps,
      problem: problem && withPacks(problem, record, registry),
      content: contentOf(registry),
    };
  }

  /** Rejects with `InputError` for a file that is not a record. */
  static async open(packs: Packs, file: string | Uint8Array): Promise<Replay> {
    const record = parseRecord(file);
    const [registry] = await Promise.all([registryFor(packs, record), packs.parts?.errors()]);
    // For the review, which the viewer always asks for.
    await loadBots(packs, registry);
    const replay = new Replay(registry, record);
    // No pack may be called missing just because it has not been fetched.
    return replay.summary.problem ? new Replay(await registryFor(packs, record, true), record) : replay;
  }

  seek(wanted: number, viewer: Viewer): ReplayFrame {
    const { steps, problem } = this.summary;
    const written = (): ReplayFrame['events'] => storedLog(this.#record, viewer);
    if (steps === undefined) return { step: 0, events: written() };
    const step = Math.max(0, Math.min(wanted, steps));
    const match = this.#matchAt(step);
    const view = match.view(viewer);
    return {
      step,
      outcome: match.outcome,
      view: view.shape === 'table' ? { ...view, prompt: undefined } : view,
      events: problem && step === steps ? written() : match.events(viewer),
    };
  }

  review(mistakes: boolean, onProgress: (share: number) => void): Promise<Review> {
    return review(this.registry, this.#record, { mistakes, onProgress: (done, total) => onProgress(done / total) });
  }

  #matchAt(step: number): Match {
    const { choices } = this.#record;
    const at = this.#at;
    // The last step is dealt afresh, since only `resumeMatch` applies an early end.
    const onward = at && at.step <= step && step < choices.length;
    const match = onward ? at.match : resumeMatch(this.registry, this.#record, { choices: step });
    if (onward)
      choices.slice(at.step, step).forEach((choice, index) => applyChoice(match, choice, at.step + index + 1));
    this.#at = { step, match };
    return match;
  }

  /** How far the record replays, and its seats as they are known by then. */
  #playable(): { steps?: number; seats?: View['seats'] } {
    let steps: number | undefined;
    let match: Match | undefined;
    try {
      match = resumeMatch(this.registry, this.#record, { choices: 0 });
      steps = 0;
      for (const choice of this.#record.choices) {
        applyChoice(match, choice, steps + 1);
        steps++;
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
    return { steps, seats: match?.view('public').seats };
  }
}
