import { css } from 'lit';

/** What a game in play adds to the shared frame. */
export const gameStyles = css`
  :host([theme='light']) {
    color-scheme: light;
  }
  :host([theme='dark']) {
    color-scheme: dark;
  }
  .status {
    display: flex;
    gap: 12px;
    align-items: center;
    justify-content: center;
    min-height: 44px;
    font-size: 18px;
    font-weight: 700;
    text-align: center;
  }
  .result {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 14px;
    align-items: center;
    justify-content: center;
    font-size: 16px;
    font-weight: 700;
  }
  .result .row {
    justify-content: center;
  }
  .verdict {
    padding: 3px 10px;
    border-radius: 4px;
    background: var(--seal);
    box-shadow:
      inset 0 0 0 2px var(--seal),
      inset 0 0 0 3px #fff8eaaa;
    color: var(--on-seal);
    font-size: 1.25em;
    rotate: -4deg;
    animation: seal 0.35s ease-in;
  }
  .commands .button {
    flex: 1;
  }
  .opponents {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(72px, 1fr));
    gap: 5px;
    margin-top: 5px;
  }
  .opponents .button {
    padding: 0 2px;
    font-size: 13px;
    overflow-wrap: anywhere;
  }
  summary {
    padding: 14px 0;
    cursor: pointer;
  }
  details {
    margin: -8px 0;
  }
  .settings {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
    padding-bottom: 12px;
  }
  .hand-over {
    position: absolute;
    inset: 0;
    z-index: 5;
    height: auto;
  }
  .hand-over pg-card {
    --pg-card-width: min(110px, 22cqh);
    rotate: -5deg;
  }
  .advice {
    position: absolute;
    top: 4px;
    right: 8px;
    z-index: 4;
    gap: 4px;
    width: min(340px, 100% - 16px);
    max-height: 55%;
    padding: 0 4px 8px 12px;
    overflow: auto;
    box-shadow: var(--shadow);
    font-size: 14px;
  }
  .frame:not(.table) .advice {
    position: static;
    flex: none;
    align-self: center;
    max-height: none;
    order: 1;
  }
  .advice .row {
    flex-wrap: nowrap;
    justify-content: space-between;
  }
  .advice ol + h3 {
    margin-top: 8px;
  }
  .advice li {
    padding: 2px 8px 2px 0;
  }
  .advice .chance {
    flex: none;
    font-weight: 700;
  }
  .sheet {
    font-size: 16px;
    line-height: 1.5;
  }
  pg-replay {
    --pg-height: 100%;
  }
  @keyframes seal {
    from {
      scale: 2.2;
    }
  }
  @container (min-width: 900px) and (min-height: 521px) {
    .status,
    .result {
      font-size: 22px;
    }
    .result .button {
      font-size: 16px;
    }
    .frame:not(.table) .advice {
      position: absolute;
      right: auto;
      left: 12px;
      width: 220px;
    }
  }
`;
