import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { scratchFolder } from './run-cli.js';

/** A folder with nothing installed and only these files, by their paths. */
export function folderWith(files: Readonly<Record<string, string | Uint8Array>>): string {
  const folder = scratchFolder();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** The source of a trick that is aimed at another seat. `above` is on line 2, and `effect` starts on line 7. */
export function trick(id: string, effect: string, above = ''): string {
  return `import { defineCard } from 'peachgarden/cards';
${above}
export const card = defineCard({
  id: '${id}', kind: 'trick', targets: {},
  text: { en: { name: 'Trial' } },
  *effect({ table, user, target }) {
    ${effect}
  },
});
`;
}

/** An effect that works. */
export const HIT = 'yield* table.damage({ from: user, to: target });';
