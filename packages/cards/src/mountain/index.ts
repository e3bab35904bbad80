import { definePack } from '@peachgarden/engine';
import { inSet } from '@peachgarden/kingdoms';
import { caiWenji } from './cai-wenji.js';
import { dengAi } from './deng-ai.js';
import { jiangWei } from './jiang-wei.js';
import { liuShan } from './liu-shan.js';
import { sunCe } from './sun-ce.js';
import { zhangHe } from './zhang-he.js';
import { zhangZhaoZhangHong } from './zhang-zhao-zhang-hong.js';
import { zuoCi } from './zuo-ci.js';

/** The generals of the set `mountain`. */
export const mountainPack = definePack({
  id: 'myth-mountain',
  version: '1.0.0',
  givesWay: true,
  players: inSet('mountain', [caiWenji, dengAi, jiangWei, liuShan, sunCe, zhangHe, zhangZhaoZhangHong, zuoCi]),
  messages: { en: { 'set.mountain.name': 'Mountain' }, 'zh-CN': { 'set.mountain.name': '山' } },
});
