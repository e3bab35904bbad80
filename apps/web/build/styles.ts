import { readFileSync } from 'node:fs';
import { Features, transform } from 'lightningcss';
import type { Plugin } from 'vite';

/** The oldest browsers that the page runs in. */
export const TARGET = ['safari16.4', 'chrome111', 'firefox121'];

const targets = {
  safari: (16 << 16) | (4 << 8),
  ios_saf: (16 << 16) | (4 << 8),
  chrome: 111 << 16,
  firefox: 121 << 16,
};

/** An argument of a function, with brackets up to three deep. */
const ARGUMENT = String.raw`((?:[^(),]|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))+)`;
const LIGHT_DARK = new RegExp(String.raw`light-dark\(${ARGUMENT},${ARGUMENT}\)`, 'g');

/** One of the two is `initial`, so that its fallback is used, and the other is empty. */
const SWITCH =
  ':host,html{--pg-new:initial;--pg-old: }@supports not (color:light-dark(red,red)){:host,html{--pg-new: ;--pg-old:initial}}';

/**
 * Minifies a style sheet and lowers it to `TARGET`. Lightning CSS's own lowering of `light-dark()` follows only the
 * `color-scheme` of sheets that it compiled, and an embedded game follows its page's. So the function stays where it
 * works, and elsewhere the two colours are mixed by `--pg-dark`, which is 0% or 100%.
 */
export function lowerStyles(source: string, filename: string): string {
  const code = Buffer.from(source);
  const minified = transform({ filename, code, targets, minify: true, exclude: Features.LightDark }).code.toString();
  const lowered = minified.replace(
    LIGHT_DARK,
    'var(--pg-new,$&) var(--pg-old,color-mix(in srgb,$1,$2 var(--pg-dark,0%)))',
  );
  return lowered === minified ? minified : SWITCH + lowered;
}

/** Writes the style sheet of the page itself. */
export function pageStyles(): Plugin {
  return {
    name: 'page-styles',
    generateBundle() {
      const source = readFileSync(new URL('../src/site/site.css', import.meta.url), 'utf8');
      this.emitFile({ type: 'asset', fileName: 'site.css', source: lowerStyles(source, 'site.css') });
    },
  };
}
