import { Random, defineOpponent, definePack, parseRecord, verifyRecord } from '@peachgarden/engine';
import type { TableView } from '@peachgarden/engine';
import { createRegistry } from '@peachgarden/packs';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { Pace } from '../client/pace.js';
import type { Frame, Setup } from '../protocol.js';
import { preview, settle } from './configure.js';
import { Session } from './session.js';

const registry = createRegistry();
const start = (setup: Setup): Session => new Session(registry, settle(registry, setup));
const table = ({ view }: Frame): TableView => view as TableView;

/** Does whatever the session waits for, as a person who presses at random would. */
async function move(session: Session, random: Random): Promise<void> {
  const { waiting, play } = session;
  if (waiting === 'bot') await session.advance(false);
  else if (waiting === 'hand-over') session.takeDevice();
  else if (play.match.drafted && random.below(4) === 0) session.pick(undefined, 1);
  else session.pick(random.pick(play.match.actions()), 0);
}

const SETUPS: Setup[] = [
  { game: 'connect-four', opponents: ['human', 'random'] },
  { game: 'duel', opponents: ['human'], options: { hp: '2' } },
  { game: 'identity', opponents: ['eager', 'human', 'eager', 'human'], options: { maneuvering: 'true' } },
];

describe('a session', () => {
  it.each(SETUPS)('of $game comes back from its save exactly where it stood', async (setup) => {
    const resumes = fc.asyncProperty(fc.nat(), fc.nat(150), async (seed, moves) => {
      const session = start({ ...setup, seed: String(seed) });
      const random = new Random(seed);
      for (let left = moves; left > 0 && session.waiting !== 'over'; left--) await move(session, random);
      const restored = Session.restore(registry, structuredClone(session.save));
      const state = ({ play: { match } }: Session): unknown => [
        match.toMove,
        match.view(match.toMove < 0 ? 'all' : match.toMove),
        match.events('all'),
      ];
      expect(state(restored)).toEqual(state(session));
    });
    await fc.assert(resumes, { seed: 1, numRuns: 12 });
  });

  it.each(SETUPS)('of $game gives a record only once the round is over, and it replays', async (setup) => {
    const session = start({ ...setup, seed: '2' });
    const random = new Random(2);
    expect(() => session.record(0)).toThrow();
    while (session.waiting !== 'over') await move(session, random);
    const record = session.record(0);
    expect(verifyRecord(registry, parseRecord(record)).verified).toBe(true);
    session.next();
    expect(session.record(0)).toBe(record);
  });

  it('shows the same frames, for as long, whether a bot declined or could not respond', async () => {
    // One stream of chance serves a bot's picks, so some seed has it keep the Flash that it was given.
    const watch = async (seed: number, give: string): Promise<unknown[] | undefined> => {
      const setup = {
        game: 'duel',
        opponents: ['random', 'human'],
        seed: String(seed),
        deck: ['kill♠7*40'],
        give: [give],
      };
      const session = start(setup);
      while (session.waiting === 'bot' || table(session.frame()).prompt?.id !== 'play')
        await move(session, new Random(1));
      if (!table({ view: session.play.match.view('all') } as Frame).seats[0]?.hand.cards.some(({ id }) => id === give))
        return undefined;
      session.pick('kill♠7', 0);
      session.pick('seat:0', 0);
      const first = session.frame();
      await session.advance(false);
      const [event] = session.frame().log.events;
      return event?.key === 'table.damage'
        ? [
            first.waiting,
            first.toMove,
            first.log.events.length,
            table(first).resolving,
            Object.assign(new Pace(), { speed: 'fast' }).pauseAfter(first),
          ]
        : undefined;
    };
    let [declined, unable]: (unknown[] | undefined)[] = [];
    for (let seed = 0; seed < 40 && !(declined && unable); seed++) {
      declined ??= await watch(seed, 'flash');
      unable ??= await watch(seed, 'kill');
    }
    expect(declined?.slice(0, 2)).toEqual(['bot', undefined]);
    expect(declined).toEqual(unable);
  });

  it('stops asking about one trick when that is muted, also after a reload, and asks again about the next', async () => {
    const deck = ['nullification♠11*60'];
    const give = ['barbarian-invasion', 'barbarian-invasion'];
    const options = { roles: 'lord', generals: 'zhang-fei,guan-yu,zhao-yun,ma-chao' };
    const asked = async (mute: boolean, reloading = false): Promise<number> => {
      let session = start({
        game: 'identity',
        opponents: ['human', 'human', 'human', 'human'],
        seed: '1',
        deck,
        give,
        options,
      });
      let prompts = 0;
      for (let left = give.length; ;) {
        if (session.waiting !== 'person') {
          await move(session, new Random(1));
          continue;
        }
        const frame = session.frame();
        const { id, topic } = table(frame).prompt ?? {};
        if (id === 'play' && left-- === 0) return prompts;
        if (topic && frame.viewer === 0) prompts++;
        if (topic && mute) session.mute();
        else session.pick(frame.actions.find((action) => action.startsWith('barbarian')) ?? frame.actions.at(-1), 0);
        if (reloading) session = Session.restore(registry, structuredClone(session.save));
      }
    };
    expect([await asked(false), await asked(true), await asked(true, true)]).toEqual([6, 2, 2]);
  });

  it('plays the same match however often it is paused, and saves only what was shown', async () => {
    const setup = { game: 'duel', opponents: ['random'], seed: '7' };
    const [steady, paused] = [start(setup), start(setup)];
    let shown = [steady.frame(), paused.frame()];
    while (steady.waiting !== 'over') {
      const { save } = paused;
      await paused.advance(false);
      paused.frame();
      paused.recall();
      expect(paused.save).toEqual(save);
      for (const session of [steady, paused]) await session.advance(false);
      shown = [steady.frame(), paused.frame()];
      expect(shown[1]).toEqual(shown[0]);
    }
    expect(shown[0]?.log.from).toBeGreaterThan(20);
  });

  it('gives all the bots that may respond one pause between them, even if each takes all that it is allowed', async () => {
    let [now, thoughts] = [0, 0];
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
    const late = defineOpponent({
      id: 'late',
      text: { en: { name: 'Late' } },
      create: () => ({ choose: ({ timeLimit = Infinity }) => ((now += timeLimit), thoughts++, 'pass') }),
    });
    const slow = createRegistry(definePack({ id: 'late', version: '1', opponents: [late] }));
    const setup = {
      game: 'identity',
      opponents: ['human', 'late', 'late', 'late', 'late'],
      seed: '1',
      deck: ['nullification♠11*60'],
      give: ['barbarian-invasion'],
      options: { roles: 'lord', generals: 'zhang-fei,guan-yu,zhao-yun,ma-chao,huang-gai' },
    };
    const session = new Session(slow, settle(slow, setup));
    session.pick(session.frame().actions[0], 0);
    if (session.waiting === 'person') session.mute();
    const [frame, pace] = [session.frame(), new Pace()];
    await session.advance(false, pace.thinking(frame, 0));
    clock.mockRestore();
    expect(thoughts).toBeGreaterThanOrEqual(4);
    expect(now).toBeLessThan(pace.pauseAfter(frame) * 0.7);
  });

  it('keeps each person’s marks from the other', () => {
    const session = start({
      game: 'identity',
      opponents: ['human', 'human', 'eager'],
      options: { roles: 'lord' },
      seed: '1',
    });
    session.takeDevice();
    session.mark(2, 'rebel');
    expect(session.frame().marks).toEqual({ 2: 'rebel' });
    session.pick(session.frame().actions[0], 0);
    expect(session.frame()).toMatchObject({ waiting: 'hand-over', marks: {} });
    session.takeDevice();
    expect(session.frame().marks).toEqual({});
  });
});

describe('a set-up that is being edited', () => {
  it('keeps its opponents when an option changes the number of seats', () => {
    const setup = { game: 'identity', opponents: ['easy', 'human', 'hard'] };
    expect(preview(registry, { ...setup, options: { players: '2' } }).opponents).toEqual(['easy', 'human']);
    expect(preview(registry, { ...setup, options: { players: '8' } }).opponents).toHaveLength(8);
  });
});
