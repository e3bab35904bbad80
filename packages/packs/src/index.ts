import { opponentsPack } from '@peachgarden/ai';
import { boardsPack } from '@peachgarden/boards';
import { duelPack } from '@peachgarden/cards/duel';
import { identityPack } from '@peachgarden/cards/identity';
import { Registry } from '@peachgarden/engine';
import type { Pack } from '@peachgarden/engine';

/** The packs that ship with Peach Garden. */
export const builtinPacks: readonly Pack[] = [duelPack, identityPack, boardsPack, opponentsPack];

/** A registry of the built-in packs and any others. */
export function createRegistry(...packs: readonly Pack[]): Registry {
  return new Registry([...builtinPacks, ...packs]);
}
