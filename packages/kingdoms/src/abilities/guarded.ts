import { blame } from '@peachgarden/engine';

/** Wraps a plugin's function, if it gave one, so that what it throws carries the plugin's name. */
export function guarded<Call extends ((a: never, b: never, c: never) => unknown) | undefined>(
  plugin: string,
  call: Call,
): Call {
  if (!call) return undefined as Call;
  return ((a: never, b: never, c: never) => {
    try {
      return call(a, b, c);
    } catch (error) {
      throw blame(plugin, error);
    }
  }) as Call;
}
