/** The version of every list that is kept here. */
const VERSION = 1;

/** The items, or undefined if what is stored is damaged or from a later release. Throws if storage is blocked. */
function read(name: string): unknown[] | undefined {
  const text = localStorage.getItem(`peachgarden.${name}`);
  if (text === null) return [];
  const { version, items } = JSON.parse(text) as { version?: unknown; items?: unknown };
  return version === VERSION && Array.isArray(items) ? items : undefined;
}

/** A list on this device that only grows, stored as `{ version, items }`. What cannot be read is never written over. */
export class KeptList<Item extends { readonly id: string }> {
  constructor(private readonly name: string) {}

  get items(): Item[] {
    try {
      return (read(this.name) ?? []).filter((item): item is Item => typeof (item as Item | null)?.id === 'string');
    } catch {
      return [];
    }
  }

  /** Adds an item, unless one with its id is there. False if it cannot be kept. */
  add(item: Item): boolean {
    try {
      const items = read(this.name);
      if (items && !this.items.some(({ id }) => id === item.id))
        localStorage.setItem(`peachgarden.${this.name}`, JSON.stringify({ version: VERSION, items: [...items, item] }));
      return items !== undefined;
    } catch {
      return false;
    }
  }
}
