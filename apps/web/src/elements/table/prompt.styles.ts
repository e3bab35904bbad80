import { css } from 'lit';

/** Goes with `promptBar` and `tray`. */
export const promptStyles = css`
  .prompt {
    grid-area: prompt;
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 5px 10px;
    align-content: center;
    align-items: center;
    min-height: 106px;
    padding: 6px 10px;
    border: 1px solid transparent;
    border-radius: 10px;
    font-size: 13px;
    line-height: 1.25;
  }
  .prompt.open {
    border-color: var(--line);
    border-left: 4px solid var(--seal);
    background: var(--raised);
    box-shadow: var(--shadow);
  }
  .question {
    flex: 1 1 280px;
    max-height: 84px;
    overflow: auto;
  }
  .asked {
    font-weight: 600;
  }
  .answers {
    flex: 0 1 auto;
    gap: 5px;
    justify-content: end;
    max-height: 96px;
    margin-left: auto;
    overflow: auto;
  }
  .answers .button {
    padding: 0 12px;
    outline-offset: -3px;
  }
  .answers .skill {
    border-color: var(--gold);
    color: var(--gold);
  }
  slot,
  .recent {
    display: block;
    width: 100%;
    text-align: center;
  }
  .recent li:not(:last-child) {
    color: var(--muted);
  }
  .recent li {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .tray {
    --pg-card-width: 70px;
    grid-area: ring;
    z-index: 2;
    display: flex;
    flex-wrap: wrap;
    gap: 10px;
    place-self: end center;
    justify-content: center;
    max-width: 100%;
    max-height: 100%;
    padding: 12px;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--paper);
    box-shadow: 0 10px 40px #0007;
  }
  .tray .player {
    --pg-card-width: 58px;
    display: flex;
    flex: 1 1 300px;
    gap: 10px;
    max-width: 420px;
    font-size: 12px;
    line-height: 1.25;
    cursor: pointer;
  }

  @container (min-width: 520px) and (max-height: 520px) {
    .prompt {
      align-self: center;
      min-height: 112px;
    }
    .question {
      max-height: 66px;
    }
    .tray {
      grid-area: seats;
    }
    .tray:has(.player) {
      grid-area: 1 / 1 / 3 / -1;
    }
    .table:has(.tray .player) .prompt {
      grid-area: hand;
      min-height: 0;
    }
  }

  @container (min-width: 700px) and (min-height: 521px) {
    .prompt {
      justify-self: center;
      width: min(100%, 860px);
      min-height: 84px;
      padding: 8px 16px;
      font-size: 16px;
    }
    .answers {
      gap: 8px;
    }
    .answers .button {
      padding: 0 18px;
    }
    .tray {
      --pg-card-width: 100px;
      gap: 16px;
      align-self: center;
      max-width: min(100%, 920px);
      padding: 20px;
    }
    .tray .player {
      --pg-card-width: 92px;
      flex-basis: 380px;
      font-size: 14px;
    }
  }
`;
