import { css } from 'lit';

/** Goes with `tray`. Cards take the hand's place on a phone, and the middle's on a large screen. Players get a row of their own. */
export const trayStyles = css`
  .tray {
    --pg-card-width: var(--hand-card);
    grid-area: hand;
    display: flex;
    gap: 5px;
    align-items: center;
    min-width: 0;
    min-height: 0;
    padding: 0 8px;
    overflow: auto;
    border: 1px dashed var(--gold);
    border-radius: 10px;
    background: color-mix(in srgb, var(--gold) 12%, var(--paper));
  }
  .tray .card {
    flex: 0 1 var(--pg-card-width);
    min-width: 38px;
  }
  .tray > :first-child {
    margin-left: auto;
  }
  .tray > :last-child {
    flex-shrink: 0;
    margin-right: auto;
  }
  .choosing .tray {
    --pg-card-width: 58px;
    grid-area: tray;
    flex-wrap: wrap;
    align-items: stretch;
    align-content: start;
    padding: 2px;
    border: 0;
    background: none;
  }
  .player {
    display: flex;
    flex: 1 1 300px;
    gap: 10px;
    padding: 7px;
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

  @container (min-width: 480px) and (max-height: 520px) {
    .choosing .tray {
      flex-wrap: nowrap;
    }
    /* Narrow enough for a fourth to show at the edge, as the sign that the row scrolls. */
    .player {
      display: block;
      flex: 1 0 29cqw;
      height: max-content;
      min-height: 100%;
    }
    .player pg-card {
      float: left;
      margin: 0 10px 4px 0;
    }
  }

  @container (min-width: 700px) and (min-height: 521px) {
    .tray {
      --pg-card-width: min(100px, 9cqw);
      grid-area: ring;
      z-index: 1;
      place-self: end center;
      gap: 10px;
      width: calc(100% - 2 * (var(--side) + var(--gap)));
      height: calc((100% - var(--gap)) * 2 / 3);
      padding: 0 16px;
    }
    .few.taking .tray {
      height: calc((100% - var(--gap)) * 3 / 5);
    }
    .taking .middle {
      visibility: hidden;
    }
    .choosing .tray {
      --pg-card-width: clamp(70px, 17cqh, 150px);
      flex-wrap: nowrap;
      place-self: center;
      width: 100%;
      height: auto;
      max-height: 100%;
    }
    .player {
      flex: 0 1 260px;
      flex-direction: column;
      align-items: center;
      padding: 1.2cqw;
      font-size: clamp(12px, 1.4cqw, 15px);
    }
    .tray > .player:last-child {
      flex-shrink: 1;
    }
  }
`;
