import { arrowBarrage } from './arrow-barrage.js';
import { barbarianInvasion } from './barbarian-invasion.js';
import { borrowedSword } from './borrowed-sword.js';
import { dismantle } from './dismantle.js';
import { duel } from './duel.js';
import { exNihilo } from './ex-nihilo.js';
import { fireAttack } from '../../maneuvering/fire-attack.js';
import { harvest } from './harvest.js';
import { indulgence } from './indulgence.js';
import { ironChain } from '../../maneuvering/iron-chain.js';
import { lightning } from './lightning.js';
import { nullification } from './nullification.js';
import { peachGarden } from './peach-garden.js';
import { snatch } from './snatch.js';
import { supplyShortage } from '../../maneuvering/supply-shortage.js';

/** Every built-in trick. */
// prettier-ignore
export const tricks = [
  arrowBarrage, barbarianInvasion, borrowedSword, dismantle, duel, exNihilo, fireAttack, harvest, indulgence,
  ironChain, lightning, nullification, peachGarden, snatch, supplyShortage,
];
