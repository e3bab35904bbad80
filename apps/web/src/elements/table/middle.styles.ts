import { css } from 'lit';

/** Goes with `middle` and `aimLine`. The middle takes the room that the seats leave, and fits itself to that. */
export const middleStyles = css`
  .middle {
    grid-area: middle;
    container: middle / size;
  }
  .centre {
    --pg-card-width: clamp(44px, min(44cqw, (100cqh - 90px) / 1.4), 64px);
    --pile: 28px;
    display: grid;
    grid-template: 'phase phase' auto 'played played' auto 'draw discard' auto / 1fr 1fr;
    gap: clamp(0px, 10cqh - 14px, 14px) 0;
    place-items: center;
    align-content: center;
    height: 100%;
    font-size: clamp(11px, 3.4cqmin + 6px, 16px);
  }
  .phase {
    grid-area: phase;
    display: flex;
    gap: 0.25em;
    max-width: 100cqw;
    padding: 0.2em 0.6em;
    border-radius: 1em;
    background: var(--ink);
    color: var(--paper);
    font-weight: 700;
    line-height: 1.2;
    white-space: nowrap;
  }
  .phase span,
  .played small,
  .use {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .pile {
    --pg-card-width: var(--pile);
    grid-area: draw;
    position: relative;
    display: grid;
    width: var(--pile);
    height: calc(var(--pile) * 1.4);
    border-radius: 4px;
    box-shadow: inset 0 0 0 1px var(--line);
  }
  .discard {
    grid-area: discard;
  }
  .pile button {
    position: absolute;
    inset: min(0px, var(--pile) * 0.7 - 22px) min(0px, var(--pile) / 2 - 22px);
  }
  .count {
    position: absolute;
    top: calc(50% - 9px);
    right: -6px;
    min-width: 20px;
    padding: 0 4px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--raised);
    font-size: 11px;
    font-weight: 700;
  }
  .played {
    grid-area: played;
    display: flex;
    width: 100%;
    min-width: 0;
    height: calc(var(--pg-card-width) * 1.4 + 1.2em + 2px);
    padding: 2px 2px 0;
    overflow: auto hidden;
    scrollbar-width: none;
  }
  .played li {
    flex: 0 1 calc(var(--pg-card-width) + 0.8em);
    min-width: 20px;
    text-align: center;
  }
  .played li:first-child {
    margin-left: auto;
  }
  .played li:last-child {
    flex-shrink: 0;
    margin-right: auto;
  }
  .played small {
    display: block;
    width: fit-content;
    max-width: 100%;
    margin-inline: auto;
    border-radius: 4px;
    font-size: 0.9em;
    line-height: 1.3;
    /* An arrow may pass beneath it. */
    background: var(--paper);
  }
  .failed pg-card {
    filter: grayscale(0.9);
  }
  .judged pg-card {
    animation: turn-over 0.45s ease-out;
  }
  .judged small {
    color: var(--gold);
    font-weight: 700;
  }
  .use {
    grid-area: use;
    justify-self: center;
    max-width: 100%;
    height: 1.5em;
    padding: 0 0.7em;
    border-radius: 1em;
    color: var(--muted);
    font-size: var(--use, 12px);
    line-height: 1.5;
  }
  .use.open {
    background: var(--raised);
    box-shadow: inset 0 0 0 1px var(--red);
    color: var(--ink);
  }
  @keyframes turn-over {
    from {
      transform: rotateY(90deg) scale(1.3);
    }
  }

  @container middle (min-width: 220px) {
    .centre {
      --pg-card-width: clamp(44px, min(19cqw, (100cqh - 60px) / 1.4), 100px);
      --pile: calc(var(--pg-card-width) * 0.72);
      grid-template:
        'phase phase phase' auto 'draw played discard' auto / auto minmax(0, calc(var(--pg-card-width) * 3.6))
        auto;
      gap: clamp(2px, 10cqh - 8px, 16px) 3cqw;
      justify-content: center;
      padding: 0 10px;
    }
  }
  /* Where it is too low for everything, the piles go first. */
  @container middle (max-width: 219px) and (max-height: 133px) {
    .pile {
      display: none;
    }
  }
  @container middle (max-height: 95px) {
    .played,
    .pile {
      display: none;
    }
  }
`;
