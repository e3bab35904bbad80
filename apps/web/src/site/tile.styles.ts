import { css } from 'lit';

/** The tiles of games, and the rows of series and rooms that can be carried on. */
export const tileStyles = css`
  h2 {
    font-size: 22px;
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
  .rooms {
    margin-bottom: 24px;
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
    overflow-wrap: anywhere;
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
