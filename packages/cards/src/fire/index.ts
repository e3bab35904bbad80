import { definePack } from '@peachgarden/engine';
import { inSet } from '@peachgarden/kingdoms';
import { dianWei } from './dian-wei.js';
import { pangDe } from './pang-de.js';
import { pangTong } from './pang-tong.js';
import { taishiCi } from './taishi-ci.js';
import { wolong } from './wolong.js';
import { xunYu } from './xun-yu.js';
import { yanLiangWenChou } from './yan-liang-wen-chou.js';
import { yuanShao } from './yuan-shao.js';

/** The generals of the set `fire`. */
export const firePack = definePack({
  id: 'myth-fire',
  version: '1.0.0',
  givesWay: true,
  players: inSet('fire', [dianWei, pangDe, pangTong, taishiCi, wolong, xunYu, yanLiangWenChou, yuanShao]),
  messages: { en: { 'set.fire.name': 'Fire' }, 'zh-CN': { 'set.fire.name': '火' } },
});
