let asked = false;

/**
 * Asks the browser, once, not to evict the saves. Only a page can, not its worker. Some browsers put the question to
 * the person, so it waits until they have made a move.
 */
export function askToPersist(): void {
  // It is missing on a plain http address other than this machine's.
  if (!asked) navigator.storage?.persist?.().catch(() => undefined);
  asked = true;
}
