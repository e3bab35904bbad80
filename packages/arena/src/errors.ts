import { InputError } from '@peachgarden/engine';
import type { Params } from '@peachgarden/engine';
import { arenaMessages } from './messages.js';

/** The job was well formed but could not be carried out: a worker died, a game hung, Redis was out of reach. */
export class JobError extends InputError {
  constructor(key: string, params: Params = {}) {
    super(key, params, arenaMessages);
  }
}

/** The error for a job that cannot be set up as asked. */
export function badJob(key: string, params: Params = {}): InputError {
  return new InputError(key, params, arenaMessages);
}
