import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { HIT, folderWith, trick } from '../testing/author.js';
import { runJson, scratchFolder } from '../testing/run-cli.js';

it('leaves no copy of a plugin in the temporary folder', async () => {
  const temporary = scratchFolder();
  const env = { TMPDIR: temporary, JITI_RESPECT_TMPDIR_ENV: '1' };
  await runJson('list --plugin secret.ts', { cwd: folderWith({ 'secret.ts': trick('secret', HIT) }), env });
  expect(readdirSync(temporary)).toEqual([]);
});
