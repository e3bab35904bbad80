import { css } from 'lit';
import { filling, hillsBehind } from '../base/theme.js';

/** The frame that a game and a replay share: a bar, the stage, and a panel beside it, below it or in a drawer. */
export const layoutStyles = css`
  ${filling(1100)}
  :host {
    height: var(--pg-height, min(760px, 100dvh));
    font-size: medium;
    font-weight: 400;
    text-align: start;
    container-type: size;
  }
  .frame {
    position: relative;
    display: grid;
    grid-template: 'bar' auto 'stage' auto 'advice' auto 'panel' 1fr / minmax(0, 1fr);
    height: 100%;
    overflow: hidden auto;
    background: var(--paper);
    isolation: isolate;
  }
  ${hillsBehind}
  .bar {
    grid-area: bar;
    display: flex;
    align-items: center;
    min-height: 48px;
    padding: 0 4px;
  }
  .heading {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0 10px;
    align-items: baseline;
    min-width: 0;
    padding: 0 6px;
    font-size: 13px;
    line-height: 1.15;
  }
  h2 {
    overflow: hidden;
    font-size: clamp(15px, 4.2cqw, 19px);
    line-height: 1.3;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .bar .label {
    position: absolute;
    width: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .stage {
    grid-area: stage;
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 8px;
    min-height: 0;
    padding: 0 10px;
  }
  pg-board {
    height: min(100cqw - 20px, 50cqh);
    min-height: 290px;
  }
  pg-table {
    flex: 1;
    height: auto;
    min-height: 0;
  }
  .panel {
    grid-area: panel;
    display: flex;
    flex-direction: column;
    gap: 10px;
    min-height: min-content;
    padding: 12px 10px;
  }
  pg-log {
    flex: 1 0 150px;
    height: auto;
  }
  .lines {
    margin: auto;
    padding: 20px;
    border-radius: 12px;
    background: var(--raised);
    box-shadow: var(--shadow);
    white-space: pre-wrap;
  }
  .alerts {
    display: grid;
    gap: 6px;
    font-size: 14px;
  }
  .alerts .notice {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 32px;
    padding: 0 0 0 10px;
  }
  .blank {
    display: grid;
    gap: 14px;
    place-content: center;
    justify-items: center;
    height: 100%;
    padding: 20px;
    text-align: center;
  }
  .blank.alone {
    position: relative;
    background: var(--paper);
    isolation: isolate;
  }
  .blank h2 {
    font-size: clamp(21px, 3cqw, 32px);
    white-space: normal;
  }
  .frame.table {
    grid-template: 'bar' auto 'advice' auto 'stage' minmax(0, 1fr) / minmax(0, 1fr);
    overflow: hidden;
  }
  .table .stage {
    gap: 0;
    padding: 0;
  }
  .table .alerts {
    margin: 0 6px;
  }
  .table .panel {
    grid-area: advice / advice / stage / stage;
    z-index: 6;
    display: none;
    justify-self: end;
    width: min(100%, 360px);
    min-height: 0;
    overflow: auto;
    border-top: 1px solid var(--line);
    background: var(--paper);
    box-shadow: -10px 10px 30px #0005;
  }
  .table .panel.open {
    display: flex;
  }
  .table:has(.panel.open) .stage::after {
    content: '';
    position: absolute;
    inset: 0;
    z-index: 5;
    background: #14100c80;
  }

  @container (min-width: 560px) and (max-height: 520px) {
    .frame {
      grid-template: 'bar stage panel' 100% / 48px minmax(0, 1fr) 280px;
    }
    .frame.table {
      grid-template: 'bar stage advice' 100% / 48px minmax(0, 1fr) auto;
    }
    .table .panel {
      grid-area: stage / stage / advice / advice;
    }
    .bar {
      flex-direction: column;
      padding: 4px 0;
    }
    .heading {
      width: 1px;
      padding: 0;
      overflow: hidden;
      clip-path: inset(50%);
    }
    .stage {
      padding: 4px;
    }
    pg-board {
      flex: 1;
      height: auto;
      min-height: 0;
    }
    .panel {
      min-height: 0;
      overflow: auto;
    }
  }

  @container (min-width: 900px) and (min-height: 521px) {
    .frame,
    .frame.table {
      grid-template: 'bar panel' auto 'stage panel' minmax(0, 1fr) / minmax(0, 1fr) clamp(280px, 24cqw, 350px);
    }
    .bar {
      min-height: 56px;
      padding: 0 12px;
    }
    h2 {
      font-size: 24px;
    }
    .heading {
      font-size: 15px;
    }
    .bar .label {
      position: static;
      width: auto;
      overflow: visible;
      clip-path: none;
    }
    .bar .drawer,
    .table .stage::after {
      display: none;
    }
    .stage {
      padding: 10px 30px 50px;
    }
    pg-board {
      flex: 1;
      height: auto;
    }
    .frame .panel {
      grid-area: panel;
      display: flex;
      width: 100%;
      min-height: 0;
      padding: 14px 16px 8px;
      overflow: auto;
      border: 0;
      border-left: 1px solid var(--line);
      background: color-mix(in srgb, var(--paper) 82%, transparent);
      box-shadow: none;
    }
  }
`;
