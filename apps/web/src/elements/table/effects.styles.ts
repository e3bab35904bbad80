import { css } from 'lit';

/** Goes with `<pg-effects>`. Arrows pass beneath the cards, and words and flights above everything. */
export const effectStyles = css`
  .arrows,
  .layer {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    contain: strict;
  }
  .arrows {
    z-index: -1;
    fill: none;
    stroke: var(--red);
    stroke-width: 3.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .arrows :first-child {
    stroke: var(--paper);
    stroke-width: 7;
  }
  .layer {
    --pg-card-width: calc(var(--hand-card) * 0.85);
    z-index: 3;
  }
  .layer > * {
    position: absolute;
    top: 0;
    left: 0;
  }
  [data-seat] {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    place-content: center;
    align-items: center;
    font-size: calc(var(--hand-card) * 0.1 + 8px);
  }
  b {
    padding: 0.1em 0.55em;
    border-radius: 1em;
    background: #b02a1f;
    box-shadow:
      0 0 0 2px #fff8ea,
      0 3px 10px #0008;
    color: #fff8ea;
    line-height: 1.15;
    text-align: center;
    animation: stamp 0.22s ease-out;
  }
  .hurt,
  .fire,
  .healed {
    font-size: 1.8em;
  }
  .fire {
    background: #b4480a;
  }
  .thunder {
    background: #55379a;
    font-size: 1.4em;
  }
  .healed {
    background: #1c6453;
  }
  .answer {
    background: #27538a;
  }
  .skill {
    border-radius: 3px;
    background: #f0cd7d;
    box-shadow:
      0 0 0 1px #7d570b,
      0 0 16px 4px #f0b93fc0;
    color: #231d17;
  }
  .dying {
    background: #231d17;
  }
  .role {
    border-radius: 4px;
    font-size: 1.4em;
    rotate: -8deg;
  }
  @keyframes stamp {
    from {
      scale: 1.9;
    }
  }
`;
