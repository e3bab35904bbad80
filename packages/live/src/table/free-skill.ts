import { PASS, Random, imagine } from '@peachgarden/engine';
import type { Action, Position, SeenEvent, TableEvent, TableView } from '@peachgarden/engine';

/** Enough for a judgement to go both ways. */
const WORLDS = 8;
const MOST_PICKS = 60;

type Deed = Partial<Omit<TableEvent<'damage'>, 'type'> & Omit<TableEvent<'draws'>, 'type'>> & Pick<SeenEvent, 'type'>;

/** Whether an event is good for a seat (1), bad (-1) or neither (0). Undefined if that takes thought. */
function worth(event: SeenEvent, seat: number): number | undefined {
  const { type, by, from, to } = event as Deed;
  if (type === 'draws' || type === 'recovers' || (type === 'gains' && from === undefined))
    return to === seat ? 1 : undefined;
  if (type === 'damage' || type === 'dying' || type === 'dies') return to === seat ? -1 : undefined;
  if (type === 'discards') return from === seat ? -1 : undefined;
  if (event.type === 'skips') return event.phase === 'discard' ? 0 : undefined;
  if (event.type === 'answers' || event.type === 'plays') return by === seat && !event.cards.length ? 0 : undefined;
  return /^(activates|judges|peeks|arranges|clears|reshuffles)$/.test(type ?? '') ? 0 : undefined;
}

/** Makes a pick, lets everybody decline whatever follows, and sums up the rest of that turn as far as the next free play. */
function sequel(world: Position, seat: number, pick: Action): Map<string, number> {
  const sums = new Map<string, number>();
  let ended = false;
  world.listen?.((event) => {
    const { type, from, to, count, amount } = event as Deed;
    const value = worth(event, seat);
    const key =
      value === undefined ? `${type} ${from} ${to}` : `+${type === 'gains' || type === 'discards' ? 'draws' : type}`;
    ended ||= type === 'turn';
    if (!ended) sums.set(key, (sums.get(key) ?? 0) + (value ?? 1) * (count ?? amount ?? 1));
  });
  world.apply(pick);
  for (let left = MOST_PICKS; left > 0 && !ended && !world.quiet && !world.result; left--)
    world.apply(world.actions().at(-1) as Action);
  return sums.set('spent', (world.view(seat) as TableView).seats[seat]?.spent?.length ?? 0);
}

/**
 * The pick that accepts a skill which costs nothing, if that is all that is on offer. It is tried against a pass in
 * worlds imagined from the seat's knowledge: in each the seat must fare no worse, and every other seat just the same.
 */
export function freeSkill(position: Position): Action | undefined {
  if (!position.traits?.offer || !position.actions().includes(PASS)) return undefined;
  const seat = position.toMove;
  const skills = position.actions().filter((action) => action !== PASS);
  const random = new Random(1);
  try {
    for (let tried = 0; tried < WORLDS; tried++) {
      const world = imagine(position, seat, random);
      const declined = sequel(world.fork(), seat, PASS);
      for (const skill of skills) {
        const accepted = sequel(world.fork(), seat, skill);
        for (const key of [...declined.keys(), ...accepted.keys()]) {
          const gain = (accepted.get(key) ?? 0) - (declined.get(key) ?? 0);
          if (key.startsWith('+') ? gain < 0 : gain) return undefined;
        }
      }
    }
  } catch {
    // A plugin that fails in a trial is left for the person to choose, and for the true match to report.
    return undefined;
  }
  return skills[0];
}
