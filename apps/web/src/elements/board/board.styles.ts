import { css } from 'lit';
import { filling } from '../base/theme.js';

/** The board fills its host, keeping its squares square. */
export const boardStyles = css`
  ${filling(420)}
  :host {
    height: 360px;
    container-type: size;
  }
  .centre {
    display: grid;
    place-content: center;
    height: 100%;
  }
  .board {
    --cell: min(
      100cqw / (var(--columns) + var(--rim) * 2),
      100cqh / (var(--rows) + var(--rim) * 2),
      var(--pg-cell-size, 190px)
    );
    --rim: 0.14;
    position: relative;
    display: grid;
    grid-template: repeat(var(--rows), var(--cell)) / repeat(var(--columns), var(--cell));
    padding: calc(var(--cell) * var(--rim));
    overflow: hidden;
    border-radius: calc(var(--cell) * 0.12);
    background: var(--raised);
    box-shadow:
      inset 0 0 0 1px var(--line),
      var(--shadow);
  }
  button {
    position: relative;
    border-radius: 12%;
    outline-offset: -4px !important;
    --piece: transparent;
  }
  button[aria-disabled='true'] {
    cursor: default;
  }
  .seat-0 {
    --piece: var(--pg-first, var(--red));
  }
  .seat-1 {
    --piece: var(--pg-second, var(--ink));
  }
  .seat-2 {
    --piece: var(--jade);
  }
  .seat-3 {
    --piece: var(--blue);
  }
  .piece {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    color: var(--piece);
    fill: currentColor;
    pointer-events: none;
  }
  .piece text {
    font: 700 56px var(--serif);
    text-anchor: middle;
  }
  .lines {
    position: absolute;
    inset: calc(var(--cell) * var(--rim));
    width: calc(var(--cell) * var(--columns));
    overflow: visible;
    fill: var(--ink);
    pointer-events: none;
  }
  .rules {
    opacity: 0.6;
  }
  .strike {
    fill: none;
    stroke: #d9a02b;
    stroke-width: 9;
    stroke-dasharray: 1;
    stroke-linecap: round;
    animation: strike 0.45s 0.25s ease-out backwards;
  }
  .name {
    position: absolute;
    top: 6%;
    left: 8%;
    color: var(--muted);
    font-size: 12px;
  }
  .name::before {
    content: attr(data-name);
  }
  .marks button:not([aria-disabled='true']):hover {
    background: color-mix(in srgb, var(--ink) 6%, transparent);
  }
  .marks .winning {
    background: radial-gradient(closest-side, #e9b53f55, transparent);
  }
  .marks .latest .piece {
    animation: stamp 0.25s ease-out;
  }
  .discs {
    background: light-dark(#2c4a48, #2b4143);
    box-shadow:
      inset 0 0 0 3px light-dark(#2c4a48, #2b4143),
      inset 0 0 0 4px #d9b56699,
      var(--shadow);
    border-radius: calc(var(--cell) * 0.3);
  }
  .discs button {
    border-radius: 50%;
    outline-color: #ffd977;
  }
  .discs button::before {
    content: '';
    position: absolute;
    inset: 9%;
    border-radius: 50%;
    background: light-dark(#1b302f, #131d1f);
    box-shadow: inset 0 3px 6px #0008;
  }
  .discs .lane::before {
    background: light-dark(#4f7571, #456466);
  }
  .discs .name {
    inset: 0;
    display: grid;
    place-content: center;
    color: #b9cdc7;
    font-size: calc(var(--cell) * 0.3);
  }
  .discs .seat-0 {
    --piece: var(--pg-first, #cf3f2e);
    --engraving: #fff3dc;
  }
  .discs .seat-1 {
    --piece: var(--pg-second, #eec453);
  }
  .engraving {
    color: var(--engraving, #3a2d1a);
  }
  .discs .latest .piece {
    animation: fall 0.35s cubic-bezier(0.5, 0, 1, 0.8);
  }
  .discs .latest::after,
  .hinted::after {
    content: '';
    position: absolute;
    inset: 4%;
    border: 2px solid #ffd977;
    border-radius: 50%;
  }
  .hinted::after {
    inset: 14%;
    border: 3px dashed #c8921c;
  }
  @keyframes stamp {
    from {
      scale: 1.3;
      opacity: 0;
    }
  }
  @keyframes fall {
    from {
      translate: 0 calc((var(--row) + 1) * -100%);
    }
  }
  @keyframes strike {
    from {
      stroke-dashoffset: 1;
      opacity: 0;
    }
  }
`;
