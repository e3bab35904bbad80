import { Fixture } from '../../match/fixture.js';
import type { MatchConfig } from '../../match/fixture.js';
import type { Registry } from '../../plugins/registry.js';
import type { Action } from '../../position/actions.js';
import type { Position } from '../../position/position.js';
import { emptyTally } from '../../position/tally.js';
import type { Tally } from '../../position/tally.js';
import { Random, matchSeed, parseSeed, seatRandom } from '../../random/random.js';
import { Consequences } from './consequences.js';
import { Violation } from './finding.js';
import type { Finding } from './finding.js';
import { Shadow, checkIndependence, checkWorlds } from './forks.js';
import { Memory } from './memory.js';
import { Openings } from './openings.js';
import { checkContract, checkDrafts, checkIllegal, checkSearchAids } from './picks.js';
import { checkReplays } from './replays.js';
import { Survey } from './survey.js';
import { TextCheck } from './text.js';
import { Trial } from './trial.js';
import { checkTwin } from './twins.js';

/** What to check, and how hard. */
export interface CheckConfig extends Pick<MatchConfig, 'game' | 'options' | 'deck' | 'give' | 'pool'> {
  /** The same seed gives the same findings. 0 by default. */
  readonly seed?: number;
  /** Whole games to play; 10 by default. */
  readonly games?: number;
  /** Further deals of which only the opening is played, to find pairs that a seat cannot tell apart; 40 by default. */
  readonly openings?: number;
  /** A game that takes more picks than this counts as endless; 100,000 by default. */
  readonly maxPicks?: number;
  /** Whether a message needs text in `every` language, as by default, or in `any` one. */
  readonly languages?: 'every' | 'any';
}

/** What checking a game showed. */
export interface Conformance {
  /** Empty if the game passed. Each sort of fault is listed once, and missing text once for each key. */
  readonly findings: readonly Finding[];
  /** The cards, skills, roles and generals of the games that reached their end. */
  readonly tally: Tally;
  /** The positions that were examined in depth, and how many of those were in mid-resolution and in mid-draft. */
  readonly probed: { readonly positions: number; readonly resolving: number; readonly drafting: number };
}

/** Probes thin out as a game goes on, so that a long one costs little more than a short one. */
const PROBE_DENSITY = 5;
/** Past this many picks, a game is only played out. */
const CLOSELY_WATCHED = 4000;

class Inspection {
  readonly findings = new Map<string, Finding>();
  readonly tally = emptyTally();
  readonly probed = { positions: 0, resolving: 0, drafting: 0 };
  readonly survey = new Survey();
  readonly #seats: number;
  readonly #consequences: Consequences;
  readonly #memory: Memory;
  readonly #text: TextCheck;
  #trial: Trial | undefined;

