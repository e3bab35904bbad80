import { html, svg } from 'lit';
import type { TemplateResult } from 'lit';

const PATHS = {
  back: 'M14 5l-7 7 7 7',
  forward: 'M10 5l7 7-7 7',
  first: 'M6 5v14M18 5l-8 7 8 7',
  last: 'M18 5v14M6 5l8 7-8 7',
  close: 'M6 6l12 12M18 6L6 18',
  menu: 'M4 7h16M4 12h16M4 17h10',
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3',
  hint: 'M9 21h6M12 3a6 6 0 00-4 10.5c1 1 1 2 1 3.5h6c0-1.5 0-2.5 1-3.5A6 6 0 0012 3z',
  pause: 'M8 5v14M16 5v14',
  play: 'M7 4l13 8-13 8z',
  step: 'M5 5l10 7-10 7zM19 5v14',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  open: 'M12 16V5M7 9l5-5 5 5M5 20h14',
  reach: 'M3 12h18M7 8l-4 4 4 4M17 8l4 4-4 4',
  aim: 'M12 5a7 7 0 100 14 7 7 0 000-14zM12 2v6M12 16v6M2 12h6M16 12h6',
  sort: 'M7 4v16M3 16l4 4 4-4M14 6h7M14 11h5M14 16h3',
  check: 'M5 13l5 5 9-11',
  crown: 'M5 18L3 7l5 4 4-7 4 7 5-4-2 11z',
  sound: 'M4 9v6h4l5 4V5L8 9zM16 9q2 3 0 6M19 6q4 6 0 12',
  muted: 'M4 9v6h4l5 4V5L8 9zM17 9l5 6M22 9l-5 6',
  moon: 'M20 14A8.5 8.5 0 1110 4a7 7 0 0010 10z',
  sun: 'M12 8a4 4 0 100 8 4 4 0 000-8zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1 1M18 18l1 1M5 19l1-1M18 6l1-1',
};

/** The name of a line drawing. */
export type Icon = keyof typeof PATHS;

/** A small line drawing, hidden from screen readers. */
export function icon(name: Icon): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}

/** The outline of a peach, which stands for a point of HP, in a box of 12 by 13. */
export const PEACH = 'M6 1.5C8 3.5 11 4.5 11 8c0 2.5-2.5 4.5-5 3.3C3.5 12.5 1 10.5 1 8c0-3.5 3-4.5 5-6.5z';

/** A five-petalled peach blossom of radius 10, for use inside an SVG. */
export function blossom(x: number, y: number, scale = 1, turn = 0): TemplateResult {
  return svg`<g class="blossom" transform="translate(${x} ${y}) rotate(${turn}) scale(${scale})">${[0, 1, 2, 3, 4].map(
    (petal) => svg`<path transform="rotate(${petal * 72})" d="M0-1C-6-4-4.5-9 0-10.5 4.5-9 6-4 0-1z"/>`,
  )}<circle r="1.7"/></g>`;
}

/** Hills in washes of ink, along the bottom of whatever holds them. */
export const hills = html`<svg
  class="hills"
  viewBox="0 0 1440 400"
  preserveAspectRatio="xMidYMin slice"
  aria-hidden="true"
>
  <linearGradient id="wash" x2="0" y2="1">
    <stop stop-color="currentColor" />
    <stop offset="1" stop-color="currentColor" stop-opacity="0" />
  </linearGradient>
  <g fill="url(#wash)">
    <path
      opacity=".5"
      d="M0 400V170c40-10 60-90 105-96s50 70 90 74 44-118 96-122 56 130 112 150 70-40 120-30 90 90 180 84 100-70 150-76 60 36 100 22 52-150 108-152 54 104 96 108 46-60 88-54 60 100 110 104 60-30 85-36v254z"
    />
    <path
      opacity=".8"
      d="M0 400V250c60-6 80-70 140-66s80 80 150 84 90-50 150-40 130 80 260 76 170-60 240-64 70 30 130 14 70-84 130-80 90 86 150 90 60-14 90-20v156z"
    />
    <path d="M0 400v-70c90-40 170-30 260 0s200 40 340 30 260 10 400-14 190-60 280-46 110 30 160 26v74z" />
  </g>
</svg>`;
