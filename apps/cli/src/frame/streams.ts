import { fstatSync, writeFileSync } from 'node:fs';
import type { Sink } from '../terminal/output.js';

/**
 * Standard output. Once it has failed, or a reader such as `head` has seen enough, the rest is dropped and the command
 * goes on, since its files and its exit code are still wanted. Only a failure is passed to `onFailure`, once.
 */
export function standardOutput(onFailure: (error: unknown) => void): Sink {
  const { stdout, stderr } = process;
  let closed = false;
  const close = (error: unknown): void => {
    if (!closed && (error as NodeJS.ErrnoException).code !== 'EPIPE') onFailure(error);
    closed = true;
  };
  stdout.on('error', close);
  stderr.on('error', () => undefined);
  // Node's own stream takes a short write to a file for a whole one.
  const toFile = fstatSync(1).isFile();
  return {
    isTTY: stdout.isTTY,
    get columns() {
      return stdout.columns;
    },
    write(text) {
      try {
        if (closed) return;
        if (toFile) writeFileSync(1, Buffer.from(text));
        else stdout.write(text);
      } catch (error) {
        close(error);
      }
    },
  };
}
