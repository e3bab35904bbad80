import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Translator } from '@peachgarden/engine';
import type { Context } from '../../frame/command.js';
import { Failure } from '../../frame/errors.js';
import { integerFlag, splitList } from '../../frame/match-flags.js';
import type { RegistryFlags } from '../../frame/registry.js';
import { buildPack, packPath, watchPack } from './packs.js';
import type { Built } from './packs.js';
import { publish } from './publish.js';
import { listen, siteServer } from './server.js';
import { assemble } from './site.js';
import type { Site } from './site.js';

const USUAL_PORT = 4173;
const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };

interface Flags extends RegistryFlags {
  readonly port?: string;
  readonly host?: string;
  readonly allowHost?: readonly string[];
  readonly open?: boolean;
  readonly out?: string;
  readonly give?: readonly string[];
}

function openBrowser(url: string): void {
  const opener = spawn(OPENERS[process.platform] ?? 'xdg-open', [url], { stdio: 'ignore', detached: true });
  // The address is printed, so a machine with no browser needs no complaint.
  opener.on('error', () => undefined).unref();
}

/** Serves until it is interrupted. */
export async function main({ registry, out, err, flags }: Context<Flags>): Promise<void> {
  const port = integerFlag('--port', flags.port, 0, 65535) ?? USUAL_PORT;
  const give = (flags.give ?? []).flatMap(splitList).map((id) => registry.card(id).id);
  const specs = flags.plugin ?? [];
  const live = specs.length > 0 && flags.out === undefined;
  const siteWith = (code?: string): Site =>
    assemble({ packs: new Map(code ? [[packPath(specs), code]] : []), give, live });
  const built = specs.length ? await buildPack(specs) : undefined;
  if (built && 'problem' in built) throw new Failure(built.problem.key, built.problem.params, built.catalog);
  let site = siteWith(built?.code);
  if (flags.out !== undefined) {
    const files = publish(site, flags.out);
    if (flags.json) return out.json({ folder: flags.out, files });
    return out.line({ key: 'web.written', params: { count: files.length, folder: flags.out } });
  }

  const host = flags.host || '127.0.0.1';
  const names = [host, ...(flags.allowHost ?? []).flatMap(splitList)];
  const server = siteServer(() => site, names, out.text({ key: 'web.refused' }));
  const [url = '', ...network] = await listen(server, port, host);
  if (flags.json) {
    out.json({ url, network });
  } else {
    out.line({ key: 'web.serving', params: { url } });
    for (const other of network) out.line({ key: 'web.network', params: { url: other } });
    out.line({ key: 'web.stop' });
  }
  if (flags.open !== false && out.isTerminal) openBrowser(url);
  const reload = (rebuilt: Built): void => {
    if ('code' in rebuilt) {
      err.line({ key: 'web.reloaded' });
      site = siteWith(rebuilt.code);
      return;
    }
    // The page shows the mistake too, since that is where the author is looking.
    const { problem, catalog = {} } = rebuilt;
    const text = err.translator.has(problem.key)
      ? err.text(problem)
      : new Translator(err.translator.locale, catalog).text(problem);
    err.line(text);
    site = siteWith(`throw new Error(${JSON.stringify(text)});`);
  };
  const stopWatching = built && watchPack(specs, built, reload);
  await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  stopWatching?.();
  server.close().closeAllConnections();
}
