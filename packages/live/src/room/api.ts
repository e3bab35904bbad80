import { roomError } from './messages.js';
import { errorOf } from './problem.js';
import type { Problem } from './protocol.js';

const PATIENCE_MS = 15_000;

/** Calls a server over HTTP. Throws `InputError`, with the server's reason or else that it could not be reached. */
export async function callServer<Result>(server: string, path: string, body?: object): Promise<Result> {
  const answer = await fetch(`${server}api/${path}`, {
    signal: AbortSignal.timeout(PATIENCE_MS),
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
  })
    .then((response) => response.json() as Promise<{ result?: Result; problem?: Problem }>)
    .catch(() => undefined);
  if (answer?.result) return answer.result;
  throw answer?.problem ? errorOf(answer.problem) : roomError('unreachable', { url: server });
}
