import { PASS, PluginError, onlyPass } from '@peachgarden/engine';
import type { Sitting } from './sitting.js';

/** Thrown out of any wait when the person leaves. */
export class Quit extends Error {
  constructor(readonly signal?: NodeJS.Signals) {
    super('The player left.');
  }
}

/** How people see and answer a sitting. Whatever waits throws `Quit` if they leave. */
export interface Frontend {
  /** Whether it can keep one person's cards from another. */
  readonly hidesHands: boolean;
  startRound(): void;
  /** Notes that a prompt of this kind was answered without a person, which should take a moment to show. */
  answered(prompt: string): void;
  /** Shows whatever has happened since the last call. */
  show(): Promise<void>;
  /** Hides every hand until the person in this seat has the screen. */
  handOver(seat: number): Promise<void>;
  /** Returns once the person to move has changed something. */
  choose(): Promise<void>;
  /** Lets people who are all dead watch the rest or skip it. */
  mourn(): Promise<void>;
  /** Shows the result, and returns if another round is wanted. */
  endRound(): Promise<void>;
  /** Ends the current wait, or the next. */
  interrupt(quit: Quit): void;
  close(): void;
}

/**
 * A person who can only pass is not asked. But with others at the same screen, being skipped would show that they
 * could not respond. And a person's own play phase waits for them, so that they see what they drew.
 */
function passesUnasked(sitting: Sitting, frontend: Frontend): boolean {
  const { match } = sitting;
  if (sitting.muted) return true;
  if (match.drafted || !onlyPass(match.actions())) return false;
  return !frontend.hidesHands || (match.prompt !== 'play' && (!sitting.secrets || sitting.living.length < 2));
}

async function askPerson(sitting: Sitting, frontend: Frontend): Promise<void> {
  const seat = sitting.match.toMove;
  await frontend.show();
  if (sitting.secrets && sitting.holder !== seat) await frontend.handOver(seat);
  sitting.holder = seat;
  await frontend.show();
  await frontend.choose();
  if (!sitting.match.drafted) sitting.save();
}

async function playRound(sitting: Sitting, frontend: Frontend): Promise<void> {
  let mourned = !sitting.people.length;
  let events = 0;
  frontend.startRound();
  await frontend.show();
  while (!sitting.match.outcome) {
    const { match } = sitting;
    const isPerson = sitting.people.includes(match.toMove);
    if (isPerson && !passesUnasked(sitting, frontend)) await askPerson(sitting, frontend);
    else {
      frontend.answered(match.prompt);
      if (isPerson) match.apply(PASS);
      else await match.step();
    }
    const fresh = sitting.match.events('public', events).length;
    if (!fresh) continue;
    events += fresh;
    if (!sitting.match.outcome) await frontend.show();
    if (mourned || sitting.match.outcome || sitting.living.length) continue;
    mourned = true;
    await frontend.mourn();
  }
}

/** Plays round after round, and gives the way in which the people left. */
export async function playRounds(sitting: Sitting, frontend: Frontend): Promise<Quit> {
  try {
    for (; ; sitting.nextRound()) {
      await playRound(sitting, frontend);
      sitting.finishRound();
      await frontend.show();
      await frontend.endRound();
    }
  } catch (error) {
    if (error instanceof Quit) return error;
    if (!(error instanceof PluginError) || sitting.match.outcome) throw error;
    // It struck while a view or a hint was worked out, so the table may not be drawable any more.
    sitting.match.abort(error.plugin, error.message);
    sitting.finishRound();
    return new Quit();
  }
}
