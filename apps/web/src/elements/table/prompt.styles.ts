import { css } from 'lit';

/** Goes with `promptBar`. It keeps room for a long question, so that the seats do not move between two picks. */
export const promptStyles = css`
  .prompt {
    grid-area: prompt;
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 5px 10px;
    align-content: center;
    align-items: center;
    min-height: 128px;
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

  @container (min-width: 520px) and (max-height: 520px) {
    .prompt {
      align-self: center;
    }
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
    .answers {
      gap: 8px;
    }
    .answers .button {
      padding: 0 18px;
    }
  }
`;
