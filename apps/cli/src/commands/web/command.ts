import type { Command } from '../../frame/command.js';
import { matchFlag } from '../../frame/match-flags.js';

/** Serves the site, or writes it out to publish. */
export const web: Command = {
  name: 'web',
  flags: [
    { usage: '--port <number>', help: 'web.flag.port' },
    { usage: '--host <address>', help: 'web.flag.host' },
    { usage: '--allow-host <name>', help: 'web.flag.allow-host', repeats: true },
    { usage: '--no-open', help: 'web.flag.no-open' },
    { usage: '--out <folder>', help: 'web.flag.out' },
    matchFlag.give,
  ],
  examples: ['web', 'web --host 0.0.0.0 --port 8080', 'web --plugin ambush.ts --give ambush', 'web --out site'],
  messages: {
    en: {
      'web.summary': 'play in a browser, or write the site out to publish',
      'web.flag.port': 'the port to serve on (default: 4173; 0 picks a free one)',
      'web.flag.host': 'the address to serve on (default: 127.0.0.1; 0.0.0.0 opens it to your network)',
      'web.flag.allow-host': 'a host name to answer to, beside localhost and addresses; may be repeated',
      'web.flag.no-open': 'do not open a browser',
      'web.flag.out': 'write the site to this folder instead of serving it',
      'web.serving': 'Peach Garden is at {url}',
      'web.network': 'On your network: {url}',
      'web.stop': 'Press Ctrl-C to stop.',
      'web.reloaded': 'A plugin changed, so the page reloads.',
      'web.refused':
        'This server does not answer to that host name. Use its address, or start it with --allow-host NAME.',
      'web.written': 'Wrote {count} files to {folder}. Publish the folder on any static host.',
      'web.error.taken': 'Port {port} is already in use. Choose another with --port.',
      'web.error.host': 'This machine has no address "{host}". Use --host 0.0.0.0 to serve on all of them.',
      'web.error.listen': 'Cannot serve on port {port}: {cause}',
      'web.error.occupied':
        '{path} was not written by this command, or has been edited, and would be overwritten or removed. Move it, or choose another folder.',
      'web.error.slow': 'The plugins did not finish loading within {seconds} seconds.',
    },
    'zh-CN': {
      'web.summary': '在浏览器里玩，或导出可发布的网站',
      'web.flag.port': '服务端口（默认 4173；0 表示任选空闲端口）',
      'web.flag.host': '服务地址（默认 127.0.0.1；0.0.0.0 表示对局域网开放）',
      'web.flag.allow-host': '除 localhost 和 IP 地址之外也予以响应的主机名；可重复使用',
      'web.flag.no-open': '不自动打开浏览器',
      'web.flag.out': '不启动服务，而是把网站写入这个目录',
      'web.serving': '桃园已在 {url} 开张',
      'web.network': '局域网地址：{url}',
      'web.stop': '按 Ctrl-C 停止。',
      'web.reloaded': '插件有改动，页面将重新加载。',
      'web.refused': '本服务不响应这个主机名。请改用 IP 地址访问，或启动时加上 --allow-host 主机名。',
      'web.written': '已向 {folder} 写入 {count} 个文件，可发布到任何静态网站托管处。',
      'web.error.taken': '端口 {port} 已被占用。请用 --port 另选一个。',
      'web.error.host': '本机没有“{host}”这个地址。用 --host 0.0.0.0 可在所有地址上提供服务。',
      'web.error.listen': '无法在端口 {port} 上提供服务：{cause}',
      'web.error.occupied': '{path} 不是本命令写出的，或已被修改，继续会将其覆盖或删除。请移走它，或另选一个目录。',
      'web.error.slow': '插件未能在 {seconds} 秒内加载完毕。',
    },
  },
  load: () => import('./web.js'),
};
