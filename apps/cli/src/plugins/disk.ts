import { readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findTarget } from '@peachgarden/authoring/source';
import type { Files, Target } from '@peachgarden/authoring/source';
import { readBytes } from '../frame/files.js';

/** Much of what is looked for is no path at all, and fails in many ways. */
export function attempt<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}

/** An author's files. No output may replace one that has been read. */
export const disk: Files = {
  kind(path) {
    const found = attempt(() => statSync(path, { throwIfNoEntry: false }));
    return found?.isFile() ? 'file' : found?.isDirectory() ? 'folder' : undefined;
  },
  real: (path) => realpathSync(path),
  list: (folder) => readdirSync(folder, { withFileTypes: true }),
  read: readBytes,
  shown(path) {
    const near = relative(process.cwd(), path);
    return near.length < path.length ? near || '.' : path;
  },
};

/** A package is found from the current folder or, if it is installed globally, beside this one. */
export const FOLDERS = [process.cwd(), dirname(fileURLToPath(import.meta.url))];

/** What a `--plugin` names. Throws `LoadError` if there is no such thing. */
export const targetOf = (spec: string): Target => findTarget(disk, spec, FOLDERS);
