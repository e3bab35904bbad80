import { Problem } from '../../client/host.js';
import { readFile } from '../../client/files.js';
import type { Draft } from '../drafts/draft-file.js';
import { cover, newPen } from './print.js';

/** The length of a picture's URL that leaves a link room for the code. */
const MAX_LENGTH = 60_000;

/** A person's picture, cut to a card's shape and small enough for a link. It keeps none of the file's metadata. */
export async function readPicture(file: File): Promise<string> {
  const bytes = await readFile(file);
  const pen = newPen(450, 630);
  try {
    // The page's policy lets it show a `data:` URL, and not a `blob:` one.
    const reader = new FileReader();
    const read = new Promise((resolve) => (reader.onloadend = resolve));
    reader.readAsDataURL(new Blob([bytes as BlobPart], { type: file.type }));
    await read;
    await cover(pen, reader.result as string);
  } catch {
    throw new Problem({ key: 'web.workshop.error.picture', params: { name: file.name } });
  }
  const urls = [0.9, 0.75, 0.6, 0.45, 0.3].map((quality) => pen.canvas.toDataURL('image/jpeg', quality));
  return urls.find(({ length }) => length <= MAX_LENGTH) ?? (urls.at(-1) as string);
}

/** Gives a plugin a picture, by a line after its id or in place of the one that it has. Undefined if that is not found. */
export function withPicture(
  { code, pictures }: Draft,
  id: string,
  old: string | undefined,
  url: string,
): Partial<Draft> | undefined {
  const named = Object.keys(pictures).find((name) => pictures[name] === old && code.includes(`./${name}`));
  const file = named?.startsWith(`${id}.`) ? named : `${id}.jpg`;
  const changed = { pictures: { ...pictures, [file]: url } };
  if (code.includes(`./${file}`)) return changed;
  if (old) {
    const written = named ? `./${named}` : old;
    return code.includes(written) ? { ...changed, code: code.replace(written, `./${file}`) } : undefined;
  }
  // A general comes after its skills, one of which may have the same id.
  const found = [...code.matchAll(new RegExp(`(\\s*)\\bid: *(['"])${id}\\2 *,`, 'g'))].at(-1);
  const end = found && found.index + found[0].length;
  return found && { ...changed, code: `${code.slice(0, end)}${found[1]}picture: './${file}',${code.slice(end)}` };
}
