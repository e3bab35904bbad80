// The shapes in which a pack may speak to the page. Whatever the page counts up to, or puts in a style or an address,
// is held to a range. Other fields pass as the plain JSON that they are.
import type { Message, Param } from '@peachgarden/engine/text';
import * as z from 'zod/mini';
import type { Content } from '../../protocol.js';

export const [maybe, fields] = [z.optional, z.looseObject];
export const text = z.string().check(z.maxLength(20_000));
export const count = z.int().check(z.minimum(0));
export const small = z.number().check(z.minimum(-1000), z.maximum(1000));
export const seat = count.check(z.maximum(63));
export const flag = z.boolean();

/** A list that is short enough to draw. */
export const list = <Item extends z.ZodMiniType>(item: Item, most = 1000): z.ZodMiniArray<Item> =>
  z.array(item).check(z.maxLength(most));
export const named = <Value extends z.ZodMiniType>(value: Value): z.ZodMiniRecord<typeof text, Value> =>
  z.record(text, value);

export const face = {
  id: text,
  suit: maybe(z.enum(['spade', 'heart', 'club', 'diamond'])),
  rank: maybe(small),
};

export const param: z.ZodMiniType<Param> = z.lazy(() =>
  z.union([
    text,
    z.number(),
    message,
    z.object({ seat, name: param }),
    z.object({ card: fields(face) }),
    z.object({ text: named(text) }),
    list(param),
  ]),
);
export const message: z.ZodMiniType<Message> = fields({ key: text, params: maybe(named(param)) });

/** Messages nest, so a template that used a value many times would multiply it at every level. */
function repeats(template: string): boolean {
  const uses = new Map<string, number>();
  for (const name of template.match(/\{\w+\}/g) ?? []) uses.set(name, (uses.get(name) ?? 0) + 1);
  return [...uses.values()].some((times) => times > 2);
}

/** A pack's texts, without any that would stand in for the page's own. */
const templates = z.pipe(
  named(text),
  z.transform((all) =>
    Object.fromEntries(Object.entries(all).filter(([key, template]) => !key.startsWith('web.') && !repeats(template))),
  ),
);

/** The page would fetch a picture with any other address, on the pack's behalf. */
const picture = z.pipe(
  maybe(z.string()),
  z.transform((url) => (/^data:image\/[\w+]+[;,]/.test(url ?? '') ? url : undefined)),
);

const pictured = { picture: maybe(picture), look: maybe(list(text, 40)) };

export const content = z.object({
  catalog: named(templates),
  cards: maybe(
    named(z.object({ kind: text, traits: list(text), slot: maybe(text), sets: maybe(list(text)), ...pictured })),
  ),
  players: maybe(
    named(
      z.object({
        hp: small,
        skills: list(text),
        kingdom: maybe(text),
        gender: maybe(text),
        set: maybe(text),
        ...pictured,
      }),
    ),
  ),
}) satisfies z.ZodMiniType<Content>;
