import { setTimeout as sleep } from 'node:timers/promises';
import { Random } from 'peachgarden/engine';
import { createRoom, joinRoom } from 'peachgarden/live';
import type { RoomSeat, RoomSetup } from 'peachgarden/live';
import type { ServerProcess } from '@peachgarden/server/testing';
import { usageOf } from './server.js';

const WARM_MS = 5000;

/** Rooms whose people answer at random within a second, let brief windows pass, and deal again at the end. */
export interface CrowdPlan {
  readonly rooms: number;
  readonly opponents: readonly string[];
  readonly pace: RoomSetup['pace'];
  readonly seconds: number;
}

/** What was seen once every room was playing. Times are in milliseconds. */
export interface CrowdReport {
  picks: number;
  /** From a pick that lets the game go on until the last of the others has it. */
  readonly delays: number[];
  /** How long each brief window stayed open. */
  readonly windows: number[];
  megabytes: number;
  /** The share of one core that the server used. */
  cores: number;
}

function play(seats: readonly RoomSeat[], random: Random, report: CrowdReport): void {
  const thinking = new Map<RoomSeat, number>();
  let told: { readonly since: number; readonly by: RoomSeat; readonly left: Set<RoomSeat> } | undefined;
  for (const seat of seats) {
    let opened: number | undefined;
    seat.listen(({ ask, outcome }) => {
      const now = performance.now();
      if (opened) report.windows.push(now - opened);
      opened = ask?.brief ? now : undefined;
      // Nobody else hears of a half-made choice.
      if (told?.by === seat && ask?.drafted) told = undefined;
      if (told?.left.delete(seat) && !told.left.size) report.delays.push(now - told.since);
      if (outcome && seat === seats[0]) void seat.nextRound();
      if (!ask || ask.brief) return void thinking.delete(seat);
      if (thinking.get(seat) === ask.id) return;
      thinking.set(seat, ask.id);
      setTimeout(() => {
        if (thinking.get(seat) !== ask.id) return;
        thinking.delete(seat);
        // An answer is held in silence while others are still thinking.
        if (!thinking.size)
          told = { since: performance.now(), by: seat, left: new Set(seats.filter((other) => other !== seat)) };
        report.picks++;
        void seat.pick(ask.id, random.pick(ask.actions));
      }, random.below(1000));
    });
  }
}

/** Fills a server with games of identity over real sockets, and watches them for a time. */
export async function crowd(
  server: ServerProcess,
  { rooms, opponents, pace, seconds }: CrowdPlan,
): Promise<CrowdReport> {
  const report: CrowdReport = { picks: 0, delays: [], windows: [], megabytes: 0, cores: 0 };
  const tables: RoomSeat[][] = [];
  try {
    while (tables.length < rooms) {
      const { invite } = await createRoom(server.url, { game: 'identity', opponents, pace });
      const seats = await Promise.all(opponents.filter((id) => id === 'human').map(() => joinRoom(invite)));
      play(seats, new Random(tables.push(seats)), report);
    }
    await sleep(WARM_MS);
    report.picks = report.delays.length = report.windows.length = 0;
    const [before, since] = [usageOf(server), performance.now()];
    for (let left = seconds; left > 0; left -= 5) {
      await sleep(5000);
      report.megabytes = Math.max(report.megabytes, usageOf(server).megabytes);
    }
    report.cores = ((usageOf(server).seconds - before.seconds) * 1000) / (performance.now() - since);
    const lost = tables.flat().filter(({ connected }) => !connected).length;
    if (lost) throw new Error(`${lost} clients lost their connection.`);
    return structuredClone(report);
  } finally {
    for (const seat of tables.flat()) seat.close();
  }
}
