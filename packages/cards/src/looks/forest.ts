import type { Look } from '@peachgarden/kingdoms';

export const forestGenerals: Readonly<Record<string, Look>> = {
  'cao-pi': ['hero white', 'bead-crown black sky', 'moustache', 'robe navy gold'],
  'xu-huang': ['tile-mask white grey', 'headscarf white blue', 'short-beard', 'armour blue silver', 'axe'],
  'meng-huo': ['fierce-mask orange black', 'horned-helmet brown white', 'bristles', 'earrings', 'furs brown yellow'],
  'zhu-rong': ['lady tan', 'feathers', 'earrings', 'furs red yellow', 'flames orange'],
  'sun-jian': ['veteran', 'headscarf red gold', 'forked-beard', 'armour green', 'cleaver'],
  'lu-su': ['sage', 'winged-cap green gold', 'short-beard', 'robe teal', 'wheat'],
  'dong-zhuo': ['sly-mask fair crimson', 'bead-crown crimson', 'bristles grey', 'furs purple black'],
  'jia-xu': ['sly-mask', 'hood black purple', 'goatee grey', 'robe purple black'],
};
