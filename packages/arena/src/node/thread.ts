import { Script, createContext } from 'node:vm';

export { setImmediate as nextTurn } from 'node:timers/promises';

const sandbox = createContext({ work: undefined });
const call = new Script('work()');

/** Only `vm` can interrupt code that never yields. It is used as a watchdog, and isolates nothing. */
export function interruptible(work: () => unknown, seconds: number, onHung: () => never): unknown {
  sandbox.work = work;
  try {
    return call.runInContext(sandbox, { timeout: seconds * 1000 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') onHung();
    throw error;
  }
}
