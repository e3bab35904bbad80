import { Random } from '@peachgarden/engine';
import type { GameEvent, Position, TableView } from '@peachgarden/engine';
import { deckOf, defineMark, prepareTable } from '@peachgarden/kingdoms';
import type { General, Host, Owning, Seat, SkillDefinition } from '@peachgarden/kingdoms';
import { WINDOWS } from '@peachgarden/kingdoms/inspect';
import { expect, it } from 'vitest';
import { scenario } from '../testing/index.js';
import { comesFrom } from '../testing/names.js';

/** How many windows pass between the start of a skill and a death. Each is tried on its user and on another seat. */
const DELAYS = [0, 1, 2, 4, 8];
/** How often each skill is cut short. Set DEATHS for a longer search. */
const DEATHS = Number(process.env.DEATHS ?? 2 * DELAYS.length);
const SEATS = 7;
const TURNS = 40;

const { registry } = scenario().table;
const generals = registry.players as General[];
const soldier = registry.player('soldier') as General;
const skills = new Map(
  generals.flatMap((general) =>
    [...(general.skills ?? []), ...(general.grants ?? [])].map((skill) => [skill.id, { skill, general }] as const),
  ),
);

/** The skills that their owner may use in dying. */
const LAST_WORDS = [...skills.keys()].filter((id) => skills.get(id)?.skill.on?.dies?.compulsory);

/** The events that only the living can be the doer of, or the subject of. */
const BY_THE_LIVING = ['uses', 'equips', 'answers', 'plays', 'recasts', 'judges', 'turn', 'activates', 'chooses'];
const TO_THE_LIVING = [
  'draws',
  'gains',
  'gives',
  'takes',
  'places',
  'stores',
  'damage',
  'recovers',
  'loses-hp',
  'dying',
  'marks',
];

let game: Massacre;

const reaping = { anyone: true, silent: true, when: () => game.due(), effect: (moment: Owning) => game.reap(moment) };
const reaper = defineMark({
  id: 'reaper',
  lasts: 'game',
  on: Object.fromEntries(Object.keys(WINDOWS).map((window) => [window, reaping])),
});
const table = prepareTable({
  cards: registry.cards,
  generals,
  mode: { turnLimit: TURNS, setUp: (host) => game.setUp(host) },
  names: Array.from({ length: SEATS }, (_, seat) => String(seat)),
  deck: deckOf(registry.cards, ['basic', 'standard', 'maneuvering']),
});

/** One random game, in which somebody dies soon after each time that one skill begins. */
class Massacre {
  readonly #random: Random;
  #seats: readonly Seat[] = [];
  #doom: { seat: Seat; windows: number } | undefined;

  constructor(
    private readonly skill: SkillDefinition,
    private readonly general: General,
    private readonly seed: number,
    /** Those of earlier games count too. */
    public deaths: number,
  ) {
    this.#random = new Random(seed);
  }

