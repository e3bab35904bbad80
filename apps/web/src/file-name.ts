/** The last part of a URL's path. */
export function fileName(url: string): string {
  return /([^/?#]*)(?:[?#].*)?$/.exec(url)?.[1] ?? url;
}
