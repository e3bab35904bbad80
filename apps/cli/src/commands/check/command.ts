import type { Command } from '../../frame/command.js';
import { pluginFlag } from '../../frame/registry.js';

/** Finds what is wrong with plugins. They are loaded on a thread that can be ended, never on this one. */
export const check: Command = {
  name: 'check',
  arguments: ['[plugins...]'],
  plugins: false,
  flags: [
    pluginFlag,
    { usage: '--seed <number>', help: 'check.flag.seed' },
    { usage: '--records <folder>', help: 'check.flag.records' },
    { usage: '--timeout <seconds>', help: 'check.flag.timeout' },
  ],
  examples: ['check ambush.ts', 'check my-pack --json', 'check'],
  messages: {
    en: {
      'check.summary': 'test plugins and play seeded games with them; with none named, the built-in packs',
      'check.flag.seed': 'plays other games than the usual ones',
      'check.flag.records': 'where to save the record of each finding (default: check-records)',
      'check.flag.timeout': 'the processor time after which one pick or one test counts as endless (default: 5)',
      'check.passed': 'No findings in {plugins}: {tests} {tests|test|tests} passed, {games} {games|game|games} played.',
      'check.many': '{count} plugins',
      'check.failed': '{count} {count|finding|findings}.',
      'check.replay': 'See it: {command}',
    },
    'zh-CN': {
      'check.summary': '运行插件的测试，并用它们进行固定种子的对局；不指定插件则检查内置扩展包',
      'check.flag.seed': '改用另一批对局',
      'check.flag.records': '每个问题的对局记录保存在何处（默认：check-records）',
      'check.flag.timeout': '一次选择或一个测试占用处理器多少秒后视为死循环（默认：5）',
      'check.passed': '{plugins}没有发现问题：通过了 {tests} 个测试，进行了 {games} 局。',
      'check.many': '{count} 个插件',
      'check.failed': '发现 {count} 个问题。',
      'check.replay': '查看：{command}',
    },
  },
  load: () => import('./check.js'),
};
