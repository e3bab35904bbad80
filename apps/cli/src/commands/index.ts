import type { Command } from '../frame/command.js';
import { balance } from './balance/command.js';
import { compare } from './compare/command.js';
import { check } from './check/command.js';
import { deck } from './deck/command.js';
import { demo } from './demo/command.js';
import { join } from './join/command.js';
import { list } from './list/command.js';
import { play } from './play/command.js';
import { create } from './new/command.js';
import { replay } from './replay/command.js';
import { run } from './run/command.js';
import { serve } from './serve/command.js';
import { solve } from './solve/command.js';
import { tournament } from './tournament/command.js';
import { train } from './train/command.js';
import { worker } from './worker/command.js';
import { web } from './web/command.js';

/** Every command, in the order that help lists them. */
export const commands: readonly Command[] = [
  // Playing.
  demo,
  list,
  play,
  join,
  web,
  serve,
  run,
  replay,
  solve,

  // Writing plugins.
  create,
  check,
  deck,

  // Measuring.
  balance,
  tournament,
  compare,
  worker,

  // Training.
  train,
];
