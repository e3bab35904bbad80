import { definePack } from '@peachgarden/engine';
import { inSet } from '@peachgarden/kingdoms';
import { sunJian } from './sun-jian.js';

/** The generals of the set `forest`. */
export const forestPack = definePack({
  id: 'myth-forest',
  version: '1.0.0',
  givesWay: true,
  players: inSet('forest', [sunJian]),
  messages: { en: { 'set.forest.name': 'Forest' }, 'zh-CN': { 'set.forest.name': '林' } },
});
