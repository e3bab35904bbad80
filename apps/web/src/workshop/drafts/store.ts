// Drafts in local storage, which is written at once, so that closing the tab loses no keystroke. Each has a label.
import { Problem } from '../../client/host.js';
import { fromFile, toFile } from './draft-file.js';
import type { Draft } from './draft-file.js';

const PREFIX = 'peachgarden.draft.';
const LATEST = 'peachgarden.latest-draft';
const LOADING = 'peachgarden.loading-draft';

function attempt<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** The label of the draft that a key of the storage holds, if it holds one. */
export function labelOf(key: string | null): string | undefined {
  return key?.startsWith(PREFIX) ? key.slice(PREFIX.length) : undefined;
}

export function labels(): string[] {
  return (attempt(Object.keys) ?? []).flatMap((key) => labelOf(key) ?? []).sort();
}

/** The draft that was open last, or else any. */
export function latest(): string | undefined {
  const last = attempt((storage) => storage.getItem(LATEST));
  return labels().find((label) => label === last) ?? labels()[0];
}

/** Throws a `Problem` for one that is damaged or of a later version, and leaves it as it is. */
export function open(label: string): Draft {
  attempt((storage) => storage.setItem(LATEST, label));
  return fromFile(attempt((storage) => storage.getItem(PREFIX + label)) ?? '');
}

/** Gives the reason if it could not be kept. */
export function keep(label: string, draft: Draft): Problem | undefined {
  const kept = attempt((storage) => {
    storage.setItem(PREFIX + label, toFile(draft));
    storage.setItem(LATEST, label);
    return true;
  });
  return kept ? undefined : new Problem({ key: 'web.workshop.error.storage' });
}

/** Notes which draft's code is being loaded, if any is. */
export function noteLoading(label: string | undefined): void {
  attempt((storage) => (label ? storage.setItem(LOADING, label) : storage.removeItem(LOADING)));
}

/** Whether a tab ended while it was loading this draft, as it does if the draft takes all its memory. */
export function wasCutShort(label: string | undefined): boolean {
  return label !== undefined && attempt((storage) => storage.getItem(LOADING)) === label;
}

export function remove(label: string): void {
  attempt((storage) => storage.removeItem(PREFIX + label));
}

/** A label under which a draft replaces no other. */
export function labelFor(draft: Draft): string {
  const file = toFile(draft);
  for (let number = 1; ; number++) {
    const label = number > 1 ? `${draft.name} (${number})` : draft.name;
    if ((attempt((storage) => storage.getItem(PREFIX + label)) ?? file) === file) return label;
  }
}
