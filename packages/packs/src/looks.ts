export { looks as builtinLooks } from '@peachgarden/cards/looks';
export type { Colour, Look, PartOf } from '@peachgarden/cards/looks';
