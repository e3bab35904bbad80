import { definePack } from '@peachgarden/engine';
import { inSet } from '@peachgarden/kingdoms';
import { caoPi } from './cao-pi.js';
import { dongZhuo } from './dong-zhuo.js';
import { jiaXu } from './jia-xu.js';
import { luSu } from './lu-su.js';
import { mengHuo } from './meng-huo.js';
import { sunJian } from './sun-jian.js';
import { xuHuang } from './xu-huang.js';
import { zhuRong } from './zhu-rong.js';

/** The generals of the set `forest`. */
export const forestPack = definePack({
  id: 'myth-forest',
  version: '1.0.0',
  givesWay: true,
  players: inSet('forest', [caoPi, dongZhuo, jiaXu, luSu, mengHuo, sunJian, xuHuang, zhuRong]),
  messages: { en: { 'set.forest.name': 'Forest' }, 'zh-CN': { 'set.forest.name': '林' } },
});
