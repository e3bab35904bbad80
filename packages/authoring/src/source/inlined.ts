import { extname } from 'pathe';

const MEDIA_TYPES: Readonly<Record<string, string>> = { jpg: 'jpeg', svg: 'svg+xml' };

export const base64 = (bytes: Uint8Array): string =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));

/** A picture as a `data:` URL. */
export function inlined(path: string, bytes: Uint8Array): string {
  const ending = extname(path).slice(1).toLowerCase();
  return `data:image/${MEDIA_TYPES[ending] ?? ending};base64,${base64(bytes)}`;
}
