import { css } from 'lit';
import { hillsBehind } from '../base/theme.js';

/** A room's own frame, which is as large as the game that takes its place. */
export const roomStyles = css`
  :host {
    position: relative;
    height: var(--pg-height, min(760px, 100dvh));
    text-align: start;
    isolation: isolate;
  }
  peach-garden {
    height: 100%;
  }
  .hall {
    display: flex;
    flex-direction: column;
    height: 100%;
    background: var(--paper);
    isolation: isolate;
  }
  ${hillsBehind}
  .bar {
    display: flex;
    align-items: center;
    width: min(100%, 980px);
    min-height: 50px;
    margin: 0 auto;
    padding: 0 4px;
  }
  .bar h2 {
    flex: 1;
    padding: 0 6px;
    overflow: hidden;
    font-size: 19px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .alerts .notice {
    width: min(100% - 20px, 960px);
    margin: 0 auto 8px;
    font-size: 14px;
  }
  .scroll {
    position: relative;
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    min-height: 0;
    overflow: auto;
    scroll-padding-bottom: 90px;
  }
  .door {
    width: min(100% - 24px, 400px);
    margin: auto;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .door.card {
    padding: 20px;
    border: 1px solid var(--line);
    border-top: 4px solid var(--seal);
    border-radius: 14px;
    background: var(--raised);
    box-shadow: var(--shadow);
    text-align: start;
  }
  .door h3 {
    margin-top: 8px;
  }
  .chat {
    position: relative;
  }
  .unread {
    position: absolute;
    top: 3px;
    right: 1px;
    min-width: 17px;
    padding: 0 4px;
    border-radius: 9px;
    background: var(--seal);
    color: var(--on-seal);
    font-size: 12px;
    line-height: 17px;
  }
  [slot='panel'] {
    display: grid;
  }
`;
