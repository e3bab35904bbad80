import type { Pack } from '@peachgarden/engine';
import { firePack } from './fire/index.js';
import { forestPack } from './forest/index.js';
import { godsPack } from './gods/index.js';
import { mountainPack } from './mountain/index.js';
import { windPack } from './wind/index.js';

/** The sets of generals beyond Standard. Each needs the packs of the duel and of the identity game, and no other. */
export const setPacks: readonly Pack[] = [windPack, firePack, forestPack, mountainPack, godsPack];
