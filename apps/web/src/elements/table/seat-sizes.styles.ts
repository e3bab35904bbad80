import { css } from 'lit';

/** A seat that the table gives more room grows into a wide strip, or a large panel. */
export const seatSizeStyles = css`
  @container (max-height: 103px) {
    .item {
      --across: var(--two-rows);
    }
  }
  @container (max-height: 77px) and (max-width: 219px) {
    button {
      row-gap: 1px;
      padding: 3px 4px;
    }
    .item {
      --across: var(--one-row);
    }
  }
  @container (max-height: 56px) and (max-width: 219px) {
    button {
      --portrait: clamp(24px, 29cqw, 36px);
    }
    .items {
      display: none;
    }
  }
  /* A narrow, tall seat has its portrait on top. */
  @container (max-width: 149px) and (min-height: 120px) {
    button {
      grid-template: 'portrait' minmax(30px, 1fr) 'title' auto 'stats' auto 'items' auto / minmax(0, 1fr);
      font-size: clamp(10px, 11cqw, 13px);
    }
    button:not(:has(.item)) .portrait {
      grid-row-end: portrait;
      max-height: none;
    }
    .name {
      white-space: nowrap;
    }
    /* On the portrait, so that the name has the whole line. */
    .role {
      position: absolute;
      top: 7px;
      right: 3px;
    }
    .role.guess {
      background: var(--raised);
    }
  }
  @container (min-width: 220px) and (max-height: 90px) {
    button {
      --portrait: min(48px, 100cqh - 10px);
      grid-template:
        'portrait title stats' auto 'portrait items items' minmax(0, 1fr) / var(--portrait) minmax(0, 1fr)
        auto;
      column-gap: 7px;
      font-size: 12px;
    }
    .title {
      display: flex;
      flex-wrap: wrap;
      gap: 4px 6px;
      align-items: center;
    }
    .stats {
      align-self: start;
      font-size: 14px;
    }
    button:not(:has(.item)) .skills {
      display: block;
      width: 100%;
    }
  }
  @container (min-width: 220px) and (max-height: 53px) {
    .items {
      flex-wrap: nowrap;
    }
    .item {
      min-width: 0;
      max-width: none;
    }
  }
  @container (min-width: 150px) and (min-height: 104px) {
    button {
      --portrait: clamp(48px, 34cqw, 96px);
      grid-template:
        'portrait title' auto 'portrait stats' auto 'portrait items' minmax(0, 1fr) / var(--portrait)
        minmax(0, 1fr);
      gap: 5px 9px;
      padding: 7px;
      border-radius: 12px;
      font-size: clamp(12px, 6.2cqw, 16px);
    }
    button:not(:has(.item)) .portrait {
      max-height: none;
    }
    .backs {
      display: flex;
      width: 100%;
      padding: 2px 26px 0 4px;
    }
    .backs i {
      flex: 0 1 22px;
      min-width: 0;
    }
    .backs i::before {
      content: '';
      display: block;
      width: clamp(20px, 11cqw, 34px);
      aspect-ratio: 5 / 7;
      border-radius: 4px;
      background: radial-gradient(circle, #e7c27a 2px, #a82a1f 3px, #701812);
      box-shadow:
        inset 0 0 0 2px #7d1c14,
        inset 0 0 0 3px #e7c27a88,
        -1px 1px 3px #0006;
      rotate: -4deg;
    }
    .name {
      font-size: 1.12em;
    }
    .title {
      display: flex;
      flex-wrap: wrap;
      gap: 2px 6px;
      align-items: center;
    }
    .skills {
      display: block;
      width: 100%;
      font-size: 0.85em;
      white-space: normal;
    }
    /* What lies on a seat comes before its skills, which its sheet has too. */
    button:has(.item) :is(.name, .skills) {
      white-space: nowrap;
    }
    button:has(.crowded) .skills {
      display: none;
    }
    button:has(.item) .skills {
      flex: 1 1 40%;
      width: 0;
    }
    .hp .figure,
    .items:not(.crowded) .pips {
      display: inline;
    }
    .hp svg {
      width: 1.1em;
      height: 1.25em;
    }
    .items {
      gap: 3px;
      font-size: 0.84em;
    }
    .item {
      padding: 2px 5px;
    }
    button:has(.crowded) {
      grid-template-areas: 'portrait title' 'portrait stats' 'items items';
      --portrait: 44px;
      row-gap: 2px;
      padding-block: 5px;
    }
    .crowded {
      row-gap: 2px;
    }
    .crowded .item {
      padding: 1px 3px;
    }
  }
  @container (min-width: 150px) and (min-height: 104px) and (max-height: 129px) {
    button:has(.item) {
      row-gap: 2px;
      padding-block: 5px;
    }
    button:has(.item) .title {
      flex-wrap: nowrap;
    }
    button:has(.item) .skills {
      display: none;
    }
    .role {
      flex: none;
    }
    .item {
      padding-block: 1px;
    }
    .items:not(.crowded) {
      --across: var(--two-rows);
    }
    .items:has(.item:nth-child(3)) .pips {
      display: none;
    }
  }
  /* Too narrow for a name and a role on one line. */
  @container (150px <= width < 220px) and (104px <= height < 130px) {
    button:has(.item):has(.role):not(:has(.crowded)) {
      --portrait: 48px;
      grid-template-areas: 'portrait title' 'portrait stats' 'items items';
    }
    button:has(.item):not(:has(.packed)) .title {
      flex-wrap: wrap;
    }
    .backs {
      display: none;
    }
  }
  @container (min-width: 150px) and (min-height: 140px) {
    button:has(.crowded:not(.packed)) {
      --portrait: 62px;
      grid-template-rows: 1fr auto auto;
    }
  }
`;
