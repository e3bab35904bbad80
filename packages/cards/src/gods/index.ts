import { definePack } from '@peachgarden/engine';
import { inSet } from '@peachgarden/kingdoms';
import { godCaoCao } from './god-cao-cao.js';
import { godGuanYu } from './god-guan-yu.js';
import { godLuBu } from './god-lu-bu.js';
import { godLuMeng } from './god-lu-meng.js';
import { godSimaYi } from './god-sima-yi.js';
import { godZhaoYun } from './god-zhao-yun.js';
import { godZhouYu } from './god-zhou-yu.js';
import { godZhugeLiang } from './god-zhuge-liang.js';

/** The generals of the set `gods`. */
export const godsPack = definePack({
  id: 'myth-gods',
  version: '1.0.0',
  givesWay: true,
  players: inSet('gods', [godCaoCao, godGuanYu, godLuBu, godLuMeng, godSimaYi, godZhaoYun, godZhouYu, godZhugeLiang]),
  messages: { en: { 'set.gods.name': 'Gods' }, 'zh-CN': { 'set.gods.name': '神' } },
});
