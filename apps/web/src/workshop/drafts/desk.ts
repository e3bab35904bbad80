import type { Param } from '@peachgarden/engine/text';
import { causeOf } from '../../client/host.js';
import { MAX_BYTES, refusal, toFile } from './draft-file.js';
import type { Draft } from './draft-file.js';
import * as store from './store.js';

/** The open draft, which is kept at every change. */
export class Desk {
  label: string | undefined;
  draft: Draft | undefined;
  problem: Param | undefined;
  /** The draft that was deleted last, until another is opened. */
  deleted: Draft | undefined;

  /** `changed` is told whether it is another draft now. */
  constructor(private readonly changed: (another: boolean) => void) {}

  get labels(): string[] {
    return [...new Set([...store.labels(), ...(this.label ? [this.label] : [])])];
  }

  /** Opens a stored draft: by default, the one that was open last. */
  open(label = store.latest()): void {
    this.label = label;
    this.draft = this.problem = this.deleted = undefined;
    try {
      if (label) this.draft = store.open(label);
    } catch (error) {
      this.problem = causeOf(error);
    }
    this.changed(true);
  }

  add(draft: Draft): void {
    this.label = store.labelFor(draft);
    this.deleted = undefined;
    this.#keep(draft);
    this.changed(true);
  }

  edit(change: Partial<Draft>): void {
    if (this.draft) this.#keep({ ...this.draft, ...change });
    this.changed(false);
  }

  remove(): void {
    const { label, draft } = this;
    if (label) store.remove(label);
    this.open();
    this.deleted = draft;
  }

  /** Follows another tab's edits, so that the next keystroke here does not undo them. */
  follow({ key, newValue }: StorageEvent): void {
    const label = store.labelOf(key);
    if (!label) return;
    if (label === this.label && newValue !== null) this.draft = store.open(label);
    this.changed(false);
  }

  #keep(draft: Draft): void {
    this.draft = draft;
    const heavy = new Blob([toFile(draft)]).size > MAX_BYTES;
    this.problem = (store.keep(this.label ?? '', draft) ?? (heavy ? refusal('size') : undefined))?.detail;
  }
}
