import type { Owning } from '../define/windows.js';

/** Bits from 0 to 29 stay small integers on every JavaScript engine. */
const BITS = 30;

let count = 0;
let bits = 0;

/**
 * A timing window or a query. Each seat keeps a mask of the bits that its abilities listen to, so that a hook that
 * nobody listens to costs a single test. Hooks may share a bit: a set bit only means that the abilities are looked at.
 */
export class Hook<Context = never> {
  /** Where an ability keeps its trigger or modifier. It has no bearing on play. */
  readonly index = count++;
  readonly bit: number;

  /** A window closes early once `settled` holds. One that is seldom opened shares the bit of another, `beside`. */
  constructor(
    readonly settled?: (context: Context) => boolean,
    beside?: Hook,
  ) {
    this.bit = beside?.bit ?? 1 << (bits++ % BITS);
  }
}

/** Whether an id is one that a pack may declare. The colon keeps it apart from any that a later release adds. */
export function isPackHook(id: string): boolean {
  return /^[\w-]+:[\w-]+$/.test(id);
}

const declared = new Map<string, Hook<Owning>>();

/** The hook that packs mean by an id. */
export function packHook(id: string): Hook<Owning> {
  let hook = declared.get(id);
  if (hook) return hook;
  if (!isPackHook(id))
    throw new Error(`The id "${id}" must have the pack's name before a colon, as in "my-pack:feast".`);
  declared.set(id, (hook = new Hook()));
  return hook;
}

/** What grants an ability, in the order in which one seat's abilities get their chance. */
export const ABILITY_CLASSES = ['mark', 'skill', 'card'] as const;

export type AbilityClass = (typeof ABILITY_CLASSES)[number];
