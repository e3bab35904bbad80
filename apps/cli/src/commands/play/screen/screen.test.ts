import { Random, Series, Translator, defineGame, defineOpponent, definePack, illegalAction } from '@peachgarden/engine';
import type { Locale, Position, SeriesConfig } from '@peachgarden/engine';
import { openTable } from '@peachgarden/live';
import type { Update } from '@peachgarden/live';
import { createRegistry } from '@peachgarden/packs';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { widthOf } from '../../../terminal/layout.js';
import { Output } from '../../../terminal/output.js';
import { FakeTerminal } from '../../../testing/fake-terminal.js';
import { play } from '../command.js';
import type { Quit } from '../frontend.js';
import { livingOf } from '../update.js';
import { Device } from './device.js';
import { Screen } from './screen.js';

/** Take one or two stones; whoever takes the last wins. It stands for any game with a text view. */
function stones(left: number, toMove = 0): Position {
  const actions = () => ['one', 'two'].slice(0, left);
  return {
    turns: 0,
    quiet: true,
    get toMove() {
      return left ? toMove : -1;
    },
    get result() {
      return left ? undefined : { winners: [1 - toMove] };
    },
    actions,
    apply(action) {
      if (!actions().includes(action)) throw illegalAction(action, actions());
      [left, toMove] = [left - actions().indexOf(action) - 1, 1 - toMove];
    },
    fork: () => stones(left, toMove),
    view: () => ({
      shape: 'text',
      seats: [{ name: 'A' }, { name: 'B' }],
      lines: [`${left} left`],
      labels: { two: 'Take a pair' },
    }),
  };
}

const game = defineGame({
  id: 'stones',
  text: { en: { name: 'Stones' } },
  prepare: () => ({ seats: ['A', 'B'], start: () => stones(5) }),
});
const THOUGHT_MS = 2000;
/** The shortest pause in which someone could respond. */
const RESPONSE_MS = 400;
const REPEAT_MS = 300;
let thoughts = 0;
const slow = defineOpponent({
  id: 'slow',
  text: { en: { name: 'Slow' } },
  create: () => ({
    choose({ actions }) {
      thoughts++;
      return new Promise((resolve) => setTimeout(resolve, THOUGHT_MS, actions.at(-1) ?? 'pass'));
    },
  }),
});
const registry = createRegistry(definePack({ id: 'stones', version: '1', games: [game], opponents: [slow] }));

async function sit(config: SeriesConfig, { locale = 'en', columns = 80, rows = 24 } = {}) {
  const terminal = new FakeTerminal(columns, rows);
  const opponents = config.opponents ?? new Series(registry, config).seats.map((_, seat) => (seat ? 'eager' : 'human'));
  const table = openTable(registry, { seed: 1, ...config, opponents, shared: true, pace: 'fast' });
  const seat = table.connect();
  const out = new Output(terminal.display, new Translator(locale as Locale, play.messages, registry.catalog));
  const screen = new Screen(new Device(terminal.keyboard, terminal.display), out, { seat, players: registry.players });
  const ended = screen.run().catch((quit: Quit) => (screen.close(), quit));
  const times: number[] = [];
  seat.listen(() => times.push(performance.now()));
  const settle = () => vi.runAllTimersAsync().then(() => vi.advanceTimersByTimeAsync(REPEAT_MS));
  /** Presses keys, each once the opponents have moved. */
  const press = async (...keys: string[]) => {
    for (const key of keys) {
      terminal.press(key);
      await settle();
    }
  };
  /** Presses a key, and gives the pause between what it showed and the next update. */
  const pauseAfter = async (key: string) => {
    const shown = times.length;
    await press(key);
    return times[shown + 1]! - times[shown]!;
  };
  await settle();
  const now = () => seat.present as Update;
  const prompt = ({ view } = now()) => (view.shape === 'table' ? view.prompt?.id : undefined);
  const record = () => table.save.round!.record;
  return { terminal, table, now, prompt, record, press, pauseAfter, ended };
}

type Sat = Awaited<ReturnType<typeof sit>>;

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => void vi.useRealTimers());

