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
  .result .why {
    flex-basis: 100%;
    font-size: 14px;
    font-weight: 400;
    text-align: center;
  }
  .result .row {
    justify-content: center;
  }
  .waiting {
    flex-wrap: nowrap;
    justify-content: center;
    font-size: 14px;
    font-weight: 400;
  }
  .status .waiting {
    font: inherit;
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
    grid-template-columns: repeat(auto-fill, minmax(78px, 1fr));
    gap: 5px;
    margin-top: 5px;
  }
  .opponents .button {
    gap: 2px;
    padding: 0 2px;
    font-size: 12px;
    overflow-wrap: anywhere;
  }
  .opponents .icon {
    width: 9px;
    fill: currentColor;
    opacity: 0.6;
  }
  .shortcut {
    display: flex;
    gap: 10px;
    align-items: center;
    min-height: 44px;
    font-size: 15px;
  }
  .shortcut input {
    width: 20px;
    height: 20px;
    accent-color: var(--seal);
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
    flex: 1;
    gap: min(14px, 2cqh);
    min-height: 0;
    padding: 0 20px;
  }
  .hand-over .fan {
    --pg-card-width: min(120px, 17cqh);
    display: grid;
    margin-bottom: 1cqh;
  }
  .fan pg-card {
    grid-area: 1 / 1;
    transform-origin: 50% 130%;
  }
  .fan :first-child {
    rotate: -14deg;
  }
  .fan :last-child {
    rotate: 14deg;
  }
  .hand-over ul {
    max-height: 28cqh;
    padding: 8px 16px;
    overflow: hidden;
    border-block: 1px solid var(--line);
    font-size: 14px;
  }
  .hand-over p {
    font-size: 14px;
  }
  .hand-over .button {
    padding: 0 32px;
  }
  .advice {
    grid-area: advice;
    z-index: 4;
    gap: 0;
    margin: 8px 10px 0;
    padding: 0 4px 8px 12px;
    box-shadow: var(--shadow);
    font-size: 14px;
  }
  /* It takes what the table can spare, and covers none of it. */
  .table .advice {
    max-height: clamp(64px, 100cqh - 540px, 240px);
    margin: 0 6px;
    padding-bottom: 2px;
    overflow: auto;
    font-size: 13px;
  }
  .table .advice > :first-child {
    margin: -6px 0;
  }
  /* With room for three lines, they go to the best choice and its reason. */
  @container (max-height: 640px) {
    .table .advice {
      display: block;
      padding-top: 2px;
      font-size: 12px;
      line-height: 1.2;
    }
    .table .advice > :first-child {
      float: right;
    }
    .table #advice {
      display: none;
    }
  }
  .advice ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
    font-size: 12px;
  }
  .advice .row {
    flex-wrap: nowrap;
    justify-content: space-between;
  }
  .advice .sides {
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
  pg-replay,
  pg-room {
    --pg-height: 100%;
  }
  @keyframes seal {
    from {
      scale: 2.2;
    }
  }
  /* On a short phone every opponent's button is in view, and a cell of connect four is still 44px. */
  @container (max-width: 559px) and (max-height: 620px) {
    .grid .status {
      min-height: 24px;
    }
    .grid pg-board {
      min-height: 278px;
    }
    .grid .panel {
      padding-top: 4px;
    }
    .grid .menu {
      gap: 4px;
    }
  }
  @container (min-width: 560px) and (max-height: 520px) {
    /* The board has the whole height, and all else stands beside it. */
    .frame.grid {
      grid-template:
        'bar board goal' auto 'bar board alerts' auto 'bar board status' auto 'bar board advice' auto
        'bar board panel' minmax(0, 1fr) / 48px minmax(0, 1fr) clamp(190px, 100cqw - 390px, 380px);
    }
    .grid .stage {
      display: contents;
    }
    .grid ::slotted([slot='goal']) {
      grid-area: goal;
    }
    .grid .alerts {
      grid-area: alerts;
    }
    .grid pg-board {
      grid-area: board;
      height: calc(100% - 8px);
      margin: 4px 0;
    }
    .grid :is(.status, .result) {
      grid-area: status;
      min-height: 36px;
      padding-top: 4px;
    }
    .panel {
      padding-top: 4px;
    }
    .menu {
      gap: 8px;
    }
    .text .advice {
      grid-area: panel;
      align-self: end;
    }
    .advice {
      max-height: calc(100cqh - 60px);
      margin: 0 10px 4px;
      overflow: auto;
    }
    .table .advice {
      width: clamp(130px, 24cqw, 220px);
      max-height: none;
      margin: 6px 4px 6px 0;
      font-size: 12px;
    }
  }
  @container (min-width: 900px) and (min-height: 521px) {
    .status,
    .result {
      font-size: 22px;
    }
    .result .row {
      font-size: 16px;
    }
    .bar .drawer {
      display: inline-flex;
    }
    .table .panel:not(.open) .menu {
      display: none;
    }
    .frame .advice {
      grid-area: panel;
      align-self: end;
      z-index: 7;
      max-height: 55%;
      margin: 0 16px 62px;
      overflow: auto;
    }
    .advice ul {
      font-size: 14px;
    }
  }
`;
