/** Counts up for as long as this thread is getting somewhere. The watchdog's thread reads it. */
export const pulse = new Int32Array(new SharedArrayBuffer(4));

/** Tells the watchdog that work goes on. Long work that cannot let the event loop turn calls it between picks. */
export function beat(): void {
  Atomics.add(pulse, 0, 1);
}
