import { css } from 'lit';

/** The chat hangs under the bar, at the right of whatever holds it. */
export const chatStyles = css`
  :host {
    position: absolute;
    inset: 50px 6px 6px auto;
    z-index: 20;
    width: min(100% - 12px, 380px);
    pointer-events: none;
  }
  p {
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  b {
    color: var(--red);
  }
  .glimpse {
    display: grid;
    gap: 4px;
    justify-items: end;
  }
  .glimpse p {
    max-width: 100%;
    padding: 5px 12px;
    border: 1px solid var(--line);
    border-radius: 14px 4px 14px 14px;
    background: var(--raised);
    box-shadow: var(--shadow);
    font-size: 14px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  section {
    display: flex;
    flex-direction: column;
    gap: 6px;
    height: clamp(min(100%, 270px), 42%, 460px);
    padding: 0 10px 10px;
    border: 1px solid var(--line);
    border-top: 4px solid var(--seal);
    border-radius: 12px;
    background: var(--raised);
    box-shadow: 0 12px 40px -8px #0008;
    pointer-events: auto;
  }
  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin: 0 -8px -6px 0;
  }
  h2 {
    font-size: 17px;
  }
  .lines {
    flex: 1;
    min-height: 0;
    overflow: hidden auto;
    font-size: 15px;
    line-height: 1.45;
  }
  .notice {
    flex: none;
    padding: 4px 10px;
    font-size: 14px;
  }
  .phrases,
  .write {
    display: flex;
    flex: none;
    gap: 6px;
  }
  .phrases {
    overflow: auto hidden;
  }
  .phrases .button {
    flex: none;
    padding: 0 10px;
    outline-offset: -3px;
    font-size: 14px;
    font-weight: 400;
  }
  .field {
    flex: 1;
  }
  /* As wide as a game's side panel, so that it leaves the table clear. */
  @media (min-width: 900px) {
    :host {
      width: clamp(268px, 24% - 12px, 338px);
    }
  }
  /* A mouse cannot swipe. */
  @media (pointer: fine) and (min-height: 640px) {
    section {
      height: min(100%, 540px);
    }
    .phrases {
      flex-wrap: wrap;
    }
  }
`;
