// What both front ends read from an update.
import { HUMAN, PASS } from '@peachgarden/engine';
import type { Param } from '@peachgarden/engine';
import type { Update } from '@peachgarden/live';

/** The seats that people play. */
export function peopleOf({ opponents }: Pick<Update, 'opponents'>): number[] {
  return opponents.flatMap((opponent, seat) => (opponent === HUMAN ? seat : []));
}

/** The people who are still in the game. */
export function livingOf(now: Update): number[] {
  return peopleOf(now).filter((seat) => now.view.shape !== 'table' || now.view.seats[seat]?.alive);
}

/** The seat whose cards are shown, if it is one seat's. */
export function seatOf({ viewer }: Update): number | undefined {
  return typeof viewer === 'number' ? viewer : undefined;
}

/** Whether the open ask can be passed for good with `mute`. */
export function canMute({ view, ask }: Update): boolean {
  return view.shape === 'table' && view.prompt?.topic !== undefined && ask?.actions.includes(PASS) === true;
}

export function titleOf({ game, round }: Update): Param {
  return { key: 'play.round', params: { game: { key: `game.${game}.name` }, round: round + 1 } };
}

export function handOverLine({ view }: Update, seat: number): Param {
  return { key: 'play.hand-over', params: { seat: { seat, name: view.seats[seat]?.name ?? seat }, number: seat } };
}
