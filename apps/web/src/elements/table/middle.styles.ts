import { css } from 'lit';

/** Goes with `middle`. */
export const middleStyles = css`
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
    order: 1;
    min-width: 0;
    height: calc(var(--pg-card-width) * 1.4 + 4px);
    padding: 2px;
    overflow: auto hidden;
  }
  .played > :first-child {
    margin-left: auto;
  }
  .played > :last-child {
    margin-right: auto;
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
    display: inline-block;
    padding: 0 3px;
    border-radius: 4px;
    background: var(--paper);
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
  }

  @container (min-width: 700px) and (min-height: 521px) {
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
  }
`;
