import { css } from 'lit';

/** Goes with `animate` and `arrows`. */
export const motionStyles = css`
  .arrows,
  .layer {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: hidden;
    pointer-events: none;
    contain: strict;
  }
  .arrows {
    fill: none;
    stroke: var(--red);
    stroke-width: 3;
    stroke-dasharray: 2 9;
    stroke-linecap: round;
  }
  .layer {
    --pg-card-width: var(--table-card);
    z-index: 3;
  }
  .layer > * {
    position: absolute;
    top: 0;
    left: 0;
  }
  .figure {
    padding: 0 10px;
    border-radius: 20px;
    background: #b02a1f;
    color: #fff8ea;
    font-size: 26px;
  }
  .healed {
    background: #1c6453;
  }
`;
