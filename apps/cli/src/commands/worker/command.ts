import type { Command } from '../../frame/command.js';
import { botFlag } from '../../frame/registry.js';
import { jobFlag } from '../../jobs/flags.js';

/** Plays batches for commands on other machines. */
export const worker: Command = {
  name: 'worker',
  flags: [{ usage: '--queue <url>', help: 'worker.flag.queue' }, jobFlag.workers, botFlag],
  examples: [
    'worker --queue redis://localhost:6379',
    'worker --queue redis://localhost:6379 --plugin ambush.ts --workers 8',
  ],
  messages: {
    en: {
      'worker.summary': 'play games for commands that were started with --queue',
      'worker.flag.queue': 'the Redis server to take batches from, as redis://HOST:PORT',
      'worker.ready': 'Taking batches from {address} on {threads} {threads|thread|threads}. Ctrl-C stops.',
      'worker.batch': '{task}: finished {from} to {last}',
      'worker.stopping': 'Finishing the batches in hand. Ctrl-C again stops at once.',
      'worker.error.queue': 'worker needs --queue, as in: peachgarden worker --queue redis://localhost:6379',
    },
    'zh-CN': {
      'worker.summary': '为使用 --queue 启动的命令代下对局',
      'worker.flag.queue': '从哪个 Redis 服务器领取批次，形如 redis://主机:端口',
      'worker.ready': '正以 {threads} 个线程从 {address} 领取批次。按 Ctrl-C 停止。',
      'worker.batch': '{task}：已完成 {from} 至 {last}',
      'worker.stopping': '正在完成手头的批次。再按一次 Ctrl-C 立即停止。',
      'worker.error.queue': 'worker 需要 --queue，例如：peachgarden worker --queue redis://localhost:6379',
    },
  },
  load: () => import('./worker.js'),
};
