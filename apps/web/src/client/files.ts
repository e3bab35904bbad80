import { Problem } from './host.js';

/** As large as a record may be. It is checked before reading, so that a huge file is refused at once. */
const MAX_MEGABYTES = 64;

/** The bytes of a file that a person chose. Rejects with a `Problem`. */
export async function readFile(file: File): Promise<Uint8Array> {
  const { name, size } = file;
  if (size > MAX_MEGABYTES * 1024 * 1024) {
    throw new Problem({ key: 'web.error.file-size', params: { name, limit: MAX_MEGABYTES } });
  }
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Problem({ key: 'web.error.file', params: { name } });
  }
}

/** Hands the person a file. */
export function download(name: string, content: BlobPart, type = 'application/json'): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
