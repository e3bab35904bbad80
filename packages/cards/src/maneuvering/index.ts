import { ancientBlade } from './ancient-blade.js';
import { fireAttack } from './fire-attack.js';
import { fireKill } from './fire-kill.js';
import { hualiu } from './hualiu.js';
import { ironChain } from './iron-chain.js';
import { silverLion } from './silver-lion.js';
import { supplyShortage } from './supply-shortage.js';
import { thunderKill } from './thunder-kill.js';
import { vermilionFan } from './vermilion-fan.js';
import { vineArmor } from './vine-armor.js';
import { wine } from './wine.js';

/** The cards that the Maneuvering set adds. */
// prettier-ignore
export const maneuveringCards = [
  ancientBlade, fireAttack, fireKill, hualiu, ironChain, silverLion, supplyShortage, thunderKill, vermilionFan,
  vineArmor, wine,
];
