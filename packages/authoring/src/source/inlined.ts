import { filetypemime } from 'magic-bytes.js';

const SHOWN = /^image\/(png|jpeg|webp|avif|gif|bmp)$/;

export const base64 = (bytes: Uint8Array): string =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));

/** The media type of a picture that browsers show. It goes by the content, since a file's name is often wrong. */
export function pictureType(bytes: Uint8Array): string | undefined {
  const found = filetypemime(bytes).find((type) => SHOWN.test(type));
  if (found) return found;
  // The library does not know an animated AVIF.
  if (String.fromCharCode(...bytes.subarray(4, 12)) === 'ftypavis') return 'image/avif';
  // Only ASCII is looked for, and UTF-16 writes that with zeros between.
  const text = new TextDecoder().decode(bytes).replaceAll('\0', '');
  const root = /<(?:\w+:)?(\w+)/.exec(text.replace(/<!--.*?(-->|$)/gs, ''))?.[1];
  return root === 'svg' && text.includes('http://www.w3.org/2000/svg') ? 'image/svg+xml' : undefined;
}

/** A picture as a `data:` URL. */
export const inlined = (bytes: Uint8Array): string => `data:${pictureType(bytes)};base64,${base64(bytes)}`;
