import { InputError } from '@peachgarden/engine';
import { deckMessages } from './messages.js';

/** The first bytes of an .xlsx or .ods file, and of an .xls file. */
const WORKBOOKS = ['80,75,3,4', '208,207,17,224'];

function attempt(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Without a byte order mark, UTF-16 shows in the zero byte beside every separator and line break. */
function utf16(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  let [even, odd] = [0, 0];
  for (const [index, byte] of bytes.subarray(0, 4096).entries()) {
    if (byte === 0 && index % 2) odd++;
    else if (byte === 0) even++;
  }
  return Math.abs(odd - even) < 3 ? undefined : odd > even ? 'utf-16le' : 'utf-16be';
}

/**
 * The text of a file in UTF-8, UTF-16, GB18030 or, failing those, Windows-1252. A deck has too few words for a library
 * that guesses by statistics: chardet and jschardet both misread short lists of Chinese names.
 */
export function decode(bytes: Uint8Array): string {
  if (WORKBOOKS.includes(bytes.subarray(0, 4).join())) throw new InputError('deck.workbook', {}, deckMessages);
  const wide = utf16(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  return attempt('utf-8', bytes) ?? attempt('gb18030', bytes) ?? new TextDecoder('windows-1252').decode(bytes);
}
