import { randomInt } from 'node:crypto';
import { LIMITS } from '../limits.js';
import type { Store } from '../store/store.js';

/** Nothing here can be misread as anything else here. */
const ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
const LENGTH = 6;

/** A short code as it was typed, or nothing if the text is a room's whole key. */
export function asCode(text: string): string | undefined {
  const code = text.replaceAll('-', '').toUpperCase();
  return code.length <= 2 * LENGTH ? code : undefined;
}

export async function newCode(store: Store, key: string): Promise<{ text: string; expires: number }> {
  for (;;) {
    const text = Array.from({ length: LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
    const expires = Date.now() + LIMITS.codeSeconds * 1000;
    if (await store.claimCode(text, key)) return { text, expires };
  }
}
