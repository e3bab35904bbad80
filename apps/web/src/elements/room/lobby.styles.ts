import { css } from 'lit';

/** The lobby's cards, in one column or two, over a start that is always in sight. */
export const lobbyStyles = css`
  :host {
    display: flex;
    flex-direction: column;
  }
  .columns {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 360px), 1fr));
    gap: 12px 20px;
    width: min(100%, 980px);
    margin: 0 auto;
    padding: 2px 10px 12px;
  }
  .columns .card {
    padding: 12px 14px;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--raised);
    box-shadow: var(--shadow);
  }
  .columns pg-invite.card {
    border-top: 4px solid var(--seal);
  }
  .columns details.card {
    margin: 0;
    padding-block: 0;
  }
  details .stack {
    padding-bottom: 12px;
  }
  .sheet .card + .card {
    padding-top: 12px;
    border-top: 1px solid var(--line);
  }
  .start {
    position: sticky;
    bottom: 0;
    display: grid;
    grid-template-columns: minmax(0, 420px);
    gap: 4px;
    justify-content: center;
    padding: 8px 10px;
    border-top: 1px solid var(--line);
    background: var(--paper);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .start .button {
    font-size: 18px;
  }
  .start [role='status'] {
    padding: 8px 0;
  }
  small {
    font-size: 13px;
  }
`;
