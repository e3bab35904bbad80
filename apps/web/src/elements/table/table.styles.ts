import { css } from 'lit';
import { filling } from '../base/theme.js';

/**
 * Where everything lies. Each part has a cell of its own, so none can cover another. A phone upright comes first; then
 * a phone on its side, and a large screen. All hold eight seats.
 */
export const tableStyles = css`
  ${filling(800)}
  :host {
    height: 680px;
    container-type: size;
    isolation: isolate;
  }
  .table {
    --gap: 6px;
    --hand-card: clamp(52px, 10cqh, 84px);
    --hand-row: calc(var(--hand-card) * 1.56 + 8px);
    --side: minmax(0, 1fr);
    --ring: 'top top top' minmax(0, 1fr) 'left middle right' minmax(0, 2fr) / var(--side) minmax(0, 1fr) var(--side);
    position: relative;
    display: grid;
    grid-template:
      'ring ring' minmax(0, 1fr) 'use use' auto 'prompt prompt' auto 'hand hand' var(--hand-row)
      'near tools' clamp(48px, 9cqh, 60px) / minmax(0, 1fr) auto;
    gap: 3px 2px;
    height: 100%;
    padding: 7px 6px 4px;
  }
  /* The mat that the seats stand round. */
  .table::before {
    content: '';
    grid-area: ring;
    z-index: -1;
    margin: 6cqh 7% 0;
    border: 1px solid color-mix(in srgb, var(--gold) 35%, transparent);
    border-radius: 30cqmin;
    outline: 1px solid color-mix(in srgb, var(--gold) 18%, transparent);
    outline-offset: -9px;
    background: radial-gradient(closest-side, light-dark(#fffaf0b0, #30423f80), light-dark(#d9c79c70, #1d262699));
  }
  /* The clearing lies on the ring, with the same tracks, and holds what is between the seats. */
  .ring,
  .clearing {
    grid-area: ring;
    display: grid;
    grid-template: var(--ring);
    gap: var(--gap);
    min-height: 0;
  }
  .clearing {
    pointer-events: none;
  }
  .clearing > * {
    pointer-events: auto;
  }
  /* With no seats at the sides, those across the table grow once the middle has room for a card. */
  .table.few {
    --ring: 'top' minmax(0, 2fr) 'middle' minmax(min(108px, 64%), 3fr) / minmax(0, 1fr);
  }
  .few :is(.left, .right) {
    display: none;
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
  .top pg-seat:first-child:nth-last-child(-n + 2),
  .top pg-seat:nth-child(2):last-child {
    flex-basis: clamp(170px, 23cqw, 260px);
  }
  .few .top pg-seat:only-child {
    flex-basis: clamp(260px, 28cqw, 300px);
  }
  :is(.left, .right) pg-seat {
    flex: 0 1 calc(50% - var(--gap) / 2);
    max-height: 170px;
  }
  :is(.left, .right) pg-seat:only-child {
    flex-basis: 100px;
  }
  .near {
    grid-area: near;
  }
  .tools {
    grid-area: tools;
    align-self: center;
  }
  pg-hand {
    --pg-card-width: var(--hand-card);
    grid-area: hand;
    align-self: end;
  }
  pg-effects {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
  .taking pg-hand {
    display: none;
  }
  /* Choosing who to play as needs the room, so the seats stand aside in a strip. */
  .table.choosing {
    grid-template: 'ring' auto 'tray' minmax(0, 1fr) 'prompt' auto 'near' 48px / minmax(0, 1fr);
    row-gap: var(--gap);
  }
  .choosing::before,
  .table.choosing :is(.clearing, .use, .tools, pg-hand) {
    display: none;
  }
  .table.choosing .ring {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }
  .choosing .side {
    display: contents;
  }
  .table.choosing .ring .side pg-seat {
    flex: 1 1 22%;
    max-width: 170px;
    height: 46px;
  }

  @container (min-width: 480px) and (max-height: 520px) {
    .table {
      --gap: 5px;
      --hand-card: 52px;
      grid-template:
        'ring ring ring ring' minmax(0, 1fr) 'middle middle use use' auto 'middle middle prompt prompt' auto
        'near hand hand tools' var(--hand-row) / clamp(120px, 20cqw, 160px) clamp(4px, 30cqw - 150px, 90px) minmax(
          0,
          1fr
        )
        auto;
      column-gap: 4px;
    }
    .table.choosing {
      grid-template: 'ring ring' auto 'tray tray' minmax(0, 1fr) 'near prompt' auto / 160px minmax(0, 1fr);
    }
    .table .ring {
      display: flex;
      justify-content: center;
    }
    .table::before {
      content: none;
    }
    .side,
    .clearing {
      display: contents;
    }
    .table .middle {
      grid-area: middle;
    }
    .table .ring .side pg-seat:nth-child(n) {
      flex: 0 1 220px;
    }
    .table.choosing .ring .side pg-seat:nth-child(n) {
      flex: 1 1 0;
    }
  }

  @container (min-width: 700px) and (min-height: 521px) {
    .table {
      --gap: clamp(8px, 1.6cqh, 16px);
      --hand-card: clamp(70px, 12.5cqh, 116px);
      --side: clamp(170px, 22cqw, 250px);
      --use: 16px;
      grid-template:
        'ring ring ring' minmax(0, 1fr) 'use use use' auto 'prompt prompt prompt' auto
        'near hand tools' var(--hand-row) / var(--side) minmax(0, 1fr) auto;
      gap: 6px var(--gap);
      padding: 12px 18px 14px;
    }
    .table.choosing {
      grid-template: 'ring ring' auto 'tray tray' minmax(0, 1fr) 'near prompt' auto / var(--side) minmax(0, 1fr);
    }
    .table.choosing .ring .side pg-seat {
      flex-basis: 0;
      height: 84px;
    }
    .top pg-seat {
      flex-basis: var(--side);
    }
    :is(.left, .right) pg-seat:only-child {
      flex-basis: 150px;
    }
    .table:not(.choosing) .near {
      margin: calc(var(--hand-card) * 0.16) 0 4px;
    }
    .taking pg-hand {
      display: grid;
    }
  }
`;
