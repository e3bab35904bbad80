import { css } from 'lit';
import type { CSSResult } from 'lit';

/**
 * For an element that lays itself out by its own width, and so takes none from its content. It fills its parent, and
 * where the parent shrinks to fit, the first column asks for up to `usual` pixels.
 */
export function filling(usual: number): CSSResult {
  return css`
    :host {
      display: grid;
      grid-template: 100% / minmax(0, ${usual}px) minmax(0, 1fr);
      width: 100%;
      min-width: 0;
    }
    :host > * {
      grid-column: 1 / -1;
    }
  `;
}

/** Ink, paper and seal red. Each colour and font can be set from outside through its `--pg-` property. */
export const theme = css`
  :host {
    --paper: var(--pg-paper, light-dark(#f2e9d5, #15171c));
    --raised: var(--pg-surface, light-dark(#fcf8ec, #22252d));
    --ink: var(--pg-ink, light-dark(#231d17, #efe6d2));
    --muted: var(--pg-muted, light-dark(#62553f, #b7ac95));
    --line: var(--pg-line, light-dark(#cdbc98, #454852));
    --seal: var(--pg-accent, #b02a1f);
    --red: var(--pg-accent, light-dark(#a8261c, #ff9482));
    --blue: light-dark(#244a7c, #93bcf5);
    --jade: light-dark(#1c6453, #7fd4b8);
    --gold: light-dark(#7d570b, #e9c169);
    --on-seal: #fff8ea;
    --serif: var(
      --pg-font,
      'Iowan Old Style',
      'Palatino Linotype',
      Palatino,
      Georgia,
      'Narrow Marks',
      'Noto Serif CJK SC',
      serif
    );
    --brush: 'Kaiti SC', STKaiti, KaiTi, 'Noto Serif CJK SC', 'Songti SC', serif;
    --shadow: 0 1px 2px #2a1a0526, 0 6px 18px -6px #2a1a0545;
    display: block;
    box-sizing: border-box;
    color: var(--ink);
    font-family: var(--serif);
    font-variant: lining-nums;
    font-style: normal;
    line-height: 1.35;
    letter-spacing: normal;
    word-spacing: normal;
    text-indent: 0;
    text-shadow: none;
    text-transform: none;
    white-space: normal;
    -webkit-tap-highlight-color: transparent;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  *,
  ::before,
  ::after {
    box-sizing: border-box;
    scrollbar-width: thin;
    scrollbar-color: var(--line) transparent;
  }
  h1,
  h2,
  h3,
  p,
  ul,
  ol,
  dl,
  dd {
    margin: 0;
    padding: 0;
  }
  ul,
  ol {
    list-style: none;
  }
  h3,
  legend,
  summary {
    color: var(--muted);
    font-size: 12px;
    font-weight: 700;
    letter-spacing: 0.09em;
    text-transform: uppercase;
  }
  button,
  input,
  select {
    color: inherit;
    font: inherit;
    touch-action: manipulation;
  }
  button {
    padding: 0;
    border: 0;
    background: none;
    cursor: pointer;
  }
  :focus-visible {
    outline: 3px solid var(--blue);
    outline-offset: 2px;
  }
  [tabindex='-1']:not(button):focus-visible {
    outline: none;
  }
  .button,
  .field > :is(input, select) {
    min-width: 44px;
    min-height: 44px;
    padding: 0 14px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--raised);
  }
  .button {
    display: inline-flex;
    gap: 6px;
    align-items: center;
    justify-content: center;
    color: inherit;
    font-weight: 600;
    line-height: 1.1;
    text-decoration: none;
    cursor: pointer;
    transition:
      border-color 0.15s,
      translate 0.1s;
  }
  .button:hover {
    border-color: var(--ink);
  }
  .button:active {
    translate: 0 1px;
  }
  .button.primary,
  .button[aria-pressed='true'] {
    border-color: var(--seal);
    background: var(--seal);
    box-shadow:
      inset 0 0 0 2px var(--seal),
      inset 0 0 0 3px #fff8ea66;
    color: var(--on-seal);
  }
  .button.quiet {
    padding: 0 10px;
    border-color: transparent;
    background: none;
  }
  .button.quiet:hover {
    background: color-mix(in srgb, var(--ink) 8%, transparent);
  }
  .button[aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }
  .field {
    display: grid;
    gap: 4px;
    align-content: end;
    min-width: 0;
    font-size: 14px;
  }
  .field > :is(input, select) {
    width: 100%;
    padding: 0 10px;
    font-size: 16px;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    align-items: center;
  }
  .stack {
    display: grid;
    gap: 12px;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
  }
  .muted {
    color: var(--muted);
  }
  .notice {
    padding: 10px 14px;
    border: 1px solid var(--line);
    border-left: 4px solid var(--seal);
    border-radius: 8px;
    background: var(--raised);
    overflow-wrap: anywhere;
  }
  .icon {
    flex: none;
    width: 20px;
    height: 20px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .tip {
    position: fixed;
    inset: auto;
    z-index: 99;
    width: max-content;
    max-width: min(360px, 100vw - 4px);
    margin: 0;
    padding: 6px 10px;
    border: 1px solid #c9a85c;
    border-radius: 8px;
    background: #231d17;
    box-shadow: var(--shadow);
    color: #f6eedb;
    font: clamp(12px, 2.2vmin + 4px, 14px) / 1.3 var(--serif);
    text-align: start;
    white-space: pre-line;
    pointer-events: none;
  }
  .tip::first-line {
    color: #f0cd7d;
    font-weight: 700;
  }
  @media (prefers-reduced-motion: reduce) {
    *,
    ::before,
    ::after {
      animation: none !important;
      transition: none !important;
    }
  }
`;

/** Lays the `hills` along the foot of a frame. */
export const hillsBehind = css`
  .hills {
    position: absolute;
    inset: auto 0 0;
    z-index: -1;
    width: 100%;
    height: 52%;
    opacity: 0.13;
  }
`;
