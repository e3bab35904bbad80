import { css } from 'lit';

/** Goes with `promptBar`. It keeps room for a long question, so that the seats do not move between two picks. */
export const promptStyles = css`
  .prompt {
    grid-area: prompt;
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 3px 10px;
    align-content: center;
    align-items: center;
    min-height: clamp(104px, 21cqh, 128px);
    padding: 4px 8px;
    border: 1px solid transparent;
    border-radius: 10px;
    font-size: 13px;
    line-height: 1.25;
  }
  @container (max-height: 470px) and (max-width: 479px) {
    .prompt {
      min-height: 76px;
      font-size: 12px;
    }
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
    /* Or the tails of the last line's letters would be cut, and make it scroll. */
    margin-bottom: -2px;
    padding-bottom: 2px;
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
  slot[name='status'] {
    display: contents;
  }
  .prompt > ::slotted([slot='status']) {
    width: 100%;
  }
  .recent li:not(:last-child) {
    color: var(--muted);
  }
  .recent li {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .choosing .prompt {
    min-height: 56px;
  }
  .choosing .question {
    flex-basis: 150px;
  }

  @container (min-width: 480px) and (max-height: 520px) {
    .question {
      max-height: 66px;
    }
  }

  @container (min-width: 700px) and (min-height: 521px) {
    .prompt {
      justify-self: center;
      width: min(100%, 860px);
      min-height: 100px;
      padding: 8px 16px;
      font-size: 16px;
    }
    .choosing .prompt {
      min-height: 84px;
    }
    .question {
      max-height: 104px;
    }
    .answers {
      gap: 8px;
    }
    .answers .button {
      padding: 0 18px;
    }
  }
`;
