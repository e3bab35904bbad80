import { css } from 'lit';

/** Everything on the face is sized by the card's own width. Cards are paper in both themes. */
export const cardStyles = css`
  :host {
    display: inline-block;
    flex: none;
    width: var(--pg-card-width, 96px);
    aspect-ratio: 5 / 7;
    container-type: inline-size;
    vertical-align: top;
  }
  button {
    position: relative;
    display: block;
    width: 100%;
    height: 140cqw;
    border-radius: 8cqw;
    background: #fbf1d9;
    box-shadow:
      0 0 0 1px #6b553259,
      -2px 2px 6px #1a0f0040;
    color: #231d17;
    cursor: default;
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
    transition:
      translate 0.15s,
      filter 0.15s;
  }
  .art,
  pg-face {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    color: var(--tone);
    fill: currentColor;
    pointer-events: none;
  }
  .corner {
    position: absolute;
    top: 0;
    left: 0;
    display: grid;
    min-width: 23cqw;
    padding: 4cqw 2cqw 2cqw 3cqw;
    border-radius: 8cqw 0;
    background: #fbf1d9;
    font: 700 max(11px, 17cqw) / 0.95 var(--serif);
    font-variant-numeric: lining-nums;
    letter-spacing: -0.06em;
    text-align: center;
  }
  .corner:is(.heart, .diamond) {
    color: #b3221a;
  }
  .corner.hp {
    grid-auto-flow: column;
    gap: 1cqw;
    padding: 2cqw 2cqw 1cqw 3cqw;
    font-size: max(10px, 14cqw);
    color: #1c6453;
    fill: currentColor;
  }
  .corner svg {
    width: 0.8em;
  }
  .name {
    position: absolute;
    inset: auto 0 0;
    display: grid;
    place-content: center;
    min-height: 27cqw;
    max-height: 60cqw;
    padding: 2cqw 0;
    overflow: hidden;
    border-radius: 0 0 8cqw 8cqw;
    background: var(--tone);
    color: #fff8ea;
    /* It shrinks until its longest word fits, rather than break that word. */
    font-size: max(6.5px, min(max(9px, var(--name-size)), 155cqw / var(--letters)));
    font-weight: 700;
    line-height: 1;
    overflow-wrap: anywhere;
  }
  /* Too small to read, or to fit a long word. */
  @container (width < 40px) {
    .name {
      display: none;
    }
  }
  .badge {
    position: absolute;
    top: 3cqw;
    right: 3cqw;
    display: grid;
    place-content: center;
    min-width: 18px;
    max-width: 70cqw;
    height: 18px;
    padding: 0 3px;
    overflow: hidden;
    border-radius: 9px;
    background: #231d17;
    color: #fff8ea;
    font-size: 10px;
    font-weight: 700;
    white-space: nowrap;
  }
  .badge .icon {
    width: 12px;
    stroke-width: 3.5;
  }
  .back {
    --tone: #e7c27a;
    background: radial-gradient(circle, #a82a1f, #701812);
  }
  .usable,
  .chosen {
    cursor: pointer;
  }
  .usable {
    box-shadow:
      0 0 0 2px #d29a22,
      0 0 12px 1px #f0b93fa0;
    translate: 0 calc(var(--lift, 0px) * -0.45);
  }
  .chosen {
    box-shadow:
      0 0 0 3px var(--red),
      0 8px 14px #1a0f0066;
    translate: 0 calc(var(--lift, 0px) * -1);
  }
  .chosen .badge {
    background: var(--seal);
  }
  .unusable {
    filter: saturate(0.55) sepia(0.2) brightness(0.8);
  }
  @media (hover: hover) {
    .usable:hover {
      translate: 0 calc(var(--lift, 0px) * -0.8);
    }
  }
  @media (forced-colors: active) {
    button {
      border: 1px solid;
    }
  }
`;
