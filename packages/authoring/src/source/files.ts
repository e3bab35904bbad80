/** Where an author's files are: on a disk, or in a page's memory. Every path is absolute. */
export interface Files {
  kind(path: string): 'file' | 'folder' | undefined;
  /** The one spelling of a path that exists, through any links. */
  real(path: string): string;
  list(folder: string): { readonly name: string; isDirectory(): boolean }[];
  /** A disk refuses a file of more than `limit` bytes. */
  read(path: string, limit?: number): Uint8Array;
  /** What messages call a path. */
  shown(path: string): string;
}

/** Files by their paths, such as `art/ambush.svg`, as the root folder of a file system. */
export function filesInMemory(contents: Readonly<Record<string, string | Uint8Array>>): Files {
  const files = new Map(Object.entries(contents).map(([path, content]) => [`/${path}`, content]));
  const list: Files['list'] = (folder) => {
    const start = folder.replace(/\/?$/, '/');
    const inside = [...files.keys()].filter((path) => path.startsWith(start));
    const names = new Set(inside.map((path) => path.slice(start.length).replace(/\/.*/, '')));
    return [...names].map((name) => ({ name, isDirectory: () => !files.has(start + name) }));
  };
  return {
    kind: (path) => (files.has(path) ? 'file' : list(path).length ? 'folder' : undefined),
    real: (path) => path,
    list,
    read(path) {
      const content = files.get(path);
      return content instanceof Uint8Array ? content : new TextEncoder().encode(content);
    },
    shown: (path) => path.slice(1),
  };
}
