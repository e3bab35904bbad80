import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ServerProcess } from '@peachgarden/server/testing';
import { CLI } from '../suite.js';

/** Runs `peachgarden serve` on loopback, with a store of its own, for as long as `use` takes. */
export async function withServer<Result>(use: (server: ServerProcess) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'peachgarden-'));
  const server = await new ServerProcess(CLI, ['--data', folder, '--rooms-per-hour', '100000']).start();
  try {
    return await use(server);
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true });
  }
}

/** What a server holds now and has spent so far, all its threads together. */
export function usageOf({ pid }: ServerProcess): { readonly megabytes: number; readonly seconds: number } {
  const [kilobytes = NaN, seconds = NaN] = String(execFileSync('ps', ['-o', 'rss=,times=', '-p', `${pid}`]))
    .trim()
    .split(/\s+/)
    .map(Number);
  return { megabytes: kilobytes / 1024, seconds };
}
