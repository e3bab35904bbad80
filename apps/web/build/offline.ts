import { createHash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import type { Plugin } from 'vite';

/** Writes the service worker, with the list of files that it keeps and a name that changes when any of them does. */
export function offline(): Plugin {
  return {
    name: 'offline',
    generateBundle(_, bundle) {
      const publicFolder = new URL('../public/', import.meta.url);
      const copied = readdirSync(publicFolder);
      const hash = createHash('sha256');
      for (const file of copied) hash.update(readFileSync(new URL(file, publicFolder)));
      for (const file of Object.values(bundle)) hash.update(file.type === 'chunk' ? file.code : file.source);
      const files = ['./', ...copied, ...Object.keys(bundle)];
      const header = `const VERSION = '${hash.digest('hex').slice(0, 12)}';\nconst FILES = ${JSON.stringify(files)};\n`;
      const body = readFileSync(new URL('../src/site/service-worker.js', import.meta.url), 'utf8');
      this.emitFile({ type: 'asset', fileName: 'sw.js', source: header + body });
    },
  };
}