  play(): void {
    const { seed } = this;
    // Live play also asks those who can only pass.
    const position = table.start({ seed, first: 0, live: seed % 4 === 0, listener: (event) => this.#hear(event) });
    for (let picks = 0; !position.result && this.deaths < DEATHS; picks++) {
      const seat = this.#seats[position.toMove];
      if (picks > 20_000 || position.actions().length === 0) throw new Error(`It stalled at "${position.prompt}".`);
      if (position.quiet) this.#checkAtRest(position);
      if (!seat.alive && !LAST_WORDS.some((id) => comesFrom((position.view(seat.index) as TableView).prompt!, id)))
        throw new Error(`The dead seat ${seat.index} is asked "${position.prompt}".`);
      const action = this.#random.pick(position.actions());
      if (action.startsWith(`${this.skill.id}:`)) this.#begins(seat, []);
      position.apply(action);
    }
    // The last death has to play itself out.
    while (!position.result && !position.quiet) position.apply(this.#random.pick(position.actions()));
    if (!position.result) this.#checkAtRest(position);
    expect(position.audit?.()).toBeUndefined();
  }

  /** Every other seat plays the general, the lord first. The last seat is the reaper's, and hears every window. */
  *setUp(host: Host) {
    const { table } = host;
    const kin = generals.filter(({ kingdom }) => kingdom === this.general.kingdom);
    this.#seats = table.seats;
    for (const seat of table.seats.slice(0, -1)) {
      const general = seat.index % 2 ? this.#random.pick(seat.index < 4 ? kin : generals) : this.general;
      host.assignRole(seat, seat.index ? 'rebel' : 'lord', true);
      host.seatGeneral(seat, general);
      yield* table.loseHp(seat, this.#random.below(seat.hp));
      host.lineUp(seat, [general]);
      if (general === this.general) yield* table.gainSkill(seat, this.skill);
    }
    host.seatGeneral(table.seats[SEATS - 1], soldier, 99);
    yield* table.mark(table.seats[SEATS - 1], reaper);
  }

  #begins(by: Seat, targets: readonly number[]): void {
    const involved = targets.length ? targets.map((index) => this.#seats[index]) : this.#seats.slice(0, -1);
    const windows = DELAYS[(this.deaths >> 1) % DELAYS.length] + (Math.floor(this.deaths / (2 * DELAYS.length)) % 8);
    this.#doom ??= { seat: this.deaths % 2 || !by.alive ? this.#random.pick(involved) : by, windows };
  }

  due(): boolean {
    return this.#doom !== undefined && this.#doom.windows-- <= 0;
  }

  /** Outright, or by damage with its rescue, its killer and all that reacts to it. */
  *reap({ table }: Owning) {
    const { seat } = this.#doom!;
    this.#doom = undefined;
    if (!seat.alive || seat.index === SEATS - 1) return;
    const from = this.#random.pick(table.living);
    yield* this.#random.below(2) ? table.die(seat) : table.damage({ from, to: seat, amount: seat.maxHp + 1 });
    if (!seat.alive) this.deaths++;
  }

  #hear(told: GameEvent): void {
    const event = told as GameEvent & {
      type: string;
      by: number;
      to: number;
      targets?: number[];
      skill?: { id: string };
    };
    const { type, targets = [] } = event;
    const [by, to] = [this.#seats[event.by], this.#seats[event.to]];
    if (BY_THE_LIVING.includes(type) && !by.alive && !LAST_WORDS.includes(event.skill?.id))
      throw new Error(`The dead seat ${by.index} ${type}.`);
    if (TO_THE_LIVING.includes(type) && !to.alive) throw new Error(`"${type}" befalls the dead seat ${to.index}.`);
    if (type === 'enters') expect([to.judgements, to.equipment]).toEqual([[], []]);

    const { id, on, action, converts, others } = this.skill;
    if (type === 'activates' && event.skill?.id === id) this.#begins(by, targets);
    // A skill that only changes answers is at work whenever its owner deals with a card.
    if (
      type === 'uses' &&
      !(on ?? action ?? converts ?? others) &&
      [event.by, ...targets].some((seat) => this.#seats[seat].hasSkill(id))
    )
      this.#begins(by, targets);
  }

  #checkAtRest(position: Position): void {
    const broken = position.audit?.();
    if (broken) throw new Error(broken);
    for (const seat of this.#seats) {
      const belongings = seat.zones.some((zone) => zone.cards.length) || seat.marks.length > 0;
      if (!seat.alive && belongings) throw new Error(`The dead seat ${seat.index} still has cards or marks.`);
      if (seat.alive && seat.hp <= 0 && !seat.hasSkill('buqu'))
        throw new Error(`Seat ${seat.index} lives at ${seat.hp} HP.`);
      if (seat.ignored.length) throw new Error(`The equipment of seat ${seat.index} is still ignored.`);
    }
  }
}

it.each([...skills.keys()])('%s comes through deaths in the middle of it', (id) => {
  const { skill, general } = skills.get(id)!;
  let deaths = 0;
  for (let seed = 1; deaths < DEATHS; seed++) {
    expect(seed, 'games, and still too few deaths').toBeLessThan(100 * DEATHS);
    game = new Massacre(skill, general, seed, deaths);
    expect(() => game.play(), `seed ${seed}`).not.toThrow();
    deaths = game.deaths;
  }
});
