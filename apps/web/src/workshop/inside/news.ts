import type { News } from '../sandbox/protocol.js';

/** Taken before `check` lays its traps on the clock. */
const { now } = Date;
const BEAT_MS = 200;

let last = { at: 0, allowance: 0 };

/** The page takes only text, whose size it can bound before it reads it. */
export function post(message: unknown): void {
  postMessage(JSON.stringify(message));
}

/** Tells the page something, in birpc's form. */
export function tell<Name extends keyof News>(name: Name, ...args: Parameters<News[Name]>): void {
  post({ t: 'q', m: name, a: args });
}

/** Says that work goes on, and how many times the usual wait may pass before it says so again. */
export function working(allowance = 1): void {
  if (allowance === last.allowance && now() - last.at < BEAT_MS) return;
  last = { at: now(), allowance };
  tell('working', allowance);
}
