import { css } from 'lit';

/** A phone upright comes first; then a phone on its side, and a large screen. All three hold eight seats. */
export const tableStyles = css`
  :host {
    height: 680px;
    container-type: size;
    isolation: isolate;
  }
  .table {
    --gap: 7px;
    --hand-card: clamp(56px, 10.5cqh, 84px);
    --table-card: 46px;
    position: relative;
    display: grid;
    grid-template: 'ring' minmax(0, 1fr) 'prompt' auto 'hand' auto 'near' 56px / minmax(0, 1fr);
    gap: 4px var(--gap);
    height: 100%;
    padding: 8px 6px 6px;
  }
  /* The mat that the seats stand round. */
  .table::before {
    content: '';
    grid-area: ring;
    z-index: -1;
    margin: 9cqh 7% 0;
    border: 1px solid color-mix(in srgb, var(--gold) 35%, transparent);
    border-radius: 30cqmin;
    outline: 1px solid color-mix(in srgb, var(--gold) 18%, transparent);
    outline-offset: -9px;
    background: radial-gradient(closest-side, light-dark(#fffaf0b0, #30423f80), light-dark(#d9c79c70, #1d262699));
  }
  .ring {
    grid-area: ring;
    display: grid;
    grid-template: 'top top top' minmax(0, 1fr) 'left middle right' minmax(0, 2fr) / 1fr 1fr 1fr;
    gap: var(--gap);
    min-height: 0;
  }
  .side {
    display: flex;
    gap: var(--gap);
    justify-content: center;
    min-width: 0;
    min-height: 0;
  }
  .top {
    grid-area: top;
  }
  .left {
    grid-area: left;
    flex-direction: column-reverse;
  }
  .right {
    grid-area: right;
    flex-direction: column;
  }
  .top pg-seat {
    flex: 0 1 calc((100% - 2 * var(--gap)) / 3);
    max-height: 170px;
  }
  .few .top pg-seat {
    flex-basis: clamp(230px, 26cqw, 290px);
  }
  :is(.left, .right) pg-seat {
    flex: 0 1 calc(50% - var(--gap) / 2);
    max-height: 170px;
  }
  .near {
    grid-area: near;
  }
  pg-hand {
    --pg-card-width: var(--hand-card);
    grid-area: hand;
    align-self: end;
  }
  .middle {
    --pg-card-width: var(--table-card);
    grid-area: ring;
    position: relative;
    place-self: end center;
    width: 33%;
    height: 66%;
    display: flex;
    flex-direction: column;
    gap: 6px;
    align-items: center;
    justify-content: center;
    min-width: 0;
    min-height: 0;
    font-size: 12px;
    text-align: center;
  }
  .table.few {
    --table-card: 60px;
  }
  .few .middle {
    width: 100%;
    gap: 10px;
    font-size: 14px;
  }
  .phase {
    max-width: 100%;
    padding: 3px 10px;
    border-radius: 12px;
    background: var(--ink);
    color: var(--paper);
    font-weight: 700;
    line-height: 1.15;
  }
  .cards {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 10px;
    justify-content: center;
    max-width: 100%;
  }
  .pile {
    position: relative;
    flex: none;
    width: var(--pg-card-width);
    height: calc(var(--pg-card-width) * 1.4);
    border-radius: 6px;
    box-shadow: inset 0 0 0 1px var(--line);
  }
  .pile pg-card {
    position: absolute;
    inset: 0;
  }
  .pile .under {
    rotate: -6deg;
  }
  .count {
    position: absolute;
    top: -6px;
    right: -6px;
    min-width: 20px;
    padding: 1px 4px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--raised);
    font-size: 11px;
    font-weight: 700;
  }
  .played {
    display: flex;
    flex-basis: 100%;
    justify-content: safe center;
    order: 1;
    min-width: 0;
    height: calc(var(--pg-card-width) * 1.4 + 4px);
    padding: 2px;
    overflow: auto hidden;
  }
  .few .played {
    flex: 0 1 110px;
    order: 0;
  }
  .few .cards {
    flex-wrap: nowrap;
    width: 100%;
  }
  .played pg-card + pg-card {
    margin-left: 3px;
  }
  .use {
    min-height: 2.4em;
    line-height: 1.2;
  }
  .use span.line {
    padding: 1px 3px;
    border-radius: 4px;
    background: var(--paper);
    box-decoration-break: clone;
  }
  .prompt {
    grid-area: prompt;
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 5px 10px;
    align-content: center;
    align-items: center;
    min-height: 106px;
    padding: 6px 10px;
    border: 1px solid transparent;
    border-radius: 10px;
    font-size: 13px;
    line-height: 1.25;
  }
  .prompt.open {
    border-color: var(--line);
    border-left: 4px solid var(--seal);
    background: var(--raised);
    box-shadow: var(--shadow);
  }
  .question {
    flex: 1 1 280px;
    max-height: 84px;
    overflow: auto;
  }
  .asked {
    font-weight: 600;
  }
  .answers {
    flex: 0 1 auto;
    gap: 5px;
    justify-content: end;
    max-height: 96px;
    margin-left: auto;
    overflow: auto;
  }
  .answers .button {
    padding: 0 12px;
    outline-offset: -3px;
  }
  .answers .skill {
    border-color: var(--gold);
    color: var(--gold);
  }
  slot,
  .recent {
    display: block;
    width: 100%;
    text-align: center;
  }
  .recent li:not(:last-child) {
    color: var(--muted);
  }
  .recent li {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .tray {
    --pg-card-width: 70px;
    grid-area: ring;
    z-index: 2;
    display: flex;
    flex-wrap: wrap;
    gap: 10px;
    place-self: end center;
    justify-content: center;
    max-width: 100%;
    max-height: 100%;
    padding: 12px;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--paper);
    box-shadow: 0 10px 40px #0007;
  }
  .tray .player {
    --pg-card-width: 58px;
    display: flex;
    flex: 1 1 300px;
    gap: 10px;
    max-width: 420px;
    font-size: 12px;
    line-height: 1.25;
    cursor: pointer;
  }
  /* Choosing who to play as comes before any card matters, and needs the room. */
  .table:has(.tray .player) pg-hand {
    display: none;
  }
  .sheet li,
  .sheet h3 {
    margin-bottom: 5px;
  }
  .arrows,
  .layer {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: hidden;
    pointer-events: none;
  }
  .arrows {
    fill: none;
    stroke: var(--red);
    stroke-width: 3;
    stroke-dasharray: 2 9;
    stroke-linecap: round;
    animation: march 0.7s linear 8;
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
  @keyframes march {
    to {
      stroke-dashoffset: -22;
    }
  }

  @container (min-width: 520px) {
    .cards {
      flex-wrap: nowrap;
      width: 100%;
    }
    .played {
      flex: 0 1 130px;
      order: 0;
    }
  }

  @container (min-width: 520px) and (max-height: 520px) {
    .table,
    .table.few {
      --gap: 5px;
      --hand-card: 54px;
      --table-card: 44px;
      grid-template:
        'seats seats seats' minmax(0, 1fr)
        'middle middle prompt' auto 'near hand hand' 96px / 130px 110px minmax(0, 1fr);
      padding: 8px 6px 4px;
    }
    .ring {
      grid-area: seats;
      display: flex;
      justify-content: center;
    }
    .table::before {
      content: none;
    }
    .side {
      display: contents;
    }
    .table .middle {
      grid-area: middle;
      gap: 6px;
      width: 100%;
      height: 100%;
      font-size: 12px;
    }
    .use {
      min-height: 1.2em;
    }
    .ring .side pg-seat {
      flex: 0 1 200px;
    }
    .prompt {
      align-self: center;
      min-height: 112px;
    }
    .question {
      max-height: 66px;
    }
    .tray {
      grid-area: seats;
    }
    .tray:has(.player) {
      grid-area: 1 / 1 / 3 / -1;
    }
    .table:has(.tray .player) .prompt {
      grid-area: hand;
      min-height: 0;
    }
  }

  @container (min-width: 700px) and (min-height: 521px) {
    .table,
    .table.few {
      --gap: clamp(8px, 1.6cqh, 16px);
      --hand-card: clamp(70px, 13cqh, 116px);
      --table-card: clamp(52px, 10.5cqh, 92px);
      grid-template:
        'ring ring' minmax(0, 1fr) 'prompt prompt' auto 'near hand' auto / clamp(170px, 21cqw, 240px)
        minmax(0, 1fr);
      gap: 8px var(--gap);
      padding: 12px 18px 14px;
    }
    .ring {
      grid-template-columns: clamp(170px, 21cqw, 240px) 1fr clamp(170px, 21cqw, 240px);
    }
    .top pg-seat {
      flex-basis: clamp(170px, 21cqw, 240px);
    }
    .table .middle {
      gap: 16px;
      width: 50%;
      font-size: 16px;
    }
    .table .cards {
      gap: 28px;
      width: 100%;
    }
    .table .played {
      flex-basis: calc(var(--table-card) * 3.2);
    }
    .near {
      align-self: end;
      height: calc(var(--hand-card) * 1.4 + 4px);
    }
    .prompt {
      justify-self: center;
      width: min(100%, 860px);
      min-height: 84px;
      padding: 8px 16px;
      font-size: 16px;
    }
    .answers {
      gap: 8px;
    }
    .answers .button {
      padding: 0 18px;
    }
    .tray {
      --pg-card-width: 100px;
      gap: 16px;
      align-self: center;
      max-width: min(100%, 920px);
      padding: 20px;
    }
    .tray .player {
      --pg-card-width: 92px;
      flex-basis: 380px;
      font-size: 14px;
    }
  }
`;
