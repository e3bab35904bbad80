import { earlierVersion } from '@peachgarden/arena';
import { Registry } from '@peachgarden/engine';
import { loadRegistry } from '../../frame/registry.js';
import type { RegistryFlags } from '../../frame/registry.js';
import type { VersionFlags } from '../../jobs/flags.js';

/** A registry that also carries the earlier version of its plugins, if the options name one. */
export async function withEarlier(registry: Registry, flags: RegistryFlags & VersionFlags): Promise<Registry> {
  if (!flags.earlier) return registry;
  const earlier = await loadRegistry({ ...flags, plugin: flags.earlier.length ? flags.earlier : undefined });
  return new Registry([...registry.packs, earlierVersion(earlier)]);
}

/** What a worker thread plays with. */
export async function loadVersions(flags: RegistryFlags & VersionFlags): Promise<Registry> {
  return withEarlier(await loadRegistry(flags), flags);
}
