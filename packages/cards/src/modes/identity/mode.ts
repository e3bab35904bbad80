import type { Message } from '@peachgarden/engine';
import type { Host, Mode, Seat, Step } from '@peachgarden/kingdoms';
import { allied, unfixedRoles, victors, victorsByForfeit } from './roles.js';

const REBEL_BOUNTY = 3;
const OFFERED = 3;
/** The lord is offered this many besides the generals who are lords. */
const OFFERED_BESIDE_LORDS = 2;
/** The lord has 1 more HP at a table of this size or larger. */
const LARGE_TABLE = 5;

function winners(host: Host): number[] | undefined {
  const won = victors(host.table.seats);
  if (won) host.tell?.({ key: `identity.wins.${won.side}` });
  return won?.seats.map((seat) => seat.index);
}

function forfeit(host: Host, loser: Seat): number[] {
  return victorsByForfeit(host.table.seats, loser).map((seat) => seat.index);
}

function reward(host: Host, victim: Seat, killer: Seat): Step | undefined {
  if (victim.role === 'rebel') {
    host.tell?.({ key: 'identity.reward', params: { to: host.mention(killer) } });
    return host.table.draw(killer, REBEL_BOUNTY);
  }
  if (victim.role !== 'loyalist' || killer.role !== 'lord') return undefined;
  host.tell?.({ key: 'identity.penalty', params: { to: host.mention(killer) } });
  return host.table.discard([...killer.hand, ...killer.equipment]);
}

/** What the roles mean once they are dealt: the lord's HP, rewards and victory. */
export function roleRules(players: number): Omit<Mode, 'setUp'> {
  const maxHp: Mode['maxHp'] = ({ hp }, { role }) => hp + (role === 'lord' && players >= LARGE_TABLE ? 1 : 0);
  return { maxHp, winners, forfeit, reward, allied };
}

function tellRole(host: Host, seat: Seat): void {
  const to = host.mention(seat);
  const open = { key: 'identity.role', params: { to, role: { key: `role.${seat.role}.name` } } };
  host.tell?.(
    seat.roleShown ? open : { key: 'identity.hidden-role', params: { to }, secret: { ...open, seats: [seat.index] } },
  );
}

/** The lord picks and shows a general. Then the others pick in secret, and show theirs together. */
function* chooseGenerals(host: Host, lord: Seat): Step {
  const others = host.table.others(lord);
  const question = (seat: Seat): Message => ({
    key: seat === lord ? 'identity.choose-lord' : 'identity.choose',
    params: {
      role: { key: `role.${seat.role}.name` },
      goal: { key: `role.${seat.role}.rule` },
      lord: host.mention(lord),
    },
  });
  const lords = host.pool.filter((general) => general.lord);
  host.offerGenerals([lord], OFFERED_BESIDE_LORDS, lords);
  yield* host.chooseGenerals([lord], question);
  host.offerGenerals(others, OFFERED);
  yield* host.chooseGenerals(others, question);
}

/** `roles` are those that an option fixes, by seat. */
export function identityMode(roles: readonly string[], players: number): Mode {
  const unfixed = unfixedRoles(players, roles);
  return {
    ...roleRules(players),
    setUp(host) {
      const dealt = host.random.shuffle(unfixed.slice());
      for (const seat of host.table.seats) {
        const role = roles[seat.index] || dealt.pop();
        // At a table of two, the other role is no secret.
        host.assignRole(seat, role, role === 'lord' || players === 2);
        if (role === 'lord') host.startWith(seat);
      }
      if (host.tell) for (const seat of host.table.living) tellRole(host, seat);
      return chooseGenerals(host, host.table.turnSeat);
    },
  };
}
