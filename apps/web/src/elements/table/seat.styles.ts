import { css } from 'lit';

/** A seat as a small tile, in each of its states. */
export const seatStyles = css`
  :host {
    position: relative;
    container-type: size;
  }
  button {
    --portrait: clamp(28px, 33cqw, 42px);
    position: relative;
    display: grid;
    grid-template:
      'portrait title' minmax(26px, auto) 'portrait stats' auto
      'items items' minmax(0, 1fr) / var(--portrait) minmax(0, 1fr);
    gap: 2px 4px;
    width: 100%;
    height: 100%;
    padding: 4px;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 9px;
    background: linear-gradient(160deg, color-mix(in srgb, var(--tone) 13%, transparent), transparent 60%) var(--raised);
    box-shadow: var(--shadow);
    font-size: clamp(10px, 9.6cqw, 12px);
    line-height: 1.15;
    text-align: start;
    user-select: none;
    -webkit-user-select: none;
    transition: box-shadow 0.2s;
  }
  .portrait {
    grid-area: portrait;
    position: relative;
    min-height: 0;
    border-radius: 6px;
    background: var(--tone);
  }
  /* Where nothing lies on a seat, its general has the room. */
  button:not(:has(.item)) .portrait {
    grid-row-end: items;
    max-height: calc(var(--portrait) * 1.9);
  }
  pg-face {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
  }
  /* The size of the hand, on the back of a card. */
  .held {
    position: absolute;
    bottom: -2px;
    left: -2px;
    min-width: 1.15em;
    padding: 0.1em 1px;
    border-radius: 3px;
    background: #7d1c14;
    box-shadow: 0 0 0 1px #e7c27a;
    color: #fff8ea;
    text-align: center;
  }
  .backs {
    display: none;
  }
  .title {
    grid-area: title;
    display: grid;
    gap: 1px;
    align-content: center;
    justify-items: start;
    min-width: 0;
  }
  .title > *,
  .item > span,
  .person bdi {
    min-width: 0;
    max-width: 100%;
    /* Only sideways, or the tails of g and y would be cut. */
    overflow-x: clip;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .name {
    max-height: 2.45em;
    margin-bottom: -0.15em;
    padding-bottom: 0.15em;
    overflow: clip;
    font-weight: 700;
    white-space: normal;
  }
  button:has(.role) .name {
    white-space: nowrap;
  }
  .role {
    padding: 1px 4px;
    border-radius: 3px;
    color: var(--on-seal);
    font-size: 0.9em;
    font-weight: 700;
  }
  .role.guess {
    padding: 0 3px;
    border: 1px dashed;
    background: none;
    color: var(--red);
  }
  .stats {
    grid-area: stats;
    display: flex;
    gap: 0.35em;
    align-items: center;
    font-weight: 700;
    white-space: nowrap;
  }
  .stat {
    display: flex;
    gap: 1px;
    align-items: center;
  }
  .stat .icon {
    width: 1.1em;
    height: 1.1em;
    stroke-width: 2.2;
  }
  .far {
    color: var(--muted);
    font-weight: 400;
  }
  .hp {
    display: flex;
    align-items: center;
    min-width: 0;
    margin-right: auto;
    color: var(--jade);
  }
  .hp.low {
    color: var(--red);
  }
  .hp svg {
    width: 0.92em;
    min-width: 0;
    height: 1.1em;
    fill: currentColor;
    stroke: currentColor;
    stroke-width: 1.2;
    transition: fill-opacity 0.5s;
  }
  .hp .lost {
    fill-opacity: 0;
    stroke-opacity: 0.7;
  }
  .hp .figure {
    display: none;
    margin-left: 0.25em;
  }
  .hp.many .figure {
    display: inline;
  }
  .items {
    grid-area: items;
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    align-content: start;
    overflow: hidden;
    font-size: 0.88em;
  }
  .item {
    display: flex;
    gap: 2px;
    /* Names are cut short until all of them fit in the rows that there are. */
    max-width: calc((100% + 3px) / var(--across, var(--three-rows)) - 3px);
    padding: 1px 3px;
    border-radius: 3px;
    background: color-mix(in srgb, var(--jade) 16%, transparent);
  }
  .packed .item > span {
    text-overflow: clip;
  }
  .item:is(.judgement, .mark, .pile, .form) {
    background: #63418f;
    color: #fff8ea;
  }
  .item.mark {
    background: #7d570b;
  }
  .item.pile {
    background: #1d6470;
  }
  .item.form {
    background: #4a4f8c;
  }
  .item.spent {
    background: none;
    color: var(--muted);
    text-decoration: line-through;
  }
  .item.known {
    background: var(--paper);
    box-shadow: inset 0 0 0 1px light-dark(var(--card), color-mix(in srgb, var(--card), white 45%));
  }
  /* The back of a card, in place of the portrait. */
  .down pg-face {
    opacity: 0;
  }
  .down .portrait,
  .portrait:not(:has(pg-face)) {
    background: repeating-conic-gradient(from 45deg, #701812 0 25%, #a82a1f 0 50%) center / 10px 10px;
    box-shadow:
      inset 0 0 0 2px #701812,
      inset 0 0 0 3px #e7c27a;
  }
  button.down {
    background: repeating-linear-gradient(135deg, #8882 0 5px, transparent 0 10px) var(--raised);
  }
  .person {
    position: absolute;
    top: -7px;
    right: 4px;
    display: flex;
    gap: 4px;
    max-width: calc(100% - 24px);
    padding: 0 5px;
    border: 1px solid var(--line);
    border-radius: 7px;
    background: var(--paper);
    font-size: 10px;
    line-height: 11px;
    white-space: nowrap;
    pointer-events: none;
  }
  .person i {
    font-style: normal;
    font-weight: 700;
  }
  .person.away {
    border-style: dashed;
  }
  .person.asked {
    background: var(--ink);
    color: var(--paper);
  }
  .asked::after {
    content: '…';
  }
  .skills,
  .pips {
    display: none;
  }
  .flag {
    position: absolute;
    top: -7px;
    left: -6px;
    display: grid;
    place-content: center;
    width: 20px;
    height: 20px;
    border-radius: 50%;
    background: var(--seal);
    box-shadow: 0 0 0 2px var(--paper);
    color: var(--on-seal);
    font-size: 13px;
    font-weight: 700;
    pointer-events: none;
  }
  .flag .icon {
    width: 13px;
    stroke-width: 2.8;
  }
  .flag.play {
    background: var(--ink);
    color: var(--paper);
  }
  .flag.crown {
    background: #e9c169;
    color: #231d17;
  }
  .turn {
    border-color: var(--ink);
    box-shadow:
      0 0 0 1.5px var(--ink),
      var(--shadow);
  }
  .aiming {
    border-color: var(--blue);
    box-shadow:
      0 0 0 2px var(--blue),
      var(--shadow);
  }
  button.dying {
    background: color-mix(in srgb, var(--seal) 16%, var(--raised));
    animation: dying 0.7s ease-in-out infinite alternate;
  }
  @keyframes dying {
    to {
      scale: 0.96;
    }
  }
  .target,
  .chosen {
    border-color: var(--red);
    box-shadow:
      0 0 0 2.5px var(--red),
      var(--shadow);
  }
  .usable,
  button.won {
    border-color: #d29a22;
    box-shadow:
      0 0 0 2px #d29a22,
      0 0 16px 2px #f0b93fa0;
  }
  .dead {
    --tone: #6b675f !important;
    border-style: dashed;
    background: var(--paper);
    box-shadow: none;
    color: var(--muted);
  }
  .dead pg-face {
    filter: grayscale(1);
  }
  .dead .name {
    text-decoration: line-through;
  }
`;
