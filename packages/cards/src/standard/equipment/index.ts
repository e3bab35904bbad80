import { eightTrigrams } from './armour/eight-trigrams.js';
import { renwangShield } from './armour/renwang-shield.js';
import { silverLion } from '../../maneuvering/silver-lion.js';
import { vineArmor } from '../../maneuvering/vine-armor.js';
import { chitu } from './horses/chitu.js';
import { dayuan } from './horses/dayuan.js';
import { dilu } from './horses/dilu.js';
import { hualiu } from '../../maneuvering/hualiu.js';
import { jueying } from './horses/jueying.js';
import { zhuahuangFeidian } from './horses/zhuahuang-feidian.js';
import { zixing } from './horses/zixing.js';
import { ancientBlade } from '../../maneuvering/ancient-blade.js';
import { crossbow } from './weapons/crossbow.js';
import { greenDragonBlade } from './weapons/green-dragon-blade.js';
import { halberd } from './weapons/halberd.js';
import { iceSword } from './weapons/ice-sword.js';
import { kirinBow } from './weapons/kirin-bow.js';
import { qinggangSword } from './weapons/qinggang-sword.js';
import { serpentSpear } from './weapons/serpent-spear.js';
import { stoneAxe } from './weapons/stone-axe.js';
import { twinSwords } from './weapons/twin-swords.js';
import { vermilionFan } from '../../maneuvering/vermilion-fan.js';

/** Every built-in weapon, armour and horse. */
// prettier-ignore
export const equipment = [
  eightTrigrams, renwangShield, silverLion, vineArmor, chitu, dayuan, dilu, hualiu, jueying, zhuahuangFeidian, zixing,
  ancientBlade, crossbow, greenDragonBlade, halberd, iceSword, kirinBow, qinggangSword, serpentSpear, stoneAxe,
  twinSwords, vermilionFan,
];
