import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { newPlugin } from '@peachgarden/authoring/templates';
import type { NewType } from '@peachgarden/authoring/templates';
import { scenario } from '@peachgarden/cards/testing';
import { InputError, findId } from '@peachgarden/engine';
import type { Context } from '../../frame/command.js';
import { isTaken, writeNew, writing } from '../../frame/outputs.js';
import { version } from '../../frame/version.js';
import { invocation } from '../../terminal/invocation.js';
import { shellWord } from '../../terminal/shell-word.js';
import { editorSettings, isConfigured, isInstalledFor } from './editor.js';

const TYPES = ['card', 'player', 'opponent', 'game', 'mode', 'pack'];

type Texts = Record<string, string>;

/** Writes nothing unless every path is free. */
function writeAll(folder: string, files: Texts): string[] {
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
    mode: id,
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
  const type = (/^general$/i.test(typed) ? 'player' : findId({ key: 'new.type' }, typed, TYPES)) as NewType;
  const sources = JSON.parse(readFileSync(new URL('./sources.json', import.meta.url), 'utf8')) as Texts;
  const js = flags.js ?? /\.m?js$/.test(name);
  const { id, entry, ...made } = newPlugin(
    { registry, sources, scenario, version },
    { type, name, from: flags.from, js },
  );
  const folder = join(dirname(name), type === 'pack' ? id : '');
  const settings: Texts = isConfigured(folder) ? {} : { 'tsconfig.json': editorSettings(resolve(folder)) };
  const files = writeAll(folder, { ...made.files, ...settings });

  const steps = nextSteps(type, id, shellWord(join(folder, entry)));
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
