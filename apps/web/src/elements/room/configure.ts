import type { RoomSeat, RoomSetup } from '@peachgarden/live/room';

type Edit = (setup: Required<RoomSetup>) => Partial<RoomSetup>;

const underWay = new WeakMap<RoomSeat, Promise<boolean>>();

/** An option may change the number of seats, which only the server can tell. The bots then keep those that remain. */
async function configure(seat: RoomSeat, edit: Edit): Promise<void> {
  const before = seat.room.setup;
  const change = edit(before);
  try {
    await seat.configure({ ...before, ...change });
  } catch (error) {
    if ('opponents' in change) throw error;
    await seat.configure({ ...before, ...change, opponents: undefined });
    const { setup, members } = seat.room;
    const opponents = setup.opponents.map((person, at) =>
      members.some((member) => member.seat === at) ? person : (before.opponents[at] ?? person),
    );
    await seat.configure({ ...setup, opponents });
  }
}

/** The server takes a whole set-up, so each change waits for the one before, which it would otherwise undo. */
export function changeSetup(seat: RoomSeat, edit: Edit): Promise<void> {
  const done = setupTaken(seat).then(() => configure(seat, edit));
  const settle = (taken: boolean) => (): boolean => {
    if (underWay.get(seat) === outcome) underWay.delete(seat);
    return taken;
  };
  const outcome: Promise<boolean> = done.then(settle(true), settle(false));
  underWay.set(seat, outcome);
  return done;
}

/** Waits for the changes that are under way. False if the last was refused. */
export async function setupTaken(seat: RoomSeat): Promise<boolean> {
  return underWay.get(seat) ?? true;
}
