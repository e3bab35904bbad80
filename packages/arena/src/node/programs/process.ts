import { spawn, spawnSync } from 'node:child_process';
import type { ChildProcess, ChildProcessWithoutNullStreams } from 'node:child_process';
import type { Params } from '@peachgarden/engine';

const WINDOWS = process.platform === 'win32';
/** The most that a program may have written and the host not yet read, and so also its longest line. */
const MAX_UNREAD = 1024 * 1024;
/** The most that the host may have written and the program not yet read. */
const MAX_UNSENT = 32 * 1024 * 1024;
const STDERR_KEPT = 2000;
/** How long to wait for the last output of a program that has exited, if a child of its own still holds the pipe. */
const LINGER_MS = 250;

/** Why a program forfeits. The text is under `arena.forfeit.CODE`. */
export class Misconduct extends Error {
  constructor(
    readonly code: string,
    readonly params: Params = {},
  ) {
    super(code);
  }
}

/** Kills a process group when this process or thread ends, even by a signal that no handler can catch. */
function watchOver(group: number): ChildProcess {
  const script = 'read -r line; kill -s KILL -- "-$0"';
  const watchdog = spawn('/bin/sh', ['-c', script, String(group)], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  return watchdog.on('error', () => undefined);
}

/** A running program, in a process group of its own, that is spoken to in lines. */
export class BotProcess {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #watchdog: ChildProcess | undefined;
  /** Forgotten once the program has ended or been killed, since the system then gives the id to others. */
  #pid: number | undefined;
  #unread = '';
  #stderr = '';
  /** Set when nothing more will come. What came before is still read. */
  #ended: Misconduct | undefined;
  #stopped = false;
  #wake = (): void => undefined;

  /** `onStderr` is given what the program writes there. */
  constructor(command: string, onStderr?: (text: string) => void) {
    const child = (this.#child = spawn(command, { shell: true, detached: !WINDOWS, windowsHide: true }));
    this.#pid = child.pid;
    this.#watchdog = child.pid && !WINDOWS ? watchOver(child.pid) : undefined;
    const exited = (): void => this.#end(this.#exit());
    child.on('error', ({ message }) => this.#end(new Misconduct('start', { reason: message })));
    child.on('exit', () => {
      // The last moment at which the id is surely the group's. On Windows it is free already.
      if (!WINDOWS) this.#kill();
      this.#pid = undefined;
      if (!this.#stopped) setTimeout(exited, LINGER_MS).unref();
    });
    child.on('close', exited);
    // A program that has gone is reported by its exit.
    child.stdin?.on('error', () => undefined);
    child.stdout?.setEncoding('utf8').on('data', (text: string) => {
      this.#unread += text;
      if (this.#unread.length > MAX_UNREAD) this.#flooded();
      this.#wake();
    });
    child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      this.#stderr = (this.#stderr + text).slice(-STDERR_KEPT);
      onStderr?.(text);
    });
  }

  send(message: object): void {
    const { stdin } = this.#child;
    if (this.#ended) return;
    if (stdin.writableLength > MAX_UNSENT) this.#flooded();
    else stdin.write(`${JSON.stringify(message)}\n`);
  }

  /** The next line that is not blank, or undefined if none has come by `deadline` on the performance clock. */
  async line(deadline: number): Promise<string | undefined> {
    for (let left; (left = deadline - performance.now()) > 0;) {
      const end = this.#unread.indexOf('\n');
      if (end >= 0) {
        const line = this.#unread.slice(0, end).trim();
        this.#unread = this.#unread.slice(end + 1);
        if (line) return line;
      } else if (this.#ended) throw this.#ended;
      else {
        const timer = setTimeout(() => this.#wake(), left);
        await new Promise<void>((resolve) => (this.#wake = resolve));
        clearTimeout(timer);
      }
    }
    return undefined;
  }

  /** Kills the program and everything that it started. */
  stop(): void {
    if (this.#stopped) return;
    this.#stopped = true;
    this.#kill();
    const { stdin, stdout, stderr } = this.#child;
    for (const stream of [stdin, stdout, stderr]) stream?.destroy();
    this.#end(new Misconduct('stopped'));
  }

  #kill(): void {
    const pid = this.#pid;
    this.#pid = undefined;
    try {
      if (pid && WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore' });
      else if (pid) process.kill(-pid, 'SIGKILL');
    } catch {
      // They have all ended already.
    }
    this.#watchdog?.kill('SIGKILL');
  }

  #exit(): Misconduct {
    const { exitCode, signalCode } = this.#child;
    const said = this.#stderr.trim().split('\n').at(-1)?.trim().slice(0, 200) ?? '';
    return new Misconduct(said ? 'exit-saying' : 'exit', { status: signalCode ?? exitCode ?? '?', said });
  }

  #flooded(): void {
    this.#unread = '';
    this.#ended = new Misconduct('flood');
    this.stop();
  }

  #end(reason: Misconduct): void {
    this.#ended ??= reason;
    this.#wake();
  }
}
