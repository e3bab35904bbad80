import type { Card, Player } from '@peachgarden/engine';
import { dirname } from 'pathe';
import { base64, inlined } from '../source/inlined.js';
import type { Loaded, Loader } from '../source/loader.js';
import { compile } from './compile.js';
import type { Build } from './compile.js';

/** What a page gives a pack. */
const PROVIDED = ['', '/engine', '/cards', '/boards', '/ai'].map((subpath) => `peachgarden${subpath}`);

/** Joins loaded plugins, their imports and their pictures into one module for a page. */
export async function bundlePack(build: Build, loader: Loader, { packs, targets }: Loaded): Promise<string> {
  const { files } = loader.host;
  const entries = targets.flatMap((target) => target.entries);
  const folder = targets[0]?.folder ?? dirname(entries[0] ?? '/');
  const { code, map, paths } = await compile({ build, files, provided: PROVIDED }, entries, folder);
  for (const path of paths) loader.host.named?.(path);
  const pictures = (list: 'cards' | 'players'): object => {
    const plugins = packs.flatMap((pack) => (pack[list] ?? []) as readonly (Card | Player)[]);
    const pairs = plugins.flatMap(({ id, picture = '' }) => {
      const path = loader.pictures.get(picture);
      return path ? [[id, inlined(files.read(path))] as const] : [];
    });
    return Object.fromEntries(pairs);
  };
  // The compiled code comes first, so that its lines are those of the map.
  return `const $start = ${code};
export const format = 1;
export const parts = ${JSON.stringify(targets.map(({ name, version }) => ({ name, version })))};
export const pictures = ${JSON.stringify({ cards: pictures('cards'), players: pictures('players') })};
export default async function (load) {
  const exports = [];
  for (const entry of await $start(load)) exports.push(await entry());
  return ${JSON.stringify(targets.map(({ entries }) => entries.length))}.map((count) => exports.splice(0, count));
}
//# sourceMappingURL=data:application/json;base64,${base64(new TextEncoder().encode(JSON.stringify(map)))}
`;
}
