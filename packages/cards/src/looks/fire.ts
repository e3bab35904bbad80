import type { Look } from '@peachgarden/kingdoms';

export const fireGenerals: Readonly<Record<string, Look>> = {
  'dian-wei': ['fierce-mask yellow black', 'headscarf navy red', 'bristles red', 'armour black', 'halberd'],
  'xun-yu': ['sage', 'winged-cap black jade', 'three-strands', 'robe blue', 'scroll'],
  'pang-tong': ['clown tan', 'straw-hat grey black', 'bristles', 'robe brown', 'chain'],
  wolong: ['hero', 'scholar-cap white teal', 'robe white teal', 'flames orange', 'fan'],
  'taishi-ci': ['tile-mask green', 'pompoms teal yellow', 'forked-beard', 'armour green', 'arrows'],
  'pang-de': ['old-mask crimson', 'headband white', 'forked-beard', 'furs black white'],
  'yuan-shao': ['veteran fair', 'helmet gold purple', 'moustache', 'armour gold yellow', 'flags yellow red'],
  'yan-liang-wen-chou': [
    'fierce-mask red gold',
    'helmet black yellow',
    'short-beard',
    'armour black',
    'and',
    'butterfly-mask blue',
    'horned-helmet gold white',
    'bristles red',
    'armour blue',
  ],
};
