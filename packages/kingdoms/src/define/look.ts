/** What a picture can be composed of. The page draws them. */
// prettier-ignore
export const PARTS = {
  face: [
    'hero', 'veteran', 'sage', 'elder', 'lady', 'whole-mask', 'sly-mask', 'tile-mask', 'butterfly-mask',
    'fierce-mask', 'old-mask', 'clown',
  ],
  beard: [
    'long-beard', 'three-strands', 'bristles', 'short-beard', 'forked-beard', 'moustache', 'goatee',
  ],
  mark: [
    'eyepatch', 'scar', 'third-eye', 'crescent', 'blossom', 'earrings', 'veil',
  ],
  hat: [
    'helmet', 'horned-helmet', 'beast-helmet', 'pompoms', 'bead-crown', 'crown', 'winged-cap', 'tall-cap',
    'scholar-cap', 'headscarf', 'topknot', 'headband', 'hood', 'straw-hat', 'fur-hat', 'feathers', 'tiara', 'buns',
    'high-bun',
  ],
  robe: [
    'robe', 'armour', 'gown', 'furs',
  ],
  back: [
    'flags', 'plumes', 'halo',
  ],
  emblem: [
    'sabre', 'sword', 'swords', 'cleaver', 'spears', 'spear', 'snake-spear', 'glaive', 'halberd', 'axe', 'bow',
    'crossbow', 'arrows', 'fan', 'shield', 'trigrams', 'cuirass', 'lion', 'horse', 'horse-head', 'elephant', 'goat',
    'swallow', 'peach', 'blossoms', 'jar', 'gourd', 'bowl', 'wheat', 'lotus', 'lute', 'palm', 'bridge', 'boat',
    'chain', 'storm', 'scroll', 'drum', 'banner', 'coin', 'bell',
  ],
  scene: [
    'sun', 'moon', 'flames', 'bolts', 'waves', 'clouds', 'wind', 'snow', 'stars', 'hills', 'cycle', 'slash',
  ],
} as const;

// prettier-ignore
export const COLOURS = [
  'black', 'grey', 'silver', 'white', 'fair', 'tan', 'brown', 'crimson', 'red', 'pink', 'orange', 'yellow', 'gold',
  'green', 'jade', 'teal', 'sky', 'blue', 'navy', 'purple',
] as const;

export type PartOf<Layer extends keyof typeof PARTS> = (typeof PARTS)[Layer][number];
export type Colour = (typeof COLOURS)[number];
type Part = PartOf<keyof typeof PARTS>;

/** Parts, each with up to two colours, such as `helmet silver red`. In a portrait, `and` begins a second person. */
export type Look = readonly (Part | `${Part} ${string}` | 'and')[];

const parts = new Set<string>(Object.values(PARTS).flat());

/** Whether some text can stand in a look. */
export function isLookEntry(entry: string): boolean {
  const [part = '', ...colours] = entry.split(' ');
  const known = colours.every((colour) => COLOURS.includes(colour as Colour));
  return entry === 'and' || (parts.has(part) && colours.length <= 2 && known);
}
