/** One of a plugin's tests. */
export interface Test {
  readonly title: string;
  readonly run: () => unknown;
  /** Its stack shows where the test is written. */
  readonly site: Error;
}

let collected: Test[] | undefined;

/**
 * Declares a test, which fails if `run` throws or rejects. `peachgarden check` runs those in `NAME.test.ts` beside a
 * plugin. Anywhere else the test runs at once.
 */
export function test(title: string, run: () => unknown): void {
  if (collected) collected.push({ title, run, site: new Error() });
  else void run();
}

/** The tests that are declared while a module loads. */
export async function collectTests(load: () => Promise<unknown>): Promise<Test[]> {
  const tests: Test[] = (collected = []);
  try {
    await load();
    return tests;
  } finally {
    collected = undefined;
  }
}