describe('on a board', () => {
  const twoPeople = { game: 'tic-tac-toe', opponents: ['human'] };

  it('arrows and names move the cursor, a taken square is refused, and the score carries to the next round', async () => {
    const { terminal, record, press, ended } = await sit(twoPeople);
    await press('enter', 'enter');
    expect(terminal.screen).toContain('That cannot be picked now.');
    await press('up', 'enter', 'left', 'enter', 'c', 'enter', '3', 'enter');
    expect(record().choices.flatMap(({ picks }) => picks)).toEqual(['b2', 'b1', 'a1', 'c1', 'c3']);
    expect(terminal.screen).toMatch(/X 1, O 0, ties 0[^]*\*X\*[^]*X wins\.\n›\[Next round\]/);
    await press('enter');
    expect(terminal.screen).toMatch(/round 2 +X 1, O 0[^]*O to move/);
    await press('q');
    expect((await ended).signal).toBeUndefined();
  });

  it('the cursor runs along the columns, whatever their heights', async () => {
    const { record, press } = await sit({ game: 'connect-four', opponents: ['human'] });
    await press('enter', 'enter', 'right', 'enter', 'left', 'left', 'enter', '7', 'right', 'enter');
    expect(record().choices.flatMap(({ picks }) => picks)).toEqual(['4', '4', '5', '3', '1']);
  });

  it('a new level takes over in mid-round', async () => {
    const { now, record, press } = await sit({ game: 'tic-tac-toe' });
    await press('enter', 'd', 'h');
    expect(now().opponents).toEqual(['human', 'hard']);
    expect(record().choices).toHaveLength(2);
  });

  it('Ctrl-C gives the terminal back as it was', async () => {
    const { terminal, press, ended } = await sit(twoPeople);
    expect(terminal.raw).toBe(true);
    await press('r', 'ctrl-c');
    expect((await ended).signal).toBe('SIGINT');
    expect(terminal.raw).toBe(false);
    expect(terminal.written.endsWith('\u001b[?25h\u001b[?1049l')).toBe(true);
  });
});

describe('with a text view', () => {
  it('shows its lines, and a button for each pick', async () => {
    const { terminal, press } = await sit({ game: 'stones', opponents: ['human', 'minimax'] });
    expect(terminal.screen).toMatch(/5 left[^]*›\[one\] \[Take a pair\]/);
    await press('right', 'enter');
    expect(terminal.screen).toContain('A plays two.');
  });
});

describe('at the card table', () => {
  it('a card can be put back before its target is picked, and an unusable one says why', async () => {
    const { terminal, now, record, press } = await sit({ game: 'duel', seed: 4 });
    await press('enter');
    expect(terminal.screen).toMatch(/✓ Kill ♠10[^]*›\[1 West\]\nDistance 1; your range is 1\./);
    await press('back');
    expect([now().ask?.drafted, record().choices]).toEqual([0, []]);
    await press('enter', 'enter', 'right');
    expect(terminal.screen).toContain('You cannot use any more of these this turn.');
  });

  it('a Kill takes as long to land whether or not its target could have answered', async () => {
    const waits = new Map<boolean, number>();
    for (let seed = 1; waits.size < 2; seed++) {
      const { terminal, table, press, pauseAfter } = await sit({ game: 'duel', seed, give: ['kill'] });
      const view = table.connect('all').present!.view;
      const armed = view.shape === 'table' && view.seats[1]?.hand.cards.some(({ id }) => id === 'flash') === true;
      await press('enter');
      const wait = await pauseAfter('enter');
      expect(terminal.screen).toMatch(armed ? /West answers with Flash/ : /West takes 1 damage/);
      waits.set(armed, wait);
    }
    expect([...waits.values()]).toEqual([RESPONSE_MS, RESPONSE_MS]);
  });

  it('an opponent that is slower than the pause lengthens every pause alike', async () => {
    const waits = new Map<boolean, number>();
    for (let seed = 1; waits.size < 2; seed++) {
      const config = { game: 'duel', seed, give: ['kill'], opponents: ['human', 'slow'], options: { hp: 20 } };
      thoughts = 0;
      const { terminal, now, prompt, press, pauseAfter } = await sit(config);
      await press('p');
      while (prompt() !== 'play') await press(now().ask!.actions.includes('pass') ? 'p' : 'enter');
      const kill = now().ask!.actions.findIndex((action) => action.startsWith('kill'));
      if (kill || !thoughts) continue;
      await press('enter');
      const before = thoughts;
      const wait = await pauseAfter('enter');
      expect(terminal.screen).toContain('West takes 1 damage');
      waits.set(thoughts > before, wait);
    }
    expect(waits.get(true)).toBeGreaterThan(THOUGHT_MS);
    expect(waits.get(true)).toBe(waits.get(false));
  });

  it('a repeated Enter stops at the hand-over', async () => {
    const { terminal, press } = await sit({ game: 'duel', seed: 4, opponents: ['human'] });
    await press('enter', 'enter');
    for (let repeats = 0; repeats < 8; repeats++) {
      terminal.press('enter');
      await vi.advanceTimersByTimeAsync(180);
    }
    await vi.runAllTimersAsync();
    expect(terminal.screen).toContain('Pass the screen to West');
  });

  it('two people hand over with no card showing, even to one who cannot answer', async () => {
    const { terminal, press } = await sit({ game: 'duel', seed: 4, opponents: ['human'] });
    expect(terminal.screen).toContain('Pass the screen to East');
    expect(terminal.frames.join()).not.toMatch(/[♠♥♣♦][\dAJQK]/);
    await press('enter', 'enter', 'enter');
    expect(terminal.screen).toContain('Pass the screen to West');
    expect([...new Set(terminal.screen.match(/[♠♥♣♦][\dAJQK]+/g))]).toEqual(['♠10']);
    await press('enter');
    expect(terminal.screen).toMatch(/Answer with Flash\?[^]*›\[Pass\]/);
  });
});

