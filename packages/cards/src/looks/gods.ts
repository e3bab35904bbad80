import type { Look } from '@peachgarden/kingdoms';

export const godsGenerals: Readonly<Record<string, Look>> = {
  'god-guan-yu': ['whole-mask crimson gold', 'pompoms green gold', 'long-beard', 'armour green', 'halo jade green'],
  'god-lu-meng': ['whole-mask silver navy', 'hood white teal', 'goatee', 'robe teal', 'halo sky blue'],
  'god-zhou-yu': ['hero white orange', 'crown red gold', 'armour white', 'flames', 'lute'],
  'god-zhuge-liang': [
    'sage white grey',
    'topknot silver white',
    'three-strands white',
    'robe white navy',
    'stars',
    'fan',
  ],
  'god-cao-cao': ['sly-mask gold', 'bead-crown', 'long-beard', 'robe black gold', 'halo purple navy'],
  'god-lu-bu': [
    'fierce-mask gold crimson',
    'horned-helmet crimson black',
    'plumes red',
    'armour black',
    'halo red black',
  ],
  'god-zhao-yun': ['tile-mask silver', 'beast-helmet white blue', 'armour white sky', 'halo blue white'],
  'god-sima-yi': [
    'sly-mask white navy',
    'topknot purple grey',
    'third-eye purple',
    'goatee grey',
    'furs black purple',
    'moon purple',
  ],
};
