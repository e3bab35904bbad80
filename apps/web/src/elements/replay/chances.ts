import type { Review } from '@peachgarden/ai/coach';
import type { Param } from '@peachgarden/engine/text';
import { css, html, svg } from 'lit';
import type { TemplateResult } from 'lit';
import '../../text/coach.js';
import type { Words } from '../../text/words.js';
import { richText } from '../base/rich-text.js';

const [LEFT, WIDTH, TOP, HEIGHT] = [34, 258, 10, 100];
const MOST_MISTAKES = 5;
/** Sides differ in dash as well as in colour. */
const DASHES = ['none', '6 3', '1.5 3.5', '9 3 2 3'];

/** Goes with `chances`. */
export const chancesStyles = css`
  .plot {
    width: 100%;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--raised);
    cursor: pointer;
  }
  .plot text {
    fill: var(--muted);
    font-size: 10px;
    text-anchor: end;
  }
  .grid {
    stroke: var(--line);
  }
  .now {
    stroke: var(--ink);
  }
  .side {
    fill: none;
    stroke: var(--red);
    stroke-width: 2;
    stroke-linejoin: round;
  }
  .side-1 {
    stroke: var(--blue);
  }
  .side-2 {
    stroke: var(--jade);
  }
  .side-3 {
    stroke: var(--gold);
  }
  .plot .blunder text {
    fill: var(--paper);
    font-weight: 700;
    text-anchor: middle;
  }
  .blunder {
    fill: var(--ink);
  }
  .legend {
    gap: 2px 12px;
    font-size: 13px;
  }
  .legend svg {
    width: 22px;
    height: 8px;
    margin-right: 4px;
  }
  .mistakes .button {
    justify-content: start;
    width: 100%;
    padding: 4px;
    font-size: 13px;
    font-weight: 400;
    line-height: 1.25;
    text-align: start;
  }
  .rank {
    flex: none;
    width: 18px;
    border-radius: 50%;
    background: var(--ink);
    color: var(--paper);
    font-size: 11px;
    line-height: 18px;
    text-align: center;
  }
  .mistakes .cost {
    margin-left: auto;
    color: var(--red);
    white-space: nowrap;
  }
`;

interface Place {
  readonly step: number;
  readonly steps: number;
  readonly seats: readonly Param[];
  seek(step: number): unknown;
}

/** Each side's chance to win over the match, with the costliest choices numbered. A press goes to that moment. */
export function chances(words: Words, { sides, points, mistakes }: Review, place: Place): TemplateResult {
  const { step, steps, seats } = place;
  const x = (choices: number): number => LEFT + (WIDTH * choices) / Math.max(1, steps);
  const y = (chance = 0): number => TOP + HEIGHT * (1 - chance);
  const pointAt = (choices: number): Review['points'][number] | undefined =>
    points.findLast((point) => point.choices <= choices) ?? points[0];
  const line = (side: number, path: string): TemplateResult =>
    svg`<path class="side side-${side % 4}" stroke-dasharray=${DASHES[side % 4]} d=${path}/>`;
  const curve = (side: number): string =>
    points
      .map(({ choices, chances }, at) => `${at ? 'L' : 'M'}${x(choices).toFixed(1)} ${y(chances[side]).toFixed(1)}`)
      .join('');
  const worst = mistakes.slice(0, MOST_MISTAKES);
  const jump = ({ offsetX, currentTarget }: MouseEvent): unknown =>
    place.seek(Math.round((((offsetX / (currentTarget as Element).clientWidth) * 300 - LEFT) / WIDTH) * steps));
  return html`<h3>${words.say('replay.chances')}</h3>
    <div>
      <svg class="plot" viewBox="0 0 300 120" role="img" aria-label=${words.say('replay.chances')} @click=${jump}>
        ${[0, 0.5, 1].map((share) => svg`<path class="grid" d="M${LEFT} ${y(share)}h${WIDTH}"/><text x=${LEFT - 3} y=${y(share) + 3}>${share * 100}%</text>`)}
        ${sides.map((_, side) => line(side, curve(side)))}
        <path class="now" d="M${x(step)} ${TOP}v${HEIGHT}" />
        ${worst.map(({ choice, seat }, rank) => {
          const height = y(pointAt(choice)?.chances[sides.findIndex((side) => side.seats.includes(seat))]);
          return svg`<g class="blunder" transform="translate(${x(choice)} ${height})"><circle r="7"/><text y="3.5">${rank + 1}</text></g>`;
        })}
      </svg>
      <ul class="legend row">
        ${sides.map(
          ({ name }, side) =>
            html`<li>
              <svg viewBox="0 0 22 8" aria-hidden="true">${line(side, 'M0 4h22')}</svg>${words.text(name)}
              <b>${Math.round((pointAt(step)?.chances[side] ?? 0) * 100)}%</b>
            </li>`,
        )}
      </ul>
    </div>
    <div>
      <h3>${words.say('replay.mistakes')}</h3>
      ${worst.length ? '' : html`<p class="muted">${words.say('replay.no-mistakes')}</p>`}
      <ol class="mistakes">
        ${worst.map(({ choice, seat, played, better, cost }, rank) => {
          const params = { name: { seat, name: seats[seat] ?? seat }, played, better };
          return html`<li>
            <button type="button" class="button quiet" @click=${() => place.seek(choice)}>
              <b class="rank">${rank + 1}</b><span>${richText(words, { key: 'web.replay.mistake', params })}</span>
              <b class="cost">−${Math.round(cost * 100)}%</b>
            </button>
          </li>`;
        })}
      </ol>
    </div>`;
}
