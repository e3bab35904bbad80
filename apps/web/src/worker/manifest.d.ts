declare module 'virtual:manifest' {
  import type { Pack } from '@peachgarden/engine';

  /** Made from the built-in registry at build time. */
  // eslint-disable-next-line @typescript-eslint/consistent-type-imports -- an ambient module has no relative imports
  export const manifest: import('./packs.js').Manifest;
  /** One for each entry of `manifest.packs`. */
  export const loaders: readonly (() => Promise<{ default: Pack }>)[];
}

declare module 'virtual:data/library' {
  import type { Library } from '@peachgarden/live/library';

  const library: Library;
  export default library;
}

declare module 'virtual:parts' {
  // eslint-disable-next-line @typescript-eslint/consistent-type-imports -- an ambient module has no relative imports
  export const parts: import('./packs.js').Parts;
}
