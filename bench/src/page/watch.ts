import { visit } from './browser.js';

/** What was timed while bots played, in milliseconds. */
export interface Timings {
  /** Each task of the page's main thread from its loading on, by the clock and in CPU time. */
  readonly tasks: readonly { readonly wall: number; readonly cpu: number }[];
  /** The CPU time of the worker's longest tasks, one for each update. A task holds all the bots' choices up to the next event. */
  readonly steps: readonly number[];
  /** When each turn appeared on the screen. */
  readonly turns: readonly number[];
}

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
  readonly args?: { readonly name?: string };
}

type Watched = typeof globalThis & { updates: number; turns: number[]; over?: boolean };

function instrument(): void {
  const watched = Object.assign(globalThis, { updates: 0, turns: [] }) as Watched;
  addEventListener('pg-change', (event) => {
    const { events, waiting } = (event as CustomEvent<{ events: { key: string }[]; waiting: string }>).detail;
    watched.updates++;
    watched.over = waiting === 'over';
    if (events.length < 40)
      for (const { key } of events) if (key.endsWith('.turn')) watched.turns.push(performance.now());
  });
}

/** Watches bots play at the default speed, over the first seat's shoulder, until the game ends or has had enough turns. */
export function watch(query: string, turns: number): Promise<Timings> {
  return visit(async (page, url) => {
    await page.addInitScript(instrument);
    const browser = page.context().browser();
    const categories = ['disabled-by-default-devtools.timeline', 'blink.user_timing', '__metadata'];
    await browser?.startTracing(page, { categories });
    await page.goto(`${url}#/play?${query}`);
    await page.getByText('Seats and pace').click();
    // With all cards open there is nothing to guard, and the pauses would be shorter than a player's.
    if (await page.getByLabel('Seen from').count()) await page.getByLabel('Seen from').selectOption('0');
    await page.evaluate(() => {
      Object.assign(globalThis, { updates: 0, turns: [] });
      performance.mark('seated');
    });
    const done = (enough: number): boolean =>
      (globalThis as Watched).over || (globalThis as Watched).turns.length > enough;
    await page.waitForFunction(done, turns, { polling: 500, timeout: 900_000 });
    const { traceEvents } = JSON.parse(String(await browser?.stopTracing())) as { traceEvents: TraceEvent[] };
    const tasksOf = (title: string, since = 0): Timings['tasks'] => {
      const threads = traceEvents.filter(({ args }) => args?.name === title);
      const tasks = traceEvents
        .filter(
          ({ name, pid, tid, ts }) =>
            name === 'RunTask' && ts >= since && threads.some((each) => each.pid === pid && each.tid === tid),
        )
        .map(({ dur = 0, tdur = 0 }) => ({ wall: dur / 1000, cpu: tdur / 1000 }));
      if (!tasks.length) throw new Error(`The trace holds no task of ${title}.`);
      return tasks;
    };
    const seen = await page.evaluate(() => ({
      updates: (globalThis as Watched).updates,
      turns: (globalThis as Watched).turns,
    }));
    const longest = tasksOf('DedicatedWorker thread', traceEvents.find(({ name }) => name === 'seated')?.ts)
      .map(({ cpu }) => cpu)
      .sort((a, b) => b - a);
    return { tasks: tasksOf('CrRendererMain'), steps: longest.slice(0, seen.updates), turns: seen.turns };
  });
}
