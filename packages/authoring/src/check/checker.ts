import { verifyRecord } from '@peachgarden/engine';
import type { Game, Pack, Registry } from '@peachgarden/engine';
import { checkGame } from '@peachgarden/engine/testing';
import { fromConformance, thrownFinding } from './finding.js';
import type { Finding } from './finding.js';
import { explainLeak } from './leak.js';
import { MAX_PICKS, Rehearsal } from './rehearsal.js';
import { briefSetup, gameSetups, stagings, subjectsOf } from './subjects.js';
import type { Setup, Subject } from './subjects.js';
import type { Traps } from './traps.js';
import { Usage } from './usage.js';
import { watchTable } from './watch-table.js';

/** Matches that each plugin plays, shared out among its set-ups. */
const MATCHES = 20;
/** Further matches that a card or a skill gets before it counts as unused. */
const PATIENCE = 300;
/** Cards and players go through the conformance suite in at most this many groups, since it is slow. */
const GROUPS = 8;
/** They do so in this many games: the duel and the identity game, to which the later modes add little. */
const CONFORMED_GAMES = 2;
/** The conformance suite plays whole games between beats, so it is allowed this many times as long as a pick. */
const SUITE_ALLOWANCE = 12;
const OPTIONAL_TEXT = /^skill\..+\.rule$/;

/** What a `Checker` needs from the thread that it runs on. */
export interface CheckHost {
  readonly traps: Traps;
  /** Says that work goes on, and how many times the usual wait may pass before it says so again. */
  beat(allowance?: number): void;
  progress(done: number, total: number): void;
  report(finding: Finding): void;
}

/** How much was checked. */
export interface Summary {
  readonly plugins: readonly string[];
  readonly games: number;
}

/** Plays seeded games with the plugins of some packs, and reports what is wrong. It needs a thread of its own. */
export class Checker {
  readonly rehearsal: Rehearsal;
  readonly #subjects: readonly Subject[];
  /** The subjects that no built-in game needs, and so can be left out of one. */
  readonly #optional: readonly Subject[];
  readonly #usage: Usage;
  readonly #lastOperation = watchTable();
  readonly #faulty = new Set<string>();
  readonly #reported = new Set<string>();
  #games = 0;

  constructor(
    private readonly registry: Registry,
    packs: { readonly checked: readonly Pack[]; readonly loaded: readonly Pack[] },
    private readonly seed: number,
    private readonly host: CheckHost,
  ) {
    this.#subjects = subjectsOf(registry, packs.checked);
    this.#optional = this.#subjects.filter(({ plugin }) => packs.loaded.includes(registry.packOf(plugin) as Pack));
    this.#usage = new Usage(this.#subjects);
    this.rehearsal = new Rehearsal(registry, host.traps, () => host.beat());
  }

