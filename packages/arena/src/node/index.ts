export { programOpponent } from './programs/program.js';
export type { ProgramOptions } from './programs/program.js';
export { openQueue } from './queue/queue-workers.js';
export { serveQueue } from './queue/serve-queue.js';
export type { BatchReport } from './queue/serve-queue.js';
export { Threads } from './threads.js';
export type { ThreadOptions } from './threads.js';
