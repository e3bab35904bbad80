import type { Look } from '@peachgarden/kingdoms';

export const windGenerals: Readonly<Record<string, Look>> = {
  'cao-ren': ['tile-mask red', 'horned-helmet silver gold', 'short-beard', 'armour blue silver', 'shield'],
  'xiahou-yuan': ['butterfly-mask blue orange', 'helmet gold blue', 'forked-beard', 'armour blue', 'flags sky'],
  'huang-zhong': ['veteran tan white', 'pompoms gold orange', 'long-beard white', 'armour yellow', 'bow'],
  'wei-yan': ['fierce-mask purple red', 'horned-helmet black red', 'forked-beard crimson', 'armour crimson'],
  'xiao-qiao': ['lady', 'buns pink', 'gown jade pink', 'fan pink white'],
  'zhou-tai': ['veteran', 'headband teal', 'scar', 'short-beard', 'armour black silver'],
  'zhang-jiao': ['whole-mask tan', 'headband yellow grey', 'forked-beard grey', 'robe yellow black', 'bolts'],
  'yu-ji': ['elder', 'hood teal white', 'long-beard white', 'robe teal', 'clouds white'],
};
