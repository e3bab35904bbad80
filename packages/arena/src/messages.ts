import type { Catalog } from '@peachgarden/engine';

/** The text of the arena's errors and forfeits. */
export const arenaMessages: Catalog = {
  en: {
    'arena.error.human': 'Every seat needs an opponent here: there is none for a person.',
    'arena.error.thread': 'A worker thread failed: {reason}',
    'arena.error.task': 'This worker has no task "{task}".',
    'arena.error.hung':
      'Game {number} hung: one pick took more than {seconds} s, or the command was suspended that long. "peachgarden check" finds the plugin that loops.',
    'arena.error.resume.foreign': '{path} is not a file to resume from, and was left as it is.',
    'arena.error.resume.damaged': '{path} was edited or damaged, so it cannot be resumed. Delete it to start again.',
    'arena.error.resume.newer': '{path} was written by a newer version. Upgrade peachgarden.',
    'arena.error.resume.other':
      '{path} belongs to another job: the command, game, opponents, options, seed or number of games differ. Name another file, or delete it.',
    'arena.error.resume.changed':
      'The games kept in {path} come out differently now: a plugin, a bot or a rule has changed. The file was left as it is. Name another file, or delete it.',
    'arena.resume.replay':
      '{path} may come from other plugins, bots or another version. Its games are played again, to see that they still agree.',
    'arena.error.no-workers': 'A pool needs at least one worker.',
    'arena.error.no-subject': 'Nothing is on trial. Load a plugin that has a card or a general, or name one.',
    'arena.error.no-generals': '{game} has no generals.',
    'arena.error.margin': 'Give a number of games or a margin, not both.',
    'arena.error.against.kinds': 'Cards and generals cannot both be held against {against}. Put one kind on trial.',
    'arena.error.against.missing':
      'The earlier version has no {ids}. Two versions must have the same id; name only those that both have.',
    'arena.error.opponents': 'Name from {min} to {max} opponents, not {count}.',
    'arena.error.two': 'Name exactly two opponents: the new one, then the old one.',
    'arena.error.one-seat': '{game} has only one seat, so opponents cannot meet in it.',
    'arena.error.bounds': 'The lower Elo bound ({low}) must be below the upper one ({high}).',
    'arena.error.queue.install':
      'The queue needs two packages that are not installed. Run: npm install bullmq@6 ioredis@6',
    'arena.error.queue.address':
      'The queue must be an address such as redis://host:6379 or rediss://user:password@host:6380/0. Percent-encode any special characters in the password.',
    'arena.error.queue.unreachable': 'Redis at {address} cannot be used: {reason}',
    'arena.error.queue.lost': 'Redis at {address} has been out of reach, or has taken no writes, for {seconds} s.',
    'arena.queue.waiting': 'Waiting for Redis at {address}, which says: {reason}',
    'arena.error.queue.version': 'A worker refused the job: it runs version {worker}, and the job was made with {job}.',
    'arena.error.queue.packs':
      'A worker refused the job, because these packs differ between them: {packs}. Start every worker with the same --plugin and --bot options and files as the job, and again after a plugin is edited.',
    'arena.error.queue.malformed': 'A worker refused something in the queue that is not a batch.',
    'arena.error.queue.failed': 'A batch failed on a worker: {reason}',
    'arena.forfeit.start': 'the program could not be started ({reason}).',
    'arena.forfeit.exit': 'the program ended with status {status} before it picked.',
    'arena.forfeit.exit-saying': 'the program ended with status {status} before it picked: {said}',
    'arena.forfeit.stopped': 'the program was stopped.',
    'arena.forfeit.slow': 'the program did not pick within {seconds} s.',
    'arena.forfeit.flood': 'the program flooded its output.',
    'arena.forfeit.garbled': 'the program wrote a line that is not part of the protocol: {line}',
    'arena.forfeit.illegal': 'the program made an illegal pick: {line}',
  },
  'zh-CN': {
    'arena.error.human': '这里的每个座位都必须由电脑对手担任，不能由真人参加。',
    'arena.error.thread': '工作线程出错：{reason}',
    'arena.error.task': '此工作进程没有名为“{task}”的任务。',
    'arena.error.hung':
      '第 {number} 局卡住了：一次选择耗时超过 {seconds} 秒，或命令被挂起了这么久。可用“peachgarden check”找出陷入死循环的插件。',
    'arena.error.resume.foreign': '{path} 不是续跑文件，未作改动。',
    'arena.error.resume.damaged': '{path} 已被改动或损坏，无法续跑。删除它即可重新开始。',
    'arena.error.resume.newer': '{path} 由更新的版本写入。请升级 peachgarden。',
    'arena.error.resume.other':
      '{path} 属于另一项任务：命令、游戏、对手、选项、种子或局数不同。请换一个文件，或删除它。',
    'arena.error.resume.changed':
      '{path} 中保存的对局如今结果不同：插件、机器人或规则已有改动。该文件未作改动。请换一个文件，或删除它。',
    'arena.resume.replay': '{path} 可能出自不同的插件、机器人或版本。正在重下其中的对局，以确认结果仍然一致。',
    'arena.error.no-workers': '工作池至少需要一个工作线程。',
    'arena.error.no-subject': '没有受检的对象。请加载含有卡牌或武将的插件，或指定一个。',
    'arena.error.no-generals': '{game} 没有武将。',
    'arena.error.margin': '局数与误差只能指定其一。',
    'arena.error.against.kinds': '卡牌和武将不能同时与 {against} 比较。请只检验其中一类。',
    'arena.error.against.missing': '旧版本中没有 {ids}。两个版本的 id 必须相同；请只指定两边都有的。',
    'arena.error.opponents': '请指定 {min} 到 {max} 个对手，而不是 {count} 个。',
    'arena.error.two': '请恰好指定两个对手：先写新的，再写旧的。',
    'arena.error.one-seat': '{game} 只有一个座位，对手之间无法交手。',
    'arena.error.bounds': 'Elo 下界（{low}）必须小于上界（{high}）。',
    'arena.error.queue.install': '队列需要两个尚未安装的包。请运行：npm install bullmq@6 ioredis@6',
    'arena.error.queue.address':
      '队列地址应形如 redis://host:6379 或 rediss://user:password@host:6380/0。密码中的特殊字符需作百分号编码。',
    'arena.error.queue.unreachable': '无法使用位于 {address} 的 Redis：{reason}',
    'arena.error.queue.lost': '位于 {address} 的 Redis 已有 {seconds} 秒无法连接或写入。',
    'arena.queue.waiting': '正在等待位于 {address} 的 Redis，它的答复是：{reason}',
    'arena.error.queue.version': '工作进程拒绝了任务：它的版本是 {worker}，而任务由 {job} 版创建。',
    'arena.error.queue.packs':
      '工作进程拒绝了任务，因为双方的以下扩展包不同：{packs}。请用与任务相同的 --plugin 和 --bot 选项及文件启动每个工作进程；修改插件后须重新启动。',
    'arena.error.queue.malformed': '工作进程拒绝了队列中一项不是批次的内容。',
    'arena.error.queue.failed': '某个批次在工作进程上失败：{reason}',
    'arena.forfeit.start': '程序无法启动（{reason}）。',
    'arena.forfeit.exit': '程序在做出选择之前退出了（状态 {status}）。',
    'arena.forfeit.exit-saying': '程序在做出选择之前退出了（状态 {status}）：{said}',
    'arena.forfeit.stopped': '程序已被终止。',
    'arena.forfeit.slow': '程序未能在 {seconds} 秒内做出选择。',
    'arena.forfeit.flood': '程序输出了过量的内容。',
    'arena.forfeit.garbled': '程序输出了不符合协议的一行：{line}',
    'arena.forfeit.illegal': '程序做出了非法选择：{line}',
  },
};
