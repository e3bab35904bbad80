import { Registry } from '@peachgarden/engine';
import type { Pack } from '@peachgarden/engine';

/** What `against` is set to, to hold each card and general on trial against its own earlier version. */
export const EARLIER = 'earlier';

interface EarlierPack extends Pack {
  readonly earlier: readonly Pack[];
}

const holdsEarlier = (pack: Pack): pack is EarlierPack => 'earlier' in pack;

/**
 * Two versions of a plugin share their ids, so one registry cannot hold both. This pack carries the packs of another
 * registry, and registers none of their plugins.
 */
export function earlierVersion({ packs }: Registry): Pack {
  const pack: EarlierPack = { id: 'earlier-version', version: '1.0.0', earlier: packs };
  return pack;
}

/** The two registries in one. `earlier` is absent unless it was given `earlierVersion`. */
export function versionsOf(registry: Registry): { readonly current: Registry; readonly earlier?: Registry } {
  const carrier = registry.packs.find(holdsEarlier);
  if (!carrier) return { current: registry };
  // A record lists its packs, and must not ask for the carrier.
  const current = new Registry(registry.packs.filter((pack) => pack !== carrier));
  return { current, earlier: new Registry(carrier.earlier) };
}