describe('with hidden roles', () => {
  const lord = (generals: string, give: string[] = []) => ({
    game: 'identity',
    seed: 12,
    give,
    options: { players: 8, roles: 'lord', generals },
  });

  async function useHarvest(now: Sat['now'], press: Sat['press']) {
    const view = now().view;
    const hand = (view.shape === 'table' && view.seats[0]?.hand.cards) || [];
    const first = hand.findIndex(({ name }) => now().ask!.actions.includes(name));
    await press(...Array<string>(hand.findIndex(({ id }) => id === 'harvest') - first).fill('right'), 'enter');
  }

  it('a suspected role is shown to the one who noted it, and kept out of the record', async () => {
    const { terminal, record, press } = await sit(lord('guan-yu'));
    const before = record();
    await press('m', '3', 'r');
    expect(terminal.screen).toMatch(/^ 3 .* Rebel\? /m);
    expect(record()).toEqual(before);
    await press('m', '3', 'left', 'enter');
    expect(terminal.screen).not.toContain('Rebel?');
  });

  it('shows distance and range, and any general’s skills on demand', async () => {
    const { terminal, press } = await sit(lord('guan-yu,ma-chao'));
    const distances = terminal.rows.slice(3, 10).map((row) => row.trimEnd().split(' ').at(-1));
    expect(distances).toEqual(['1*', '2', '3', '4', '3', '2', '1*']);
    await press('r', 'right');
    expect(terminal.frames.slice(-2).join()).toMatch(/1 Ma Chao[^]*Shu, 4\/4 HP, 4 cards in hand, range 1/);
  });

  it('one trick can be passed for all its targets, and the next is asked about again', async () => {
    const { now, prompt, press } = await sit(lord('guan-yu', ['harvest', 'harvest', 'nullification']));
    await useHarvest(now, press);
    expect(prompt()).toBe('respond');
    await press('x');
    if (prompt() !== 'play') await press('enter');
    expect(prompt()).toBe('play');
    await useHarvest(now, press);
    expect(prompt()).toBe('respond');
  });

  it('the pause after a person passes is whole, however long they took', async () => {
    const { now, prompt, press, pauseAfter } = await sit(lord('guan-yu', ['harvest', 'nullification']));
    await useHarvest(now, press);
    expect(prompt()).toBe('respond');
    await vi.advanceTimersByTimeAsync(10 * RESPONSE_MS);
    expect(await pauseAfter('p')).toBe(RESPONSE_MS);
  });

  it('the dead may skip to the end, where every role is shown', async () => {
    for (let seed = 1; ; seed++) {
      const { terminal, now, press } = await sit({ game: 'identity', seed, options: { roles: 'rebel' } });
      while (livingOf(now()).length && !now().outcome) await press(now().ask!.actions.includes('pass') ? 'p' : 'enter');
      if (now().outcome) continue;
      expect(terminal.screen).toContain('›[Watch] [Skip to the end]');
      await press('s');
      expect(terminal.screen).toContain('[Next round]');
      expect(terminal.rows.slice(2, 7).filter((row) => /Lord|Loyalist|Rebel|Renegade/.test(row))).toHaveLength(5);
      return;
    }
  });
});

describe.each([
  { locale: 'en', columns: 80, rows: 24 },
  { locale: 'zh-CN', columns: 80, rows: 24 },
  { locale: 'en', columns: 40, rows: 12 },
])('in $locale on $columns by $rows', (size) => {
  const KEYS = ['left', 'right', 'right', 'up', 'down', 'enter', 'enter', 'enter', 'enter', 'back', 'p', 'x', 'm', 'r'];

  it.each(registry.games.map(({ id }) => id))('%s can be finished by keys alone, and every frame fits', async (id) => {
    const options = 'players' in (registry.game(id).options ?? {}) ? { players: 8 } : {};
    const { terminal, now, press } = await sit({ game: id, options }, size);
    const random = new Random(1);
    for (let presses = 0; !now().outcome && presses < 5000; presses++) await press(random.pick(KEYS));
    expect({ ...now().outcome, points: undefined }).toEqual({ winners: expect.any(Array) as number[] });
    expect(terminal.rows).toHaveLength(size.rows);
    const lines = [...new Set(terminal.frames.flatMap((frame) => frame.split('\n')))];
    expect(lines.filter((line) => widthOf(line) > size.columns)).toEqual([]);
    expect(lines.filter((line) => /\b(play|view|prompt|phase)\.[a-z]|\{\w+\}|undefined/.test(line))).toEqual([]);
  });
});
