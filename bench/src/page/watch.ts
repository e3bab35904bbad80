import { visit } from './browser.js';

/** What was timed while bots played, in milliseconds. */
export interface Timings {
  /** Each task of the page's main thread from its loading on, by the clock and in CPU time. */
  readonly tasks: readonly { readonly wall: number; readonly cpu: number }[];
  /** The CPU time of the worker's longest tasks, one for each update. A task holds all the bots' choices up to the next event. */
  readonly steps: readonly number[];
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

function instrument(speed: string): void {
  localStorage.setItem('peachgarden.speed', speed);
  const watched = Object.assign(globalThis, { updates: 0, turns: [] }) as Watched;
  addEventListener('pg-change', (event) => {
    const { events, waiting } = (event as CustomEvent<{ events: { key: string }[]; waiting: string }>).detail;
    watched.updates++;
    watched.over = waiting === 'over';
    if (events.length < 40)
      for (const { key } of events) if (key.endsWith('.turn')) watched.turns.push(performance.now());
  });
}

/** It runs in the page, since Playwright's own locators and waits would add a long task to those that are timed. */
async function sitThrough(turns: number): Promise<void> {
  const watched = globalThis as Watched;
  const until = async (ready: () => unknown): Promise<void> => {
    const deadline = performance.now() + 900_000;
    while (!ready()) {
      if (performance.now() > deadline) throw new Error('The game has stalled.');
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  };
  const game = () => document.querySelector('pg-site')?.shadowRoot?.querySelector('peach-garden')?.shadowRoot;
  await until(() => game()?.querySelector('.settings'));
  // With all cards open there is nothing to guard, and the pauses would be shorter than a player's.
  const viewer = game()?.querySelector<HTMLSelectElement>('select:has([value=public])');
  if (viewer) Object.assign(viewer, { value: '0' }).dispatchEvent(new Event('change'));
  Object.assign(watched, { updates: 0, turns: [] });
  performance.mark('seated');
  await until(() => watched.over || watched.turns.length > turns);
}

/** Watches bots play, over the first seat's shoulder, until the game ends or has had enough turns. */
export function watch(query: string, turns: number, speed = 'normal'): Promise<Timings> {
  return visit(async (page, url) => {
    await page.addInitScript(instrument, speed);
    const browser = page.context().browser();
    const categories = ['disabled-by-default-devtools.timeline', 'blink.user_timing', '__metadata'];
    await browser?.startTracing(page, { categories });
    await page.goto(`${url}#/play?${query}`);
    await page.evaluate(sitThrough, turns);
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
    const updates = await page.evaluate(() => (globalThis as Watched).updates);
    const longest = tasksOf('DedicatedWorker thread', traceEvents.find(({ name }) => name === 'seated')?.ts)
      .map(({ cpu }) => cpu)
      .sort((a, b) => b - a);
    return { tasks: tasksOf('CrRendererMain'), steps: longest.slice(0, updates) };
  });
}

/** When each turn appears at the default speed, in milliseconds. The page draws little, so that several can run at once. */
export function timeTurns(query: string, turns: number): Promise<number[]> {
  return visit(async (page, url) => {
    await page.addInitScript(instrument, 'normal');
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto(`${url}#/play?${query}`);
    await page.evaluate(sitThrough, turns);
    return page.evaluate(() => (globalThis as Watched).turns);
  });
}
