import { css } from 'lit';

/** Goes with `tray`. Cards shrink to fit `--across` in a row, and players stand side by side where there is width. */
export const trayStyles = css`
  .tray {
    --pg-card-width: min(70px, (100cqw - 40px) / var(--across) - 8px);
    grid-area: ring;
    z-index: 2;
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    place-self: end center;
    justify-content: center;
    max-width: 100%;
    max-height: 100%;
    padding: 12px;
    overflow: auto;
    border: 1px solid var(--line);
    border-top: 4px solid var(--seal);
    border-radius: 12px;
    background: var(--paper);
    box-shadow: 0 10px 40px #0007;
  }
  .player {
    --pg-card-width: 58px;
    display: flex;
    flex: 1 1 300px;
    gap: 10px;
    padding: 8px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--raised);
    font-size: 12px;
    line-height: 1.3;
    cursor: pointer;
  }
  .player p + p {
    margin-top: 0.4em;
  }

  @container (min-width: 520px) and (max-height: 520px) {
    .tray {
      --pg-card-width: 66px;
      grid-area: seats;
      padding: 8px 12px;
    }
    .tray:has(.player) {
      grid-area: 1 / 1 / 3 / -1;
      flex-wrap: nowrap;
      align-self: stretch;
      justify-content: start;
    }
    .tray > .player:first-child {
      margin-left: auto;
    }
    .tray > .player:last-child {
      margin-right: auto;
    }
    /* Narrow enough for a fourth to show at the edge, as the sign that the row scrolls. */
    .player {
      display: block;
      flex: 1 0 27cqw;
      height: max-content;
      min-height: 100%;
    }
    .player pg-card {
      float: left;
      margin: 0 10px 4px 0;
    }
    .table:has(.player) .prompt {
      grid-area: hand;
      min-height: 0;
    }
  }

  @container (min-width: 700px) and (min-height: 521px) {
    .tray {
      --pg-card-width: min(100px, 9cqw);
      gap: 14px;
      align-self: center;
      padding: 20px;
    }
    .table:has(.tray) .cards {
      visibility: hidden;
    }
    .player {
      --pg-card-width: clamp(70px, 14cqh, 120px);
      flex: 1 1 150px;
      flex-direction: column;
      align-items: center;
      width: 240px;
      padding: 14px;
      font-size: 14px;
    }
    /* Five or six still stand in one row, since a second would lie out of sight. */
    .tray:has(.player:nth-child(5)) {
      gap: 6px;
      padding: 10px;
    }
    .tray:has(.player:nth-child(5)) .player {
      flex-basis: 104px;
      padding: 8px;
      font-size: clamp(12px, 1.3cqw, 14px);
    }
  }
`;
