import { PASS, Random, Series, resumeMatch, verifyRecord } from '@peachgarden/engine';
import type { Action, Choice, Match, MatchRecord, Registry } from '@peachgarden/engine';
import { isIllegalPick, thrownFinding } from './finding.js';
import type { Finding } from './finding.js';
import type { Setup } from './subjects.js';
import type { Traps } from './traps.js';

/** A game that takes more picks than this counts as endless. */
export const MAX_PICKS = 50_000;
/** An opponent's match is cut short after this many picks in all, or once it has taken its game's share of this time. */
const OPPONENT_PICKS = 400;
const OPPONENT_MILLISECONDS = 3000;
/** Matches with later numbers only wait for a rare skill, and replaying each would take most of their time. */
const REPLAYED = 60;
const SPARRING_PARTNER = 'random';

/** Plays single matches pick by pick, and says what went wrong in them. */
export class Rehearsal {
  /** The plugin to name for a fault that names none. */
  suspect = '';
  /** The match in progress, or the last one. */
  match: Match | undefined;
  /** The choice that is being applied. */
  #choice: Choice | undefined;

  /** `beat` is called before each pick. */
  constructor(
    private readonly registry: Registry,
    private readonly traps: Traps,
    private readonly beat: () => void,
  ) {}

  /** For a host that has found this thread stuck: the match so far, ending on the choice that never finished. */
  stuckRecord(): MatchRecord | undefined {
    const record = this.match?.record();
    return record && this.#choice ? { ...record, choices: [...record.choices, this.#choice] } : record;
  }

  /** Plays a match at random. In an `eager` one nobody passes while a card is on offer. */
  rules(setup: Setup, seed: number, number: number, eager: boolean): Finding | undefined {
    const match = this.#deal(new Series(this.registry, { ...setup, seed }), number);
    const random = new Random(Number(match.seed) + 1);
    let draft: Action[] = [];
    for (let picks = 0; !match.outcome; picks++) {
      if (picks >= MAX_PICKS) return this.#finding('endless', 'finding.endless.picks', { picks });
      this.beat();
      const legal = match.actions();
      const keen = eager && legal.some((action) => action !== PASS && !action.startsWith('skill:'));
      const pick = random.pick(keen ? legal.filter((action) => action !== PASS) : legal);
      draft = [...(match.drafted ? draft : []), pick];
      this.#choice = { seat: match.toMove, prompt: match.prompt, picks: draft };
      match.apply(pick);
      this.#choice = undefined;
      const sprung = this.#sprung();
      if (sprung) return sprung;
    }
    if (match.fault) return this.#audit(match) ?? thrownFinding(this.suspect, match.fault, match.record());
    if (number >= REPLAYED) return undefined;
    const { problem } = verifyRecord(this.registry, match.record());
    if (problem) return this.#finding('state', 'check.state.replay');
    return this.#audit(match);
  }

  /** Seats an opponent in a game, and plays the same match twice, in a `share` of the usual time. */
  async opponent(id: string, game: string, seed: number, number: number, share: number): Promise<Finding | undefined> {
    const { seats } = new Series(this.registry, { game, seed });
    const opponents = seats.map((_, seat) => (seat === number % seats.length ? id : SPARRING_PARTNER));
    const series = new Series(this.registry, { game, opponents, seed });
    const deadline = this.traps.now() + (share * OPPONENT_MILLISECONDS) / this.registry.games.length;
    const logs: string[] = [];
    let limit = OPPONENT_PICKS;
    for (const first of [true, false]) {
      const match = this.#deal(series, number);
      for (let picks = 0; picks < limit && !match.outcome; picks++) {
        this.beat();
        await match.step();
        const sprung = this.#sprung();
        if (sprung) return sprung;
        if (first && this.traps.now() > deadline) limit = picks + 1;
      }
      const { fault, outcome } = match;
      if (outcome?.forfeit) return this.#finding('exception', 'check.forfeit', { reason: outcome.forfeit.reason });
      if (fault?.plugin === id && isIllegalPick(fault)) {
        return this.#finding('illegal-pick', 'check.illegal-pick', { game, reason: fault.message });
      }
      if (fault) return thrownFinding(id, fault, match.record());
      logs.push(JSON.stringify(match.record().choices));
      // An opponent is told when its match ends, so that it can let go of what it holds.
      match.forfeit(0, '');
    }
    if (logs[0] === logs[1]) return undefined;
    return this.#finding('state', 'check.state.opponent', { game });
  }

  /** A lost or doubled card soon makes the rules fail in other ways, so it is looked for before those are blamed. */
  #audit(match: Match): Finding | undefined {
    let problem: string | undefined;
    try {
      // The rules cannot go on after an exception, so the audit is of the position before it.
      const choices = match.record().choices.length - 1;
      problem = (match.fault ? resumeMatch(this.registry, match.record(), { choices }) : match).fork().audit?.();
    } catch (error) {
      if (!match.fault) throw error;
    }
    return problem ? this.#finding('audit', 'finding.audit.failed', { problem }) : undefined;
  }

  #deal(series: Series, number: number): Match {
    this.match = this.#choice = undefined;
    this.beat();
    return (this.match = series.match(number));
  }

  #sprung(): Finding | undefined {
    const [sprung] = this.traps.take();
    return (
      sprung && { ...this.#finding(sprung.kind, `check.${sprung.kind}`, { call: sprung.call }), stack: sprung.stack }
    );
  }

  #finding(kind: Finding['kind'], key: string, params = {}): Finding {
    return { kind, plugin: this.suspect, detail: { key, params }, record: this.match?.record() };
  }
}
