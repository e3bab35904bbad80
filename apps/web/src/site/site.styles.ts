import { css } from 'lit';

/** The page around the screens, and the home screen. */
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
  h2 {
    font-size: 22px;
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
  .tiles,
  .saves {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 250px), 1fr));
    gap: clamp(12px, 1.6vw, 22px);
  }
  .tile,
  .save {
    position: relative;
    display: flex;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--raised);
    box-shadow: var(--shadow);
  }
  .tile {
    flex-direction: column;
    overflow: hidden;
    transition: translate 0.2s;
  }
  .tile:hover {
    translate: 0 -3px;
  }
  .art {
    display: grid;
    place-items: center;
    height: 200px;
    padding: 14px;
    overflow: hidden;
    background: radial-gradient(circle at 50% 115%, color-mix(in srgb, var(--seal) 22%, transparent), transparent 70%)
      color-mix(in srgb, var(--paper) 80%, var(--line));
  }
  .art pg-board {
    width: 100%;
    height: 100%;
  }
  .art pg-card {
    --pg-card-width: 88px;
    grid-area: 1 / 1;
    transform-origin: 50% 190%;
    rotate: calc(var(--turn) * 1deg);
    transition: rotate 0.25s;
  }
  .tile:hover pg-card {
    rotate: calc(var(--turn) * 1.15deg);
  }
  .about {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 6px;
    padding: 14px 16px 6px;
  }
  .about p {
    flex: 1;
    margin-bottom: 6px;
    font-size: 15px;
  }
  .about .row {
    gap: 0;
    justify-content: space-around;
    font-size: 15px;
  }
  /* The whole tile starts the game, apart from its smaller links. */
  .about .primary::after {
    content: '';
    position: absolute;
    inset: 0 0 52px;
  }
  .about .primary:active {
    translate: none;
  }
  section + section {
    margin-top: 24px;
  }
  section > h2 {
    margin-bottom: 8px;
    font-size: 18px;
  }
  .save {
    align-items: center;
    border-left: 4px solid var(--seal);
  }
  .save .resume {
    flex: 1;
    justify-content: start;
    min-width: 0;
    padding: 8px 12px;
    line-height: 1.3;
    text-align: start;
  }
  .forgotten {
    gap: 10px;
    min-height: 56px;
    padding: 0 8px;
  }
  .save small {
    display: block;
    font-weight: 400;
  }
  .ended {
    max-width: 420px;
  }
  .sheet {
    line-height: 1.5;
  }
  .page > .notice {
    margin-bottom: 12px;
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
  @media (max-width: 560px), (max-height: 520px) {
    .tiles {
      grid-template-columns: repeat(auto-fill, minmax(min(100%, 320px), 1fr));
    }
    .tile {
      flex-direction: row;
    }
    .art {
      flex: 0 0 116px;
      height: auto;
      padding: 8px;
    }
    .art pg-board {
      height: 110px;
    }
    .art pg-card {
      --pg-card-width: 54px;
      transform-origin: 50% 125%;
    }
    .about {
      min-width: 0;
      padding: 10px 10px 2px 12px;
    }
    .about p {
      font-size: 13px;
    }
    .about .row {
      font-size: 14px;
    }
    .about .quiet {
      padding: 0 6px;
    }
    h2 {
      font-size: 19px;
    }
  }
`;
