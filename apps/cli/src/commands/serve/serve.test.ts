import { pathToFileURL } from 'node:url';
import { renderUnicodeCompact } from 'uqr';
import { expect, it, vi } from 'vitest';
import { folderWith } from '../../testing/author.js';
import { startCli } from '../../testing/run-cli.js';

/** A machine with a container's bridge and a home network, where every server stays on loopback. */
const MACHINE = `import os from 'node:os';
import net from 'node:net';
import { syncBuiltinESMExports } from 'node:module';
const card = (address) => [{ address, family: 'IPv4', internal: false }];
os.networkInterfaces = () => ({ bridge: card('172.17.0.1'), wifi: card('192.168.1.20') });
const { listen, address } = net.Server.prototype;
net.Server.prototype.listen = function (port, host) {
  this.address = () => ({ ...address.call(this), address: host });
  return listen.call(this, port, '127.0.0.1');
};
syncBuiltinESMExports();`;

async function printedBy(flags: string): Promise<string> {
  const cwd = folderWith({ 'machine.mjs': MACHINE });
  const env = { NODE_OPTIONS: `--import ${pathToFileURL(`${cwd}/machine.mjs`).href}` };
  const { child, ended } = startCli(`serve --port 0 ${flags}`, { cwd, env });
  let printed = '';
  child.stdout.on('data', (text: string) => (printed += text));
  await vi.waitUntil(() => printed.includes('Ctrl'), { timeout: 120_000 });
  child.kill('SIGTERM');
  expect(await ended).toMatchObject({ code: 0, stderr: '' });
  return printed;
}

it('open to the network, prints the addresses that phones can reach, and a QR code of the home network’s', async () => {
  const printed = await printedBy('--host 0.0.0.0');
  const urls = printed.match(/http:\S+\//g) ?? [];
  expect(urls.map((url) => new URL(url).hostname)).toEqual(['127.0.0.1', '192.168.1.20', '172.17.0.1']);
  expect(printed).toContain(renderUnicodeCompact(urls[1] as string));
});

it('is for this machine alone unless it is told otherwise, and says how', async () => {
  expect(await printedBy('')).toMatch(/^[^\n]*http:\/\/127\.0\.0\.1:\d+\/\n[^\n]*add --host 0\.0\.0\.0\.\n[^\n]*\n$/);
});
