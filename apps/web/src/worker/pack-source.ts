// What the text of a pack tells: whether it has changed, and which line of its author's files threw.
import { AnyMap, originalPositionFor } from '@jridgewell/trace-mapping';
import { fileName } from '../file-name.js';
import type { PackSource } from '../protocol.js';
import type { Edition } from './edition.js';

/** FNV-1a. `crypto.subtle` is missing on a plain HTTP host, such as a computer that serves a phone. */
function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `${text.length}-${hash >>> 0}`;
}

/** The edition of some packs. */
export function editionOf(sources: readonly PackSource[]): Edition {
  const edition: Record<string, string> = {};
  for (const { url, text } of sources) edition[fileName(url)] = fingerprint((edition[fileName(url)] ?? '') + text);
  return edition;
}

function original({ url, text }: PackSource, line: number, column: number): string | undefined {
  const inline = /\/\/# sourceMappingURL=data:[^,]*;base64,(\S+)\s*$/.exec(text)?.[1];
  if (!inline) return `${fileName(url)}:${line}`;
  const map = new TextDecoder().decode(Uint8Array.from(atob(inline), (byte) => byte.charCodeAt(0)));
  const place = originalPositionFor(new AnyMap(map), { line, column: column - 1 });
  return place.source && !place.source.includes('node_modules/') ? `${place.source}:${place.line}` : undefined;
}

/** The innermost line of an author's files that an error, or what caused it, passed through. */
export function thrownAt(error: unknown, sources: readonly PackSource[]): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const inner = thrownAt(error.cause, sources);
  if (inner) return inner;
  for (const frame of String(error.stack).split('\n')) {
    for (const source of sources) {
      const [, line, column] = /^:(\d+):(\d+)/.exec(frame.split(source.url)[1] ?? '') ?? [];
      const place = line && original(source, Number(line), Number(column));
      if (place) return place;
    }
  }
  return undefined;
}
