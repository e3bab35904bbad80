import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { installed } from '@peachgarden/authoring/source';
import { disk } from '../../plugins/disk.js';

/** Whether an editor would find this package from a folder by itself. */
export function isInstalledFor(folder: string): boolean {
  return installed(disk, 'peachgarden', [folder]) !== undefined;
}

/** Whether a folder has settings for an editor already. */
export function isConfigured(folder: string): boolean {
  return ['tsconfig.json', 'jsconfig.json'].some((name) => existsSync(join(folder, name)));
}

/** Where the running copy keeps its types. A checkout that was never packed has only its sources. */
function typePaths(): Record<string, string[]> {
  const near = (path: string): string => fileURLToPath(new URL(path, import.meta.url)).replaceAll('\\', '/');
  const [folder, ending] = existsSync(near('../types/index.d.ts'))
    ? [near('../types'), 'd.ts']
    : [near('../src/exports'), 'ts'];
  return { peachgarden: [`${folder}/index.${ending}`], 'peachgarden/*': [`${folder}/*.${ending}`] };
}

/** A `tsconfig.json` with which an editor completes names, wherever this package is installed. */
export function editorSettings(folder: string): string {
  const compilerOptions = {
    target: 'ES2023',
    module: 'preserve',
    moduleResolution: 'bundler',
    strict: true,
    allowJs: true,
    noEmit: true,
    skipLibCheck: true,
    experimentalDecorators: true,
    ...(!isInstalledFor(folder) && { paths: typePaths() }),
  };
  return `${JSON.stringify({ compilerOptions, exclude: ['node_modules', 'site'] }, null, 2)}\n`;
}
