import type { Fixture } from '../match/fixture.js';
import type { Journal } from '../match/journal.js';
import type { Match } from '../match/match.js';
import { cardName } from '../plugins/card-names.js';
import { byId } from '../plugins/plugin.js';
import { RECORD_FORMAT, RECORD_VERSION } from './format.js';
import type { MatchRecord } from './format.js';

/** A match so far, in the record format. */
export function writeRecord(fixture: Fixture, { seed, first, outcome }: Match, journal: Journal): MatchRecord {
  const { registry, game, options, prepared, give, entrants } = fixture;
  return {
    format: RECORD_FORMAT,
    version: typeof seed === 'string' ? RECORD_VERSION : 1,
    game: game.id,
    options: Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)),
    packs: registry.packs.map(({ id, version }) => ({ id, version })).sort(byId),
    ...(prepared.deck && { deck: prepared.deck.map(cardName) }),
    ...(prepared.pool && { pool: prepared.pool }),
    ...(give.length > 0 && { give }),
    seats: entrants.map((entrant, seat) => ({ name: prepared.seats[seat] ?? seat, opponent: entrant.name })),
    seed,
    first,
    choices: journal.choices.slice(),
    events: journal.stored(),
    ...(outcome && { outcome }),
  };
}
