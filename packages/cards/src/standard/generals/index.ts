import { inSet } from '@peachgarden/kingdoms';
import { diaoChan } from './qun/diao-chan.js';
import { huaTuo } from './qun/hua-tuo.js';
import { luBu } from './qun/lu-bu.js';
import { guanYu } from './shu/guan-yu.js';
import { huangYueying } from './shu/huang-yueying.js';
import { liuBei } from './shu/liu-bei.js';
import { maChao } from './shu/ma-chao.js';
import { zhangFei } from './shu/zhang-fei.js';
import { zhaoYun } from './shu/zhao-yun.js';
import { zhugeLiang } from './shu/zhuge-liang.js';
import { caoCao } from './wei/cao-cao.js';
import { guoJia } from './wei/guo-jia.js';
import { simaYi } from './wei/sima-yi.js';
import { xiahouDun } from './wei/xiahou-dun.js';
import { xuChu } from './wei/xu-chu.js';
import { zhangLiao } from './wei/zhang-liao.js';
import { zhenJi } from './wei/zhen-ji.js';
import { daQiao } from './wu/da-qiao.js';
import { ganNing } from './wu/gan-ning.js';
import { huangGai } from './wu/huang-gai.js';
import { luMeng } from './wu/lu-meng.js';
import { luXun } from './wu/lu-xun.js';
import { sunQuan } from './wu/sun-quan.js';
import { sunShangxiang } from './wu/sun-shangxiang.js';
import { zhouYu } from './wu/zhou-yu.js';

/** The 25 generals of the Standard set. */
// prettier-ignore
export const generals = inSet('standard', [
  diaoChan, huaTuo, luBu, guanYu, huangYueying, liuBei, maChao, zhangFei, zhaoYun, zhugeLiang, caoCao, guoJia, simaYi,
  xiahouDun, xuChu, zhangLiao, zhenJi, daQiao, ganNing, huangGai, luMeng, luXun, sunQuan, sunShangxiang, zhouYu,
]);
