import type { Command } from '../../frame/command.js';
import { matchFlag } from '../../frame/match-flags.js';

/** Serves the site and its rooms. */
export const serve: Command = {
  name: 'serve',
  flags: [
    { usage: '--port <number>', help: 'serve.flag.port' },
    { usage: '--host <address>', help: 'web.flag.host' },
    { usage: '--data <folder>', help: 'serve.flag.data' },
    matchFlag.deck,
    { usage: '--proxies <n>', help: 'serve.flag.proxies' },
    { usage: '--rooms-per-hour <n>', help: 'serve.flag.rooms' },
    { usage: '--redis <url>', help: 'serve.flag.redis' },
  ],
  examples: ['serve --host 0.0.0.0', 'serve --data /var/lib/peachgarden --proxies 1', 'serve --plugin ambush.ts'],
  messages: {
    en: {
      'serve.summary': 'play with friends: serve the site and its rooms',
      'serve.flag.port': 'the port to serve on (default: 7700; 0 picks a free one)',
      'serve.flag.data': 'the folder that rooms are kept in (default: peachgarden-rooms)',
      'serve.flag.proxies': 'how many proxies stand before the server, whose X-Forwarded-For is believed (default: 0)',
      'serve.flag.rooms': 'how many rooms one address may make in an hour (default: 300)',
      'serve.flag.redis': 'keep rooms in this Redis, and share them with the other servers that use it',
      'serve.local': 'Only this machine can reach it. For friends on your network, add --host 0.0.0.0.',
      'serve.error.both': 'Give --data or --redis, not both: with Redis, rooms are kept there.',
      'serve.error.locked': 'Another server is using {folder}. Stop it, or choose another folder with --data.',
      'serve.error.data': 'Cannot keep rooms in {folder}: {cause}',
      'serve.error.redis': 'Cannot use that Redis: {cause}',
    },
    'zh-CN': {
      'serve.summary': '和朋友一起玩：提供网站和房间服务',
      'serve.flag.port': '服务端口（默认 7700；0 表示任选空闲端口）',
      'serve.flag.data': '保存房间的目录（默认 peachgarden-rooms）',
      'serve.flag.proxies': '服务器前面有几层代理，其 X-Forwarded-For 会被采信（默认 0）',
      'serve.flag.rooms': '每个地址每小时最多可创建的房间数（默认 300）',
      'serve.flag.redis': '把房间保存在这个 Redis 中，并与使用它的其他服务器共享',
      'serve.local': '目前只有本机能访问。要让局域网里的朋友加入，请加上 --host 0.0.0.0。',
      'serve.error.both': '--data 和 --redis 只能给一个：使用 Redis 时，房间保存在 Redis 里。',
      'serve.error.locked': '另一个服务器正在使用 {folder}。请停止它，或用 --data 另选目录。',
      'serve.error.data': '无法在 {folder} 中保存房间：{cause}',
      'serve.error.redis': '无法使用该 Redis：{cause}',
    },
  },
  load: () => import('./serve.js'),
};
