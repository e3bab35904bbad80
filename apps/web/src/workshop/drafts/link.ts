import { deflate, inflate } from '../gzip.js';
import { MAX_BYTES, readDraft, refusal, toFile } from './draft-file.js';
import type { Draft } from './draft-file.js';

const VERSION = 1;
/** Every browser opens an address of this length. */
export const MAX_LINK = 60_000;

/** What follows `#/workshop/` in a link that holds a draft. A browser sends none of it to the host. */
export async function toLink(draft: Draft): Promise<string> {
  const bytes = Array.from(await deflate(toFile(draft)), (byte) => String.fromCharCode(byte));
  return `${VERSION}.${btoa(bytes.join('')).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** Rejects with a `Problem`. A chat may have taken the end of a sentence for part of the link. */
export async function fromLink(link: string): Promise<Draft> {
  const [, version, data = ''] = /^(\d+)\.([\w-]*)/.exec(link) ?? [];
  if (Number(version) > VERSION) throw refusal('newer');
  let file: Blob;
  try {
    const bytes = Uint8Array.from(atob(data.replaceAll('-', '+').replaceAll('_', '/')), (char) => char.charCodeAt(0));
    file = await inflate(new Blob([bytes]), MAX_BYTES);
  } catch (error) {
    throw refusal(error instanceof RangeError ? 'size' : 'link');
  }
  return readDraft(file);
}
