import { once } from 'node:events';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { runCli, runJson, scratchFolder, startCli } from '../../testing/run-cli.js';

async function serve(cwd?: string): Promise<ReturnType<typeof startCli> & { url: URL }> {
  const started = startCli('web --port 0 --no-open', { cwd });
  const [printed] = (await once(started.child.stdout, 'data')) as [string];
  return { ...started, url: new URL(/http:\S+/.exec(printed)?.[0] ?? '') };
}

/** The path goes out as it is written; `fetch` would tidy it first. */
async function status({ hostname, port }: URL, path: string): Promise<number | undefined> {
  const [response] = (await once(get({ hostname, port, path }), 'response')) as [IncomingMessage];
  return response.resume().statusCode;
}

describe('web', () => {
  it('serves the site on this machine only, and ends quietly on Ctrl-C', async () => {
    const { url, child, ended } = await serve();
    expect(url.hostname).toBe('127.0.0.1');
    expect(await (await fetch(url)).text()).toContain("default-src 'none'");
    child.kill('SIGINT');
    expect(await ended).toMatchObject({ code: 0, stderr: '' });
  });

  it('serves nothing outside the site', async () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'notes.txt'), 'private');
    const { url } = await serve(cwd);
    expect(await status(url, '/site.js?v=1')).toBe(200);
    for (const path of [
      '/notes.txt',
      '/../cli.js',
      '/%2e%2e/cli.js',
      '/..%5ccli.js',
      `/${cwd}/notes.txt`,
      '/%',
      '/%00',
    ]) {
      expect(await status(url, path), path).toBe(404);
    }
  });

  it('says plainly when the port is taken, or is no port', async () => {
    const { url } = await serve();
    expect(await runCli(`web --no-open --port ${url.port}`)).toMatchObject({
      code: 1,
      stderr: `peachgarden: Port ${url.port} is already in use. Choose another with --port.\n`,
    });
    expect(await runCli('web --port 70000')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('0 to 65535') as string,
    });
  });

  it('writes the site out, again over itself, and never over anything else', async () => {
    const cwd = scratchFolder();
    await runJson('web --out site', { cwd });
    const { files } = await runJson<{ files: string[] }>('web --out site --give PEACH', { cwd });
    expect(readdirSync(join(cwd, 'site')).sort()).toEqual(files);
    expect(readFileSync(join(cwd, 'site/index.html'), 'utf8')).toContain('<pg-site give="peach">');

    writeFileSync(join(cwd, 'index.html'), 'mine');
    expect(await runCli('web --out .', { cwd })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('would be overwritten') as string,
    });
    expect(readFileSync(join(cwd, 'index.html'), 'utf8')).toBe('mine');
  });

  it('refuses a plugin that needs Node, naming the import', async () => {
    const cwd = scratchFolder();
    const source = `import { hostname } from 'node:os';
      export default { id: 'local', text: { en: { name: hostname() } }, create: () => ({ choose: ({ actions }) => actions[0] }) };`;
    writeFileSync(join(cwd, 'local.ts'), source);
    expect(await runCli('web --plugin local.ts --out site', { cwd })).toMatchObject({
      code: 1,
      stderr: 'peachgarden: local.ts imports "node:os", which a page cannot load.\n',
    });
  });
});
