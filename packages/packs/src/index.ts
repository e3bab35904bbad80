import { opponentsPack } from '@peachgarden/ai';
import { boardsPack } from '@peachgarden/boards';
import { duelPack } from '@peachgarden/cards/duel';
import { firePack } from '@peachgarden/cards/fire';
import { forestPack } from '@peachgarden/cards/forest';
import { gauntletPack } from '@peachgarden/cards/gauntlet';
import { godsPack } from '@peachgarden/cards/gods';
import { identityPack } from '@peachgarden/cards/identity';
import { landlordPack } from '@peachgarden/cards/landlord';
import { mountainPack } from '@peachgarden/cards/mountain';
import { teamsPack } from '@peachgarden/cards/teams';
import { windPack } from '@peachgarden/cards/wind';
import { Registry } from '@peachgarden/engine';
import type { Pack } from '@peachgarden/engine';

/** The packs that ship with Peach Garden. */
export const builtinPacks: readonly Pack[] = [
  duelPack,
  identityPack,
  teamsPack,
  landlordPack,
  gauntletPack,
  // The page makes a chunk of each module that a pack is imported from here.
  windPack,
  firePack,
  forestPack,
  mountainPack,
  godsPack,
  boardsPack,
  opponentsPack,
];

/** The built-in packs without which a pack's plugins would not play the same. A page fetches only what it needs. */
export function packsNeededBy(pack: Pack): Pack[] {
  if ([duelPack, boardsPack, opponentsPack].includes(pack)) return [];
  return pack === identityPack ? [duelPack] : [duelPack, identityPack];
}

/** A registry of the built-in packs and any others. */
export function createRegistry(...packs: readonly Pack[]): Registry {
  return new Registry([...builtinPacks, ...packs]);
}
