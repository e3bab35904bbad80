import * as ai from '@peachgarden/ai';
import * as coach from '@peachgarden/ai/coach';
import { train } from '@peachgarden/ai/training';
import * as boards from '@peachgarden/boards';
import * as cards from '@peachgarden/cards';
import * as engine from '@peachgarden/engine/public';
import { builtinPacks, createRegistry } from '@peachgarden/packs';

/** A pack takes the API from here, so that it never brings a second copy of the engine. */
export const API = new Map<string, object>([
  ['peachgarden', { ...engine, builtinPacks, createRegistry }],
  ['peachgarden/engine', engine],
  ['peachgarden/cards', cards],
  ['peachgarden/boards', boards],
  ['peachgarden/ai', { ...ai, ...coach, train }],
]);
