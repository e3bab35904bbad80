import { css } from 'lit';

export const afterGameStyles = css`
  :host {
    display: contents;
  }
  .recap {
    gap: 10px;
    font-size: 15px;
    font-weight: 400;
    text-align: start;
  }
  .turning {
    display: grid;
    gap: 6px;
    justify-items: start;
    padding: 10px 12px;
    border-left: 4px solid var(--gold);
    border-radius: 8px;
    background: var(--paper);
  }
  .seats > li {
    display: grid;
    grid-template-columns: 44px minmax(0, 1fr);
    gap: 10px;
    padding: 8px 0;
    border-top: 1px solid var(--line);
  }
  pg-face {
    width: 44px;
    height: 52px;
    border-radius: 6px;
  }
  .seats .row {
    gap: 2px 8px;
  }
  .tag {
    padding: 0 6px;
    border: 1px solid currentColor;
    border-radius: 4px;
    font-size: 13px;
    font-weight: 600;
  }
  .deeds {
    font-size: 14px;
  }
  .hurt > b {
    color: var(--red);
  }
  .helped > b,
  .won {
    color: var(--jade);
  }
  .again {
    position: sticky;
    bottom: 0;
    display: grid;
    margin-bottom: -20px;
    padding: 8px 0 12px;
    background: var(--raised);
  }
`;
