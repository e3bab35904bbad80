import { css } from 'lit';
import { filling } from '../base/theme.js';

/** Where everything lies. A phone upright comes first; then a phone on its side, and a large screen. All hold eight seats. */
export const tableStyles = css`
  ${filling(800)}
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
  .ring[inert] {
    filter: saturate(0.5);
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
  .table.few {
    --table-card: 60px;
  }
  /* Choosing who to play as comes before any card matters, and needs the room. */
  .table:has(.tray .player) pg-hand {
    display: none;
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
    .ring .side pg-seat {
      flex: 0 1 200px;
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
    .near {
      align-self: end;
      height: calc(var(--hand-card) * 1.4 + 4px);
    }
  }
`;
