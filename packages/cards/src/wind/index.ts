import { definePack } from '@peachgarden/engine';
import { inSet } from '@peachgarden/kingdoms';
import { caoRen } from './cao-ren.js';
import { huangZhong } from './huang-zhong.js';
import { weiYan } from './wei-yan.js';
import { xiahouYuan } from './xiahou-yuan.js';
import { xiaoQiao } from './xiao-qiao.js';
import { yuJi } from './yu-ji.js';
import { zhangJiao } from './zhang-jiao.js';
import { zhouTai } from './zhou-tai.js';

/** The generals of the set `wind`. */
export const windPack = definePack({
  id: 'myth-wind',
  version: '1.0.0',
  givesWay: true,
  players: inSet('wind', [caoRen, huangZhong, weiYan, xiahouYuan, xiaoQiao, yuJi, zhangJiao, zhouTai]),
  messages: { en: { 'set.wind.name': 'Wind' }, 'zh-CN': { 'set.wind.name': '风' } },
});
