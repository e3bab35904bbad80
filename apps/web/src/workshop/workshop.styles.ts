import { css } from 'lit';

/** The editor beside the card, or above it on a narrow screen. */
export const workshopStyles = css`
  :host {
    --code: ui-monospace, 'Cascadia Mono', Menlo, Consolas, 'DejaVu Sans Mono', monospace;
  }
  .desk {
    display: grid;
    gap: 10px;
    grid-template-columns: minmax(0, 1fr);
    max-width: 1320px;
    margin: 0 auto;
    padding: 8px clamp(10px, 2vw, 32px) 24px;
  }
  h1 {
    margin-right: auto;
    font-size: 26px;
  }
  h2 {
    font-size: 20px;
  }
  .drafts {
    gap: 4px;
    align-items: end;
  }
  .drafts > .field {
    flex: 0 1 240px;
    margin-right: 4px;
  }
  .first {
    width: min(440px, 100%);
    margin: 3vh auto;
  }
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 380px;
    gap: 12px 20px;
    align-items: start;
  }
  .sheet {
    height: max(360px, 100dvh - 216px);
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--raised);
    font-size: 14px;
  }
  .sheet:focus-within {
    border-color: var(--blue);
  }
  .sheet.form {
    padding: 12px;
    overflow: auto;
    font-size: 16px;
  }
  .tabs {
    margin-bottom: 6px;
  }
  .tabs [aria-current='true'] {
    border-color: var(--ink);
    box-shadow: inset 0 -3px var(--red);
  }
  .actions {
    display: grid;
    grid-auto-flow: column;
    gap: 6px;
  }
  .actions .button {
    padding: 0 8px;
  }
  .pair {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 8px;
  }
  .under-way .field {
    flex: 1;
  }
  .under-way {
    min-height: 44px;
  }
  progress {
    width: 100%;
    accent-color: var(--seal);
  }
  .finding {
    display: grid;
    gap: 6px;
    justify-items: start;
    white-space: pre-line;
  }
  .standing svg {
    display: block;
    width: 100%;
    height: 22px;
    margin: 4px 0;
    border-radius: 4px;
    background: color-mix(in srgb, var(--ink) 6%, transparent);
    fill: var(--ink);
  }
  .standing .range {
    fill: var(--jade);
    opacity: 0.3;
  }
  .verdict {
    gap: 6px;
  }
  .verdict li,
  .trial > .muted {
    font-size: 14px;
  }
  .passed {
    border-left-color: var(--jade);
  }
  .verdict.open {
    border-left-color: var(--line);
  }
  :is([role='alert'], [role='status']):not(:has(*)) {
    position: absolute;
  }
  pre {
    max-height: 40vh;
    margin: 0;
    padding: 8px;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: 8px;
    font: 12px/1.4 var(--code);
  }
  .over-table {
    position: fixed;
    inset: 60px 8px auto;
    z-index: 30;
    width: fit-content;
    margin: auto;
    box-shadow: var(--shadow);
  }
  @media (min-width: 861px) {
    /* A verdict can be longer than the screen. */
    .columns > :first-child {
      position: sticky;
      top: 8px;
    }
  }
  @media (max-width: 860px) {
    .columns {
      grid-template-columns: minmax(0, 1fr);
    }
    /* A phone zooms in on smaller text when it is focused. */
    .sheet {
      height: 52dvh;
      font-size: 16px;
    }
    .sheet.form {
      height: auto;
    }
    .drafts > .field {
      flex: 1 1 100%;
    }
    .drafts .icon,
    [slot='bar'] .icon {
      display: none;
    }
  }
`;
