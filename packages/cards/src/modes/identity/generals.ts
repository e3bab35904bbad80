import type { Param, Random } from '@peachgarden/engine';
import type { General, Host, Seat, Step } from '@peachgarden/kingdoms';

/** The generals of a table. */
export interface Cast {
  /** Those that may be offered, in order of id. */
  readonly pool: readonly General[];
  /** By seat: the general that an option has settled. */
  readonly fixed: readonly (General | undefined)[];
}

const OFFERED = 3;
/** The lord is offered this many besides the generals who are lords. */
const OFFERED_BESIDE_LORDS = 2;
/** The lord has 1 more HP at a table of this size or larger. */
const LARGE_TABLE = 5;

/** What a seat is called until its general is shown. */
export function letterOf(seat: number): string {
  return String.fromCharCode(65 + seat);
}

/** A general's maximum HP in a seat. */
export function maxHpOf(general: General, role: string | undefined, players: number): number {
  return general.hp + (role === 'lord' && players >= LARGE_TABLE ? 1 : 0);
}

/**
 * Deals generals to the seats that are choosing: the lord alone, or all the others. `viewer` keeps its own, and the
 * result depends on nothing else that is secret, so this also serves to imagine a world.
 */
export function dealOffers(host: Host, { pool, fixed }: Cast, random: Random, viewer?: Seat): void {
  const lord = host.table.turnSeat;
  const choosing = (lord.player ? host.table.seats.filter((seat) => seat !== lord) : [lord]).filter(
    (seat) => !fixed[seat.index],
  );
  const kept = (viewer && choosing.includes(viewer) && host.offers[viewer.index]) || [];
  const left = random.shuffle(pool.filter((general) => general !== lord.player && !kept.includes(general)));
  const each = Math.min(OFFERED, Math.floor((left.length + kept.length) / choosing.length));
  host.offers = host.table.seats.map((seat) => {
    if (!choosing.includes(seat)) return [];
    if (seat === viewer) return kept;
    if (seat !== lord) return left.splice(0, each);
    const commoners = left.filter((general) => !general.lord);
    return [...pool.filter((general) => general.lord), ...commoners.slice(0, OFFERED_BESIDE_LORDS)];
  });
}

function choose(host: Host, seats: readonly Seat[]): Step {
  const lord = host.table.turnSeat;
  return host.askGenerals(seats, (seat) => ({
    question: () => ({
      key: seat === lord ? 'identity.choose-lord' : 'identity.choose',
      params: {
        role: { key: `role.${seat.role}.name` },
        goal: { key: `role.${seat.role}.rule` },
        lord: host.mention(lord),
      },
    }),
    describe: (general) => summary(general, host.table.seats.length, seat),
  }));
}

/** A general's HP and skills, as this seat would have them. */
function summary(general: General, players: number, { role }: Seat): Param {
  const skills = (general.skills ?? []).filter((skill) => !skill.lord || role === 'lord');
  return skills.reduce<Param>(
    (before, { id, text }) => ({
      key: 'identity.offer-skill',
      params: {
        before,
        skill: { key: `skill.${id}.name` },
        rule: Object.values(text).some(({ rule }) => rule) ? { key: `skill.${id}.rule` } : '',
      },
    }),
    { key: 'identity.offer', params: { hp: maxHpOf(general, role, players) } },
  );
}

function show(host: Host, { fixed }: Cast, seat: Seat): void {
  const general = (fixed[seat.index] ?? host.offers[seat.index]?.[0]) as General;
  const name = { key: `player.${general.id}.name` };
  host.seatGeneral(seat, general, maxHpOf(general, seat.role, host.table.seats.length));
  host.tell?.({ key: 'identity.shows', params: { to: host.mention(seat), player: name, hp: seat.hp } });
  const shared = fixed.filter((other) => other === general).length > 1;
  host.rename(seat, shared ? { key: 'identity.namesake', params: { name, letter: letterOf(seat.index) } } : name);
}

/** The lord, who is `turnSeat`, picks and shows a general. Then the others pick in secret, and show theirs together. */
export function* chooseGenerals(host: Host, cast: Cast): Step {
  const order = host.table.living;
  for (const seats of [order.slice(0, 1), order.slice(1)]) {
    dealOffers(host, cast, host.random);
    yield* choose(
      host,
      seats.filter((seat) => !cast.fixed[seat.index]),
    );
    for (const seat of seats) show(host, cast, seat);
  }
}
