import { arrowBarrage } from './tricks/arrow-barrage.js';
import { barbarianInvasion } from './tricks/barbarian-invasion.js';
import { borrowedSword } from './tricks/borrowed-sword.js';
import { dismantle } from './tricks/dismantle.js';
import { duel } from './tricks/duel.js';
import { exNihilo } from './tricks/ex-nihilo.js';
import { harvest } from './tricks/harvest.js';
import { indulgence } from './tricks/indulgence.js';
import { lightning } from './tricks/lightning.js';
import { nullification } from './tricks/nullification.js';
import { peachGarden } from './tricks/peach-garden.js';
import { snatch } from './tricks/snatch.js';
import { eightTrigrams } from './equipment/armour/eight-trigrams.js';
import { renwangShield } from './equipment/armour/renwang-shield.js';
import { chitu } from './equipment/horses/chitu.js';
import { dayuan } from './equipment/horses/dayuan.js';
import { dilu } from './equipment/horses/dilu.js';
import { jueying } from './equipment/horses/jueying.js';
import { zhuahuangFeidian } from './equipment/horses/zhuahuang-feidian.js';
import { zixing } from './equipment/horses/zixing.js';
import { crossbow } from './equipment/weapons/crossbow.js';
import { greenDragonBlade } from './equipment/weapons/green-dragon-blade.js';
import { halberd } from './equipment/weapons/halberd.js';
import { iceSword } from './equipment/weapons/ice-sword.js';
import { kirinBow } from './equipment/weapons/kirin-bow.js';
import { qinggangSword } from './equipment/weapons/qinggang-sword.js';
import { serpentSpear } from './equipment/weapons/serpent-spear.js';
import { stoneAxe } from './equipment/weapons/stone-axe.js';
import { twinSwords } from './equipment/weapons/twin-swords.js';

/** The tricks and equipment of the Standard set. Its basic cards come with the duel. */
// prettier-ignore
export const standardCards = [
  arrowBarrage, barbarianInvasion, borrowedSword, dismantle, duel, exNihilo, harvest, indulgence, lightning,
  nullification, peachGarden, snatch, eightTrigrams, renwangShield, chitu, dayuan, dilu, jueying, zhuahuangFeidian,
  zixing, crossbow, greenDragonBlade, halberd, iceSword, kirinBow, qinggangSword, serpentSpear, stoneAxe, twinSwords,
];
