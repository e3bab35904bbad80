import type { Review } from '@peachgarden/ai/coach';
import type { Param, Viewer } from '@peachgarden/engine';
import { SPEEDS } from '@peachgarden/live/seat';
import { readFile } from '../../client/files.js';
import { Host, causeOf } from '../../client/host.js';
import type { OpenedRecord, ReplayFrame } from '../../protocol.js';

const STEP_MS = 900;

/** The speeds at which a record can be played. */
export const PLAYBACK_SPEEDS = ['slow', 'normal', 'fast'] as const;

/** How fast a record is played. */
export type PlaybackSpeed = (typeof PLAYBACK_SPEEDS)[number];

/** One open record: where it stands, and the coach's review, which a second worker makes so that stepping stays quick. */
export class Playback {
  /** The record as it was read, whether or not it is one. */
  file: string | Uint8Array | undefined;
  opened: OpenedRecord | undefined;
  frame: (ReplayFrame & { readonly viewer: Viewer }) | undefined;
  review: Review | undefined;
  /** How much of the review is done; undefined when none is under way. */
  reviewed: number | undefined;
  problem: Param | undefined;
  /** The step and the viewer that were asked for last. The frame follows. */
  step = 0;
  viewer: Viewer = 'all';
  #timer: ReturnType<typeof setInterval> | undefined;
  #seeking = false;
  readonly #host: Host;
  #reviewer: Host | undefined;

  constructor(
    record: string | File | Uint8Array,
    private speed: PlaybackSpeed,
    private readonly plugins: readonly string[],
    private readonly onChange: () => void,
  ) {
    this.#host = new Host(plugins);
    this.#open(record).catch((error: unknown) => this.#fail(error));
  }

  get playing(): boolean {
    return this.#timer !== undefined;
  }

  set playing(playing: boolean) {
    const steps = this.opened?.steps ?? 0;
    clearInterval(this.#timer);
    if (playing && this.step === steps) this.seek(0);
    const onward = (): unknown => (this.step < steps ? this.seek(this.step + 1) : (this.playing = false));
    this.#timer = playing ? setInterval(onward, STEP_MS / SPEEDS[this.speed]) : undefined;
    this.onChange();
  }

  setSpeed(speed: PlaybackSpeed): void {
    this.speed = speed;
    if (this.playing) this.playing = this.step < (this.opened?.steps ?? 0);
  }

  /** Goes to a step that the person chose, and stays there. */
  stopAt(step: number): void {
    this.playing = false;
    this.seek(step);
  }

  seek(step: number, viewer = this.viewer): void {
    this.step = Math.max(0, Math.min(step, this.opened?.steps ?? 0));
    this.viewer = viewer;
    if (!this.#seeking) this.#catchUp().catch((error: unknown) => this.#fail(error));
    this.onChange();
  }

  close(): void {
    clearInterval(this.#timer);
    this.#host.close();
    this.#reviewer?.close();
  }

  async #open(record: string | File | Uint8Array): Promise<void> {
    const file = (this.file = await (record instanceof File ? readFile(record) : record));
    this.onChange();
    this.opened = await this.#host.call('openRecord', file);
    // A record that no longer replays opens at its end, where its whole log is.
    this.seek(this.opened.problem ? Infinity : this.step);
    if (this.opened.problem) return;
    const progress = (share: number): void => {
      this.reviewed = share;
      this.onChange();
    };
    const reviewer = (this.#reviewer = new Host(this.plugins, { progress }));
    this.reviewed = 0;
    try {
      await reviewer.call('openRecord', file);
      this.review = await reviewer.call('review', true);
    } finally {
      reviewer.close();
      this.reviewed = undefined;
      this.onChange();
    }
  }

  /** While someone scrubs, only the latest step is fetched. */
  async #catchUp(): Promise<void> {
    this.#seeking = true;
    while (this.frame?.step !== this.step || this.frame.viewer !== this.viewer) {
      const { step, viewer } = this;
      this.frame = { ...(await this.#host.call('seek', step, viewer)), viewer };
      this.onChange();
    }
    this.#seeking = false;
  }

  #fail(error: unknown): void {
    this.problem = causeOf(error);
    this.onChange();
  }
}
