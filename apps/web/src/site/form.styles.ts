import { css } from 'lit';

/** The fields that are made from a game's options. */
export const formStyles = css`
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: 6px;
    padding: 0;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(140px, 28%), 1fr));
    gap: 8px 10px;
  }
  details {
    margin-bottom: -8px;
    border-top: 1px solid var(--line);
  }
  details .fields {
    padding-bottom: 12px;
  }
  .wide {
    grid-column: 1 / -1;
  }
  summary {
    padding: 13px 0;
    color: inherit;
    font-size: 14px;
    font-weight: 400;
    letter-spacing: 0;
    text-transform: none;
    cursor: pointer;
  }
  .check {
    display: flex;
    gap: 8px;
    align-items: center;
    min-height: 44px;
    font-size: 14px;
    cursor: pointer;
  }
  .check input {
    flex: none;
    width: 22px;
    height: 22px;
    margin: 0;
    accent-color: var(--seal);
  }
`;
