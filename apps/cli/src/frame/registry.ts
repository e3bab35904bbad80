import type { Registry } from '@peachgarden/engine';
import { createRegistry } from '@peachgarden/packs';
import type { Flag } from './command.js';

/** The option that loads an author's code. */
export const pluginFlag: Flag = { usage: '--plugin <path>', help: 'cli.flag.plugin', repeats: true };

/** The options that add to the registry. Every command takes them. */
export const registryFlags: readonly Flag[] = [
  pluginFlag,
  { usage: '--bot <name=command>', help: 'cli.flag.bot', repeats: true },
];

/** The values of `registryFlags`, as plain data that can be sent to another thread. */
export interface RegistryFlags {
  readonly plugin?: readonly string[];
  readonly bot?: readonly string[];
  /** The language in which a bot's forfeit is explained. */
  readonly lang?: string;
}

/** The one place where the command line builds its registry. */
export async function loadRegistry({ plugin, bot, lang }: RegistryFlags): Promise<Registry> {
  const loaded = plugin && (await (await import('../plugins/load-plugins.js')).loadPlugins(plugin));
  const bots = bot ? [(await import('../jobs/bots.js')).botsPack(bot, lang)] : [];
  return createRegistry(...(loaded?.packs ?? []), ...bots);
}
