import { css } from 'lit';

/** The page around the screens, and the top of the home screen. */
export const siteStyles = css`
  :host {
    --pg-height: 100dvh;
    position: relative;
    min-height: 100dvh;
    overflow-x: clip;
    isolation: isolate;
  }
  .hills {
    position: fixed;
    inset: auto 0 0;
    z-index: -1;
    width: 100%;
    height: 55vh;
    opacity: 0.15;
  }
  header,
  .page {
    max-width: 1320px;
    margin: 0 auto;
    padding: 0 clamp(12px, 3vw, 32px);
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    min-height: 60px;
  }
  header nav,
  .preferences {
    display: flex;
    align-items: center;
  }
  .preferences {
    margin-left: auto;
    justify-content: end;
  }
  [aria-current='page'] {
    text-decoration: underline 2px var(--red) !important;
    text-underline-offset: 7px;
  }
  .button.logo {
    padding: 0;
  }
  .logo svg {
    width: 32px;
    border-radius: 6px;
    background: var(--seal);
    fill: var(--on-seal);
    rotate: -3deg;
  }
  .page {
    padding-bottom: 48px;
  }
  h1 {
    font-size: clamp(28px, 4vw, 40px);
    line-height: 1.1;
  }
  .hero {
    position: relative;
    display: grid;
    gap: 10px;
    align-content: center;
    min-height: clamp(170px, 19vw, 270px);
    padding-bottom: 10px;
  }
  .hero h1 {
    max-width: 60%;
    font-size: clamp(40px, 6.5vw, 88px);
    letter-spacing: -0.025em;
    line-height: 1;
  }
  .hero p {
    max-width: min(62%, 36em);
    font-size: clamp(15px, 1.6vw, 21px);
  }
  .branch {
    position: absolute;
    top: 0;
    right: calc(50% - 50vw);
    z-index: -1;
    width: clamp(160px, 36vw, 620px);
  }
  .branch .sun {
    fill: light-dark(#c43a2a, #e8d9b0);
    opacity: 0.9;
  }
  .branch .wood {
    fill: light-dark(#2c2219, #6f5c4a);
  }
  .branch .blossom {
    fill: #f6bcc2;
    stroke: #c9566c;
    stroke-width: 0.45;
  }
  .branch .blossom circle {
    fill: #a8261c;
  }
  .hero .row {
    margin: 2px 0 8px;
  }
  h1 + .button {
    margin-top: 16px;
  }
  .ended {
    max-width: 420px;
  }
  .sheet {
    line-height: 1.5;
  }
  .outdated {
    position: fixed;
    inset: 8px 8px auto;
    z-index: 30;
    width: fit-content;
    margin: auto;
    box-shadow: var(--shadow);
  }
  .page > .notice {
    margin-bottom: 12px;
  }
  @media (max-width: 440px) {
    header {
      padding: 0 4px;
      font-size: 14px;
      white-space: nowrap;
    }
    header .button.quiet:not(.logo) {
      padding: 0 6px;
    }
  }
  @media (max-height: 520px) {
    .hero {
      min-height: 96px;
    }
    .hero h1 {
      font-size: 40px;
    }
    .branch {
      width: 170px;
    }
  }
`;
