import { css } from 'lit';

/** A seat that the table gives more room grows into a wide strip, or a large panel. */
export const seatSizeStyles = css`
  @container (max-height: 103px) {
    .item {
      --across: var(--two-rows);
    }
  }
  @container (min-width: 260px) and (max-height: 90px) {
    button {
      --portrait: min(44px, 100cqh - 10px);
      grid-template: 'portrait title stats' auto 'portrait items items' minmax(0, 1fr) / auto minmax(0, 1fr) auto;
      column-gap: 7px;
      font-size: 12px;
    }
    button::before {
      content: none;
    }
    .title {
      display: flex;
      flex-wrap: wrap;
      gap: 4px 6px;
      align-items: center;
    }
    .stats {
      align-self: start;
    }
    button:not(:has(.item)) .skills {
      display: block;
      width: 100%;
    }
  }
  @container (min-width: 150px) and (min-height: 104px) {
    button {
      --portrait: clamp(40px, 23cqw, 60px);
      grid-template-areas: 'portrait title' 'portrait stats' 'portrait items';
      gap: 5px 9px;
      padding: 7px;
      border-radius: 12px;
      font-size: clamp(12px, 6.2cqw, 16px);
    }
    button::before {
      content: none;
    }
    .portrait {
      height: 100%;
      font-size: min(var(--portrait) * 0.66, 78cqh / var(--glyphs));
      line-height: 1.1;
    }
    span.portrait::before {
      content: attr(data-glyphs);
      text-orientation: upright;
      writing-mode: vertical-rl;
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
`;
