import { once } from 'node:events';
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import type { IncomingMessage } from 'node:http';
import { SourceMap } from 'node:module';
import type { SourceMapPayload } from 'node:module';
import { dirname, join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { HIT, folderWith, trick } from '../../testing/author.js';
import { runCli, runJson, scratchFolder, startCli } from '../../testing/run-cli.js';

async function serve(cwd?: string, flags = ''): Promise<ReturnType<typeof startCli> & { url: URL }> {
  const started = startCli(`web --port 0 --no-open ${flags}`, { cwd });
  const [printed] = (await once(started.child.stdout, 'data')) as [string];
  return { ...started, url: new URL(/http:\S+/.exec(printed)?.[0] ?? '') };
}

/** The path goes out as it is written; `fetch` would tidy it first. */
async function status({ hostname, port }: URL, path: string, host = hostname): Promise<number | undefined> {
  const [response] = (await once(get({ hostname, port, path, headers: { host } }), 'response')) as [IncomingMessage];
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

  it('answers only to addresses, localhost and the names that it was given', async () => {
    const { url } = await serve(undefined, '--allow-host Box.local --allow-host .lan.test');
    for (const host of [
      'localhost:80',
      'a.LOCALHOST',
      '192.168.1.2:4173',
      '[::1]:1',
      'box.local',
      'lan.test',
      'a.lan.test',
    ])
      expect(await status(url, '/', host), host).toBe(200);
    for (const host of [
      'other.test',
      'localhost.other.test',
      'xlocalhost',
      '127.0.0.1.other.test',
      'a.box.local',
      'plan.test',
    ])
      expect(await status(url, '/', host), host).toBe(403);
  });

  it('has a new edition for open pages when a missing picture, import or library appears', async () => {
    const cwd = folderWith({ 'a.ts': trick('a', HIT) });
    const { url } = await serve(cwd, '--plugin a.ts');
    const text = async (path: string): Promise<string> => (await fetch(new URL(path, url))).text();
    const save = async (path: string, content: string, expected: RegExp): Promise<void> => {
      const before = await text('edition');
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), content);
      await vi.waitFor(async () => expect(await text('plugins/a.js')).toMatch(expected), 30_000);
      expect(await text('edition')).not.toBe(before);
    };
    const source = trick('a', HIT, "import './lib/more.js'; import 'tiny';").replace(
      'kind:',
      "picture: 'art/a.svg', kind:",
    );
    await save('a.ts', source, /^throw .*lib\/more/);
    await save('lib/more.ts', 'export {};', /^throw .*tiny/);
    await save('node_modules/tiny/index.js', '', /^throw .*art\/a\.svg/);
    await save('art/a.svg', '<svg xmlns="http://www.w3.org/2000/svg"/>', /data:image\/svg/);
    expect(await text('')).toContain(`reload.js?${await text('edition')}`);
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

  it('maps a pack back to the lines of its files, and publishes no path of this machine', async () => {
    const cwd = folderWith({
      'cards/a.ts': trick('a', "fail('first');", "import { fail } from './lib/fail.js';"),
      'cards/lib/fail.ts':
        "interface Unused {\r\n  a: 1;\r\n}\r\nexport function fail(_: string) {\r\n  throw new Error('second');\r\n}",
    });
    await runJson(['web', '--plugin', join(cwd, 'cards/a.ts'), '--out', join(cwd, 'site')]);
    const lines = readFileSync(join(cwd, 'site/plugins/a.js'), 'utf8').trimEnd().split(/\r?\n/);
    const map = new SourceMap(JSON.parse(atob(lines.at(-1)?.split(',')[1] ?? '')) as SourceMapPayload);
    const origin = (word: string) => map.findOrigin(lines.findIndex((line) => line.includes(word)) + 1, 80);
    expect(origin('"first"')).toMatchObject({ fileName: 'a.ts', lineNumber: 7 });
    expect(origin('"second"')).toMatchObject({ fileName: 'lib/fail.ts', lineNumber: 5 });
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
