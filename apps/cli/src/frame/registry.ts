import type { Loader } from '@peachgarden/authoring/source';
import type { Plugin, Registry } from '@peachgarden/engine';
import { builtinPacks, createRegistry } from '@peachgarden/packs';
import type { Flag } from './command.js';

/** The option that loads an author's code. */
export const pluginFlag: Flag = { usage: '--plugin <path>', help: 'cli.flag.plugin', repeats: true };

/** The option that adds an outside program as an opponent. */
export const botFlag: Flag = { usage: '--bot <name=command>', help: 'cli.flag.bot', repeats: true };

/** The option of a command that is stopped if a plugin never returns. */
export const timeoutFlag: Flag = { usage: '--timeout <seconds>', help: 'cli.flag.timeout' };

/** The options that add to the registry, as plain data that can be sent to another thread. */
export interface RegistryFlags {
  readonly plugin?: readonly string[];
  readonly bot?: readonly string[];
  /** The language in which a bot's forfeit is explained. */
  readonly lang?: string;
}

/** The one place where the command line builds its registry. */
export async function loadRegistry({ plugin, bot, lang }: RegistryFlags, loader?: Loader): Promise<Registry> {
  const loaded = plugin && (await (loader ?? (await import('../plugins/loader.js')).nodeLoader()).load(plugin));
  const bots = bot ? [(await import('../jobs/bots.js')).botsPack(bot, lang)] : [];
  return createRegistry(...(loaded?.packs ?? []), ...bots);
}

/** Whether a plugin came from the command line, and is not built in. */
export function isLoaded(registry: Registry, plugin: Plugin): boolean {
  return !builtinPacks.some((pack) => pack === registry.packOf(plugin));
}
