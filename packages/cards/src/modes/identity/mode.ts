import type { Host, Mode, Seat, Step } from '@peachgarden/kingdoms';
import { chooseGenerals, dealOffers } from './generals.js';
import type { Cast } from './generals.js';
import { allied, unfixedRoles, victors, victorsByForfeit } from './roles.js';

const REBEL_BOUNTY = 3;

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

/** What the roles mean once they are dealt: rescue, rewards and victory. */
export const roleRules = { rescue: true, winners, forfeit, reward, allied } satisfies Partial<Mode>;

function tellRole(host: Host, seat: Seat): void {
  const to = host.mention(seat);
  const open = { key: 'identity.role', params: { to, role: { key: `role.${seat.role}.name` } } };
  host.tell?.(
    seat.roleShown ? open : { key: 'identity.hidden-role', params: { to }, secret: { ...open, seats: [seat.index] } },
  );
}

/** `roles` has an entry for each seat, which is empty unless an option fixes it. */
export function identityMode(roles: readonly string[], cast: Cast, turnLimit: number): Mode {
  const unfixed = unfixedRoles(roles.length, roles);
  return {
    ...roleRules,
    turnLimit,
    setUp(host) {
      const dealt = host.random.shuffle(unfixed.slice());
      for (const seat of host.table.seats) {
        const role = roles[seat.index] || dealt.pop();
        // At a table of two, the other role is no secret.
        host.assignRole(seat, role, role === 'lord' || roles.length === 2);
        if (role === 'lord') host.startWith(seat);
      }
      if (host.tell) for (const seat of host.table.living) tellRole(host, seat);
      return chooseGenerals(host, cast);
    },
    redeal(host, viewer, random) {
      if (host.offers.length) dealOffers(host, cast, random, viewer);
    },
  };
}
