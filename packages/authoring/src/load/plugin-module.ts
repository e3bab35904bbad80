/** A card or a trait that a module's code asks for by name. */
export interface Reference {
  readonly name: string;
  /** Whether any card with this trait will do, or it must be a card's id. */
  readonly trait: boolean;
  /** Such as `ambush.ts:12`. */
  readonly where: string;
}

/** A picture's URL, or the key of the message that says why it has none. */
export type Located = string | { readonly problem: string };

/** An author's module, already imported. */
export interface PluginModule {
  /** What messages call it, such as `ambush.ts`. Plugins that it exports outside any pack form a pack of this id. */
  readonly name: string;
  /** What importing it gave. For a folder of modules, a list of those. */
  readonly exports: unknown;
  /** The version of that pack. */
  readonly version?: string;
  /** Finds a `picture` that is a relative path. */
  readonly locate?: (picture: string) => Located;
  /** For a host that has read the source. */
  readonly references?: readonly Reference[];
}
