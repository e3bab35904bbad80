import type { Pack } from '@peachgarden/engine';

const DEPTH = 6;

/** Wraps every function of a definition so that it says whose it is whenever it is entered or resumed. */
function announce(value: unknown, enter: () => void, depth: number, seen: Set<unknown>): void {
  if (typeof value !== 'object' || !value || !depth || seen.has(value) || ArrayBuffer.isView(value)) return;
  seen.add(value);
  for (const [field, inner] of Object.entries(value as Record<string, unknown>)) {
    if (typeof inner !== 'function') announce(inner, enter, depth - 1, seen);
    else {
      const traced = new Proxy(inner, {
        apply(target, self, args) {
          enter();
          const result: unknown = Reflect.apply(target, self, args);
          const { next } = (result ?? {}) as Partial<Generator>;
          if (next) Object.assign(result as object, { next: (sent: unknown) => (enter(), next.call(result, sent)) });
          else if (field === 'create') announce(result, enter, 1, new Set());
          return result;
        },
      });
      Reflect.set(value, field, traced);
    }
  }
}

/** Changes packs in place so that a host can name the plugin that loops. `enter` gives the function to call for an id. */
export function tracePacks(packs: readonly Pack[], enter: (id: string) => () => void): void {
  const seen = new Set<unknown>();
  for (const list of ['cards', 'players', 'opponents', 'games'] as const) {
    for (const plugin of packs.flatMap<object>((pack) => pack[list] ?? [])) {
      const { id } = plugin as { id?: string };
      if (id) announce(plugin, enter(id), DEPTH, seen);
    }
  }
}
