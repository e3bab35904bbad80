import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PASS, Series } from 'peachgarden';
import type * as Peachgarden from 'peachgarden';
import type { Action, Match, MatchConfig, Outcome } from 'peachgarden';
import { Cheat } from './cheat/cheat.js';
import { SEED, registry } from './pairings.js';
import { playWith, seatsAs, unseated } from './stand-ins.js';

/** The sides that are replaced in turn. The renegade stays with the field. */
export const SIDES = { 'the lord’s side': ['lord', 'loyalist'], 'the rebels': ['rebel'] } as const;

/** Plays a deal with the hero in some seats, and the field in the rest. */
type Contest = (deal: number, heroes: readonly number[]) => Outcome;

const config = (opponent: string, players: number): MatchConfig => ({
  game: 'identity',
  opponents: [opponent],
  options: { players },
  seed: SEED,
});

/** By deal and side: whether the side won with the hero in its seats, and whether it did with the field there. */
export type SideGames = { readonly hero: number; readonly field: number }[][];

function replaceSides(series: Series, deals: number, contest: Contest): SideGames {
  return Array.from({ length: deals }, (_, deal) => {
    const before = contest(deal, []);
    return Object.values(SIDES).map((roles) => {
      const seats = seatsAs(series.match(deal), roles);
      const won = ({ winners }: Outcome): number => Number(seats.some((seat) => winners.includes(seat)));
      return { hero: won(contest(deal, seats)), field: won(before) };
    });
  });
}

/** Plays a match with the cheat in every seat but some. */
export function amongCheats(match: Match, heroes: readonly number[]): Outcome {
  const cheat = new Cheat(match);
  return playWith(match, () => (heroes.includes(match.toMove) ? undefined : cheat.pick()));
}

/** At a table of cheats, one whole side is replaced by the hero. */
export function sidesAmongCheats(hero: string, seats: number, deals: number): SideGames {
  const series = new Series(registry, config(hero, seats));
  return replaceSides(series, deals, (deal, heroes) => amongCheats(series.match(deal), heroes));
}

function passAlone(match: Match): void {
  while (match.actions().join() === PASS) match.apply(PASS);
}

/**
 * At a table of another build's `hard`, one whole side is replaced by the hero. Each build plays the same match on its own
 * engine, so each opponent has the features and weights that it was made with.
 */
export async function sidesAmongOthers(
  checkout: string,
  hero: string,
  seats: number,
  deals: number,
): Promise<SideGames> {
  const other = (await import(pathToFileURL(join(checkout, 'apps/cli/dist/index.js')).href)) as typeof Peachgarden;
  const theirRegistry = other.createRegistry();
  const ours = new Series(registry, config(hero, seats));
  const theirs = new other.Series(theirRegistry, config('hard', seats));
  return replaceSides(ours, deals, (deal, heroes) => {
    const [match, twin] = [ours.match(deal), theirs.match(deal)];
    const ourPick = unseated(registry, hero, ours.game, match);
    const theirPick = unseated(theirRegistry, 'hard', theirs.game, twin);
    return playWith(match, (): Action => {
      if (match.actions().join() === PASS) return PASS;
      passAlone(twin);
      if (twin.toMove !== match.toMove) throw new Error(`The two builds play deal ${deal} differently.`);
      const pick = heroes.includes(match.toMove) ? ourPick() : theirPick();
      twin.apply(pick);
      return pick;
    });
  });
}