  async run(): Promise<Summary> {
    const ofType = (...types: string[]): Subject[] => this.#subjects.filter(({ type }) => types.includes(type));
    const pieces = ofType('card', 'player');
    const count = Math.min(GROUPS, pieces.length);
    const groups = Array.from({ length: count }, (_, index) => pieces.filter((_, place) => place % count === index));
    // In a large pack, each is also met in the games of all the others.
    const share = pieces.length > GROUPS ? MATCHES / 4 : MATCHES;
    const tasks = [
      ...pieces.map((piece) =>
        this.#task([piece], () => this.#rehearse(this.#stagings([piece], this.#optional), share)),
      ),
      ...groups.map((group) => this.#task(group, () => this.#conformGroup(group))),
      ...pieces.map((piece) => this.#task([piece], () => this.#findUse(piece))),
      ...ofType('game').map((game) => this.#task([game], () => this.#game(game.plugin as Game))),
      ...ofType('opponent').map((bot) => this.#task([bot], () => this.#opponent(bot.plugin.id))),
    ];
    for (const [index, task] of tasks.entries()) {
      this.host.progress(index, tasks.length);
      await task();
    }
    return { plugins: this.#subjects.map(({ plugin }) => plugin.id), games: this.#games };
  }

  /** One fault of a plugin's causes others, so it is checked no further after its first. */
  #task(subjects: readonly Subject[], work: () => unknown): () => Promise<void> {
    return async () => {
      const sound = this.#sound(subjects).map(({ plugin }) => plugin.id);
      if (!sound.length) return;
      this.rehearsal.suspect = sound.join(', ');
      this.rehearsal.match = undefined;
      this.host.traps.take();
      this.host.beat();
      try {
        await work();
      } catch (error) {
        this.#report(thrownFinding(this.rehearsal.suspect, error, this.rehearsal.stuckRecord()));
      }
    };
  }

  #sound(subjects: readonly Subject[]): Subject[] {
    return subjects.filter(({ plugin }) => !this.#faulty.has(plugin.id));
  }

  #soundGames(): Game[] {
    return this.registry.games.filter(({ id }) => !this.#faulty.has(id));
  }

  /** A loaded game has not been checked yet when cards are, and would have its faults laid on them. */
  #stagings(group: readonly Subject[], without: readonly Subject[], brief = false): Setup[] {
    const { registry } = this;
    const age = (game: Game): number => registry.packs.indexOf(registry.packOf(game) as Pack);
    const games = registry.games.filter((game) => game.replaces || !this.#optional.some((it) => it.plugin === game));
    return stagings(
      registry,
      games.toSorted((a, b) => age(a) - age(b)),
      group,
      without,
      brief,
    );
  }

  #report(finding: Finding | undefined): boolean {
    if (!finding) return false;
    const { kind, record, detail, skill } = finding;
    const { suspect } = this.rehearsal;
    // The engine names the game for what it cannot lay on anyone else.
    const plugin =
      finding.plugin === record?.game && !this.#optional.some((it) => it.plugin.id === record.game)
        ? suspect
        : finding.plugin;
    const forgotten = record && JSON.stringify(detail).includes('without yield*');
    const stack = forgotten ? this.#lastOperation(() => verifyRecord(this.registry, record)) : finding.stack;
    const key = [plugin, kind, skill, kind === 'text' && JSON.stringify(detail)].join();
    this.#faulty.add(plugin);
    if (!this.#reported.has(key)) this.host.report({ ...finding, plugin, stack });
    this.#reported.add(key);
    return true;
  }

  /** Plays matches in turn over some set-ups until `enough` holds. Gives false if it found a fault. */
  #rehearse(setups: readonly Setup[], matches = MATCHES, from = 0, enough = (): boolean => false): boolean {
    for (let number = from; setups.length && number < from + matches && !enough(); number++) {
      const round = Math.floor(number / setups.length);
      this.#games++;
      const finding = this.rehearsal.rules(setups[number % setups.length] as Setup, this.seed, number, round % 2 === 0);
      if (this.#report(finding)) return false;
      if (this.rehearsal.match) this.#usage.add(this.rehearsal.match);
    }
    return true;
  }

  /** The findings of the first set-up that has any. */
  #conform(setups: readonly Setup[], games: number, suspect: string): Finding[] {
    this.rehearsal.match = undefined;
    for (const setup of setups) {
      this.host.beat(SUITE_ALLOWANCE);
      const config = {
        ...setup,
        seed: this.seed,
        games,
        openings: games > 3 ? 40 : 2,
        maxPicks: MAX_PICKS,
        languages: 'any' as const,
      };
      // The suite holds built-in skills to having a rule, which for an author's is optional.
      const findings = checkGame(this.registry, config).findings.filter(
        ({ kind, detail }) => kind !== 'text' || !OPTIONAL_TEXT.test(detail.params?.key as string),
      );
      this.#games += games;
      const texts = findings.filter(({ kind }) => kind === 'text');
      const first = findings.find(({ kind }) => kind !== 'text');
      if (findings.length) return [...(first ? [first] : []), ...texts].map((found) => fromConformance(found, suspect));
    }
    return [];
  }

  #conformGroup(all: readonly Subject[]): void {
    const attempt = (group: readonly Subject[]): Finding[] => {
      const suspect = group.map(({ plugin }) => plugin.id).join(', ');
      const setups = this.#stagings(group, this.#optional, true).slice(0, CONFORMED_GAMES);
      return this.#conform(setups, group.length > 1 ? 1 : 3, suspect);
    };
    const group = this.#sound(all);
    const together = attempt(group);
    const alone = together.length && group.length > 1 ? group.flatMap((subject) => attempt([subject])) : [];
    for (const finding of alone.length ? alone : together)
      this.#report(finding.kind === 'leak' ? explainLeak(this.registry, finding) : finding);
  }

  /** Some cards only ever answer each other, so here all that are sound are in play. */
  #findUse(subject: Subject): void {
    const faulty = this.#optional.filter(({ plugin }) => this.#faulty.has(plugin.id));
    const setups = this.#stagings([subject], faulty);
    const used = (): boolean => !this.#usage.missing(subject).length;
    const company = this.#optional.length > 1 ? setups.length : 0;
    if (!this.#rehearse(setups, company, MATCHES) || !this.#rehearse(setups, PATIENCE, MATCHES + company, used)) return;
    for (const { of, id } of this.#usage.missing(subject)) {
      const detail = { key: `check.unused.${of}`, params: { id, games: PATIENCE } };
      const record = this.rehearsal.match?.record();
      this.#report({ kind: 'unused', plugin: subject.plugin.id, detail, record, ...(of === 'skill' && { skill: id }) });
    }
  }

  #game(game: Game): void {
    if (!this.#rehearse(gameSetups(this.registry, game))) return;
    const setup = briefSetup(this.registry, game);
    for (const finding of this.#conform([setup], setup.options ? 3 : 10, game.id)) this.#report(finding);
  }

  async #opponent(id: string): Promise<void> {
    // A faulty card would end these matches, and tell nothing about the opponent.
    const spoilt = this.#subjects.some(
      ({ type, plugin }) => type !== 'opponent' && type !== 'game' && this.#faulty.has(plugin.id),
    );
    // So that a pack of many takes no longer than one of two.
    const share = Math.min(1, 2 / this.#subjects.filter(({ type }) => type === 'opponent').length);
    for (const game of this.#soundGames()) {
      for (const number of [0, 1]) {
        this.#games++;
        const finding = await this.rehearsal.opponent(id, game.id, this.seed, number, share);
        if (finding && spoilt && finding.record?.deck && finding.kind !== 'illegal-pick') break;
        if (this.#report(finding)) return;
      }
    }
  }
}
