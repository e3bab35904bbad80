/** Bits from 0 to 29 stay small integers on every JavaScript engine. The last is for the hooks that packs declare. */
const PACK_BIT = 29;

/**
 * A timing window or a query. Each seat keeps a mask of the bits that its abilities listen to, so that a hook that
 * nobody listens to costs a single test. Hooks may share a bit: a set bit only means that the abilities are looked at.
 */
export class Hook<Context = never> {
  /** @internal */ readonly bit: number;

  /** @internal */
  constructor(
    readonly id: string,
    /** Its place among the built-in ones. */
    place?: number,
    /** @internal A window closes early once this holds. */
    readonly settled?: (context: Context) => boolean,
  ) {
    this.bit = 1 << (place === undefined ? PACK_BIT : place % PACK_BIT);
  }
}

/** The built-in hooks, from their ids and what settles each. */
export function hooksOf<Contexts>(settled: {
  [Id in keyof Contexts]: ((context: Contexts[Id]) => boolean) | undefined;
}): { readonly [Id in keyof Contexts]: Hook<Contexts[Id]> } {
  const hooks = Object.entries(settled).map(([id, test], place) => [id, new Hook(id, place, test as never)]);
  return Object.fromEntries(hooks) as never;
}

/** Whether an id is one that a pack may declare. The colon keeps it apart from any that a later release adds. */
export function isPackHook(id: string): boolean {
  return /^[\w-]+:[\w-]+$/.test(id);
}

/** A hook that a pack declares. */
export function packHook(id: string): Hook {
  if (!isPackHook(id))
    throw new Error(`The id "${id}" must have the pack's name before a colon, as in "my-pack:feast".`);
  return new Hook(id);
}
