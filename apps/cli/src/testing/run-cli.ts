import { spawn } from 'node:child_process';
import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';

/** The built command. Tests run what users run, so build first: `pnpm build` in this package. */
export const BIN = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

/** How to call the command. */
export interface CallOptions {
  readonly cwd?: string;
  readonly env?: NodeJS.ProcessEnv;
  /** Piped to its standard input. */
  readonly input?: string;
}

/** How a call ended. */
export interface Ended {
  readonly code: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** Starts the command in English and without colour. It is killed if it outlives the test. A string is split at spaces. */
export function startCli(
  args: string | readonly string[],
  { cwd, env }: CallOptions = {},
): { readonly child: ChildProcessWithoutNullStreams; readonly ended: Promise<Ended> } {
  const words = typeof args === 'string' ? args.split(' ').filter(Boolean) : args;
  const plain = { LC_ALL: 'C', NO_COLOR: undefined, FORCE_COLOR: undefined, npm_lifecycle_event: undefined };
  const child = spawn(process.execPath, [BIN, ...words], { cwd, env: { ...process.env, ...plain, ...env } });
  onTestFinished(() => void child.kill('SIGKILL'));
  let [stdout, stderr] = ['', ''];
  child.stdout.setEncoding('utf8').on('data', (text: string) => (stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text: string) => (stderr += text));
  // The command may end without reading all its input.
  child.stdin.on('error', () => undefined);
  return { child, ended: new Promise((resolve) => child.on('close', (code) => resolve({ code, stdout, stderr }))) };
}

/** Runs the command to its end. */
export function runCli(args: string | readonly string[], options: CallOptions = {}): Promise<Ended> {
  const { child, ended } = startCli(args, options);
  child.stdin.end(options.input);
  return ended;
}

/** Runs the command with `--json`, expects it to succeed, and gives what it printed. */
export async function runJson<T>(args: string | readonly string[], options?: CallOptions): Promise<T> {
  const { code, stdout, stderr } = await runCli(
    typeof args === 'string' ? `${args} --json` : [...args, '--json'],
    options,
  );
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout) as T;
}

/** An empty folder that is removed after the test. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'peachgarden-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
