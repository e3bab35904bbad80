import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { HUMAN, InputError, findId } from '@peachgarden/engine';
import type { Plugin, PluginType, Registry } from '@peachgarden/engine';
import type { Context } from '../../frame/command.js';
import { isTaken, writeNew, writing } from '../../frame/outputs.js';
import { invocation } from '../../terminal/invocation.js';
import { shellWord } from '../../terminal/shell-word.js';
import type { Draft, Files } from './draft.js';
import { editorSettings, isConfigured, isInstalledFor } from './editor.js';
import { fromBuiltin } from './from-builtin.js';
import { fromTemplate } from './from-template.js';
import { packFiles } from './pack.js';
import { toJavaScript } from './to-javascript.js';

const PLUGIN_TYPES = ['card', 'player', 'opponent', 'game'] as const;
const MAX_ID = 60;

type NewType = PluginType | 'pack';

const registered = (registry: Registry, type: PluginType): readonly Plugin[] => registry[`${type}s`];

/** `FireTrap`, `fire_trap` and `fire-trap.ts` all mean `fire-trap`. */
function idOf(name: string, type: NewType, registry: Registry): string {
  const words = basename(name)
    .replace(/\.m?[jt]s$/, '')
    .replace(/([a-z])([A-Z])/g, '$1 $2');
  const id = words
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '-');
  if (id.length > MAX_ID || !/^[a-z0-9]+(-[a-z0-9]+)*$/.test(id) || id in Object.prototype || id === HUMAN) {
    throw new InputError('new.error.name', { name });
  }
  const taken = type === 'pack' ? registry.packs : registered(registry, type);
  if (taken.some((other) => other.id === id)) throw new InputError('new.error.taken', { type, id });
  return id;
}

function draftOf(registry: Registry, type: PluginType, id: string, from: string | undefined): Draft {
  return from === undefined ? fromTemplate(type, id) : fromBuiltin(type, id, registry[type](from));
}

/** A pack starts with a card and a general, or with a copy of any one built-in. */
function packDrafts(registry: Registry, id: string, from: string | undefined): Draft[] {
  if (from === undefined) return [fromTemplate('card', `${id}-ambush`), fromTemplate('player', `${id}-veteran`)];
  const ids = PLUGIN_TYPES.map((type) => registered(registry, type).map((plugin) => plugin.id));
  const original = findId({ key: 'type.value' }, from, ids.flat());
  const type = PLUGIN_TYPES[ids.findIndex((list) => list.includes(original))] as PluginType;
  return [draftOf(registry, type, `${id}-${original}`, original)];
}

/** Writes nothing unless every path is free. */
function writeAll(folder: string, files: Files): string[] {
  const paths = Object.keys(files).map((path) => join(folder, path));
  const refuse = (path: string): InputError => new InputError('new.error.exists', { path });
  for (const path of paths) if (isTaken(path)) throw refuse(path);
  for (const [index, text] of Object.values(files).entries()) {
    const path = paths[index] as string;
    writing(path, () => mkdirSync(dirname(path), { recursive: true }));
    if (!writeNew(path, text)) throw refuse(path);
  }
  return paths;
}

/** What to try next, each with the last part of the key that says why. */
function nextSteps(type: NewType, id: string, target: string): [why: string, command: string][] {
  const runs = {
    card: `duel --give ${id}`,
    player: `duel --set generals=${id}`,
    opponent: `tic-tac-toe --opponents ${id},random --games 100`,
    game: id,
    pack: 'identity',
  };
  return [
    ['check', `${invocation()} check ${target}`],
    [type === 'opponent' ? 'compare' : 'run', `${invocation()} run ${runs[type]} --plugin ${target}`],
    ['web', `${invocation()} web --plugin ${target}`],
  ];
}

/** Writes a plugin and its test, or a whole pack, and says what to run next. */
export function main({ registry, out, args, flags }: Context<{ readonly from?: string; readonly js?: boolean }>): void {
  const [typed = '', name = ''] = args;
  const type = (
    /^general$/i.test(typed) ? 'player' : findId({ key: 'new.type' }, typed, [...PLUGIN_TYPES, 'pack'])
  ) as NewType;
  const id = idOf(name, type, registry);
  const js = flags.js ?? /\.m?js$/.test(name);
  const draft = type === 'pack' ? undefined : draftOf(registry, type, id, flags.from);
  const folder = draft ? dirname(name) : join(dirname(name), id);
  const typescript = draft?.files ?? packFiles(id, packDrafts(registry, id, flags.from), js);
  const configured = isConfigured(folder);
  const settings = configured ? {} : { 'tsconfig.json': editorSettings(resolve(folder)) };
  const files = writeAll(folder, { ...(js ? toJavaScript(typescript) : typescript), ...settings } as Files);

  const entry = draft?.entry.replace(/\/index\.ts$/, '').replace(/\.ts$/, js ? '.js' : '.ts');
  const steps = nextSteps(type, id, shellWord(join(folder, entry ?? '')));
  if (flags.json) return out.json({ type, id, files, next: steps.map(([, command]) => command) });
  out.line({ key: 'new.wrote', params: { files } });
  const settingsPath = join(folder, 'tsconfig.json');
  const mapped = existsSync(settingsPath) && readFileSync(settingsPath, 'utf8').includes('peachgarden');
  if (!mapped && !isInstalledFor(resolve(folder))) out.line({ key: 'new.editor' });
  out.write(`\n${out.text({ key: 'new.next' })}\n`);
  const width = Math.max(...steps.map(([, command]) => command.length));
  for (const [why, command] of steps) {
    out.write(`  ${out.text(command).padEnd(width)}  ${out.colors.dim(`# ${out.text({ key: `new.next.${why}` })}`)}\n`);
  }
}