  constructor(
    private readonly fixture: Fixture,
    private readonly config: CheckConfig,
  ) {
    this.#seats = fixture.prepared.seats.length;
    this.#consequences = new Consequences(this.#seats);
    this.#memory = new Memory(new Random(parseSeed(config.seed ?? 0)));
    this.#text = new TextCheck(fixture.registry.catalog, config.languages !== 'any', (violation) =>
      this.#report(violation),
    );
  }

  /** Runs one deal. Its first fault ends it. */
  attempt(seed: number, first: number, run: (trial: Trial) => void): void {
    this.#trial = new Trial(this.fixture, seed, first % this.#seats);
    try {
      run(this.#trial);
    } catch (error) {
      this.#report(error);
    }
  }

  /** Plays a deal with no probes. A fault of the rules is then met in the true game, and its record ends on it. */
  playPlainly(trial: Trial): void {
    const { position } = trial.game;
    for (checkContract(position, this.#seats); !position.result; checkContract(position, this.#seats)) {
      this.#checkLength(trial);
      trial.apply(trial.nextPick());
    }
  }

  play(trial: Trial): void {
    const { position, events } = trial.game;
    const seats = this.#seats;
    const random = seatRandom(trial.seed, 1);
    let shadow: Shadow | undefined;
    let choice: { readonly from: Position; readonly picks: Action[] } | undefined;
    this.#text.data(events);
    for (checkContract(position, seats); !position.result; checkContract(position, seats)) {
      const step = trial.picks.length;
      this.#checkLength(trial);
      const watched = step < CLOSELY_WATCHED;
      const density = PROBE_DENSITY * (position.drafted ? 2 : 1);
      if (watched && random.below(step + density) < density) {
        shadow?.compare();
        shadow = new Shadow(position, seats);
        this.#probe(trial, random);
      }
      if (watched) this.#text.view(position.view(position.toMove));
      if (!position.drafted) choice = watched && position.imagine ? { from: position.fork(), picks: [] } : undefined;

      const pick = trial.nextPick();
      const told = trial.apply(pick);
      shadow?.follow(pick, told);
      if (position.listen) this.#text.data(told);
      choice?.picks.push(pick);
      if (!choice || position.drafted) continue;
      this.#consequences.check(choice.from, choice.picks, random.below(seats), random);
      this.#memory.check(choice.from, choice.picks, position);
    }
    shadow?.compare();
    this.#text.view(position.view('all'));
    checkIllegal(trial.game, seats, trial.picks, random);
    checkReplays(trial);
    position.tally?.(this.tally);
  }

  /** Plays a deal again, up to a position where the survey can point at the secret that it suspects. */
  confront(trial: Trial): void {
    const { position } = trial.game;
    while (position.actions().length && trial.picks.length < CLOSELY_WATCHED) {
      this.survey.judge(position);
      trial.apply(trial.nextPick());
    }
  }

  #checkLength({ picks }: Trial): void {
    const { maxPicks = 100_000 } = this.config;
    if (picks.length >= maxPicks) throw new Violation('endless', 'picks', { picks: maxPicks });
  }

  #probe({ game, picks }: Trial, random: Random): void {
    const { position } = game;
    const seats = this.#seats;
    this.probed.positions++;
    if (position.drafted) this.probed.drafting++;
    else if (!position.quiet) this.probed.resolving++;
    checkSearchAids(position);
    checkIllegal(game, seats, picks, random);
    checkIndependence(game, seats, random);
    checkDrafts(position, seats, random);
    checkWorlds(position, seats, random);
    for (const seat of new Set([position.toMove, random.below(seats)])) checkTwin(position, seat, seats, random);
    this.survey.observe(position, random);
    this.#text.view(position.view(random.below(seats)));
  }

  #report(thrown: unknown): void {
    const sort =
      thrown instanceof Violation
        ? thrown.kind === 'text'
          ? JSON.stringify(thrown.detail)
          : thrown.message
        : String(thrown);
    if (this.#trial && !this.findings.has(sort)) this.findings.set(sort, this.#trial.finding(thrown));
  }
}

/**
 * Plays seeded random games and checks every promise that a game makes to the engine: see `FindingKind`.
 * It throws `InputError` for a configuration that cannot be played, and reports everything else as findings.
 * It cannot interrupt a loop that never yields; a host that must survive one runs it in a worker.
 */
export function checkGame(registry: Registry, config: CheckConfig): Conformance {
  const { game, options, deck, give, pool, games = 10, openings = 40 } = config;
  const seed = parseSeed(config.seed ?? 0);
  const fixture = new Fixture(registry, { game, options, deck, give, pool, live: true });
  const inspection = new Inspection(fixture, config);
  const eachGame = (run: (trial: Trial) => void): void => {
    for (let number = 0; number < games; number++) inspection.attempt(matchSeed(seed, number), number, run);
  };
  eachGame((trial) => inspection.playPlainly(trial));
  if (!inspection.findings.size) eachGame((trial) => inspection.play(trial));

  // The remaining checks compare deals with each other, which tells nothing about a game that is broken already.
  if ([...inspection.findings.values()].every(({ kind }) => kind === 'text')) {
    const random = new Random(seed);
    const seats = random.shuffle(fixture.prepared.seats.map((_, seat) => seat)).slice(0, 2);
    const hunts = seats.map((seat) => new Openings(seat, inspection.survey, random));
    for (let number = 0; number < openings; number++) {
      inspection.attempt(matchSeed(seed, games + number), 0, (trial) => hunts[number % hunts.length]?.play(trial));
    }
    if (inspection.survey.suspicious) eachGame((trial) => inspection.confront(trial));
  }
  return { findings: [...inspection.findings.values()], tally: inspection.tally, probed: inspection.probed };
}
