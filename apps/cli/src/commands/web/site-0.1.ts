// Version 0.1.0 left no list of the files that it wrote, so they are known by their content.

/** The digest of each of its files. That of the page is without the attributes of `PAGE_ATTRIBUTES`. */
export const DIGESTS: Readonly<Record<string, string>> = {
  'boards-CFg756ag.js': '94c8fd45fcfdc1c6',
  'deck-B6YQY0JK.js': '394d5423ef7eb973',
  'decorate-B3KLIx2E.js': '101101899cddf54e',
  'decorateParam-BAzFoyba.js': 'd67bd77c28781631',
  'describe-BarG-jdn.js': '8356598b8ad76da4',
  'duel-DMfggdAy.js': '1703b7ca177b56d3',
  'game-Cj1wp31f.js': '804bd4941af62f3e',
  'hint-BExrI53U.js': 'bf9c8ad0d39f7e41',
  'icon.svg': 'ddde6ff57c602d16',
  'identity-tTqQ59no.js': '8c09cfaf84c2773b',
  'index.html': '6275dba3179e46ac',
  'labels-zGJtddod.js': '039afd4cb90a4fd8',
  'levels-L0pgVE_F.js': '13180c5f2acb6f5a',
  'mind-CWCTphiN.js': 'f458ca49eb3a3f38',
  'opponents-CXPoit8M.js': 'e3dacee672313f9a',
  'peach-garden.js': '6e936bb36c034f7c',
  'plugin-worker.js': '01c27ce31a81e3c1',
  'reference-BEdyJ7lm.js': 'bd3ac2ab7830dde0',
  'replay-BLz_iDXG.js': 'fccafb78035b7438',
  'replay-Bi0dImX9.js': 'c319e627f5183f51',
  'rolldown-runtime-BLXQ4ufn.js': 'a48dc314a578fa82',
  'set-up-5-WTBvsD.js': '7600b3c75b5a07c4',
  'setup-DvQioOM8.js': 'a5f6c94aeb60ecac',
  'site.css': 'cb024c40e4478b43',
  'site.js': '7cbb2f25049a6c4a',
  'sw.js': 'c47ff6ce74076696',
  'worker.js': '091931600afaa5f4',
};

/** What `--plugin` and `--give` added to its page. */
export const PAGE_ATTRIBUTES = /(?<=<pg-site)( plugins="plugins\/[\w-]+\.js")?( give="[\w,-]+")?/;

/** How each of its packs begins and ends. */
export const PACK =
  /^export const format = 1;\nexport const parts = [^]*started\[index\]\.exports\)\);\n {2}\}\n {2}return exports;\n\}\n$/;
