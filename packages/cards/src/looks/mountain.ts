import type { Look } from '@peachgarden/kingdoms';

export const mountainGenerals: Readonly<Record<string, Look>> = {
  'zhang-he': ['tile-mask purple', 'helmet silver purple', 'plumes sky', 'three-strands', 'armour purple'],
  'deng-ai': ['veteran', 'fur-hat blue grey', 'goatee', 'furs navy grey', 'hills navy'],
  'jiang-wei': ['tile-mask red', 'helmet green white', 'crescent', 'armour green silver', 'flags green'],
  'liu-shan': ['clown', 'bead-crown gold jade', 'robe yellow red'],
  'sun-ce': ['hero tan', 'headband red', 'armour red', 'flags orange', 'spear'],
  'zhang-zhao-zhang-hong': [
    'elder',
    'tall-cap green',
    'long-beard white',
    'robe green',
    'and',
    'sage',
    'winged-cap',
    'three-strands',
    'robe teal',
  ],
  'zuo-ci': ['elder', 'topknot teal white', 'forked-beard white', 'robe grey', 'wind white', 'trigrams'],
  'cai-wenji': ['lady', 'fur-hat teal', 'furs teal tan', 'lute'],
};
