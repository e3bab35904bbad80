import { html, svg } from 'lit';
import type { TemplateResult } from 'lit';
import { button } from '../../elements/base/controls.js';
import type { Words } from '../../text/words.js';
import type { Run } from '../bench.js';
import type { Standing, Terms } from '../sandbox/protocol.js';

/** In points each way: the command's own, and one that takes a quarter of the time. */
export const MARGINS = ['4', '8'] as const;

const LOOKS = { above: 'flagged', below: 'flagged', within: 'passed', unclear: 'open' };

const points = (share: number): string => `${share < 0 ? '−' : '+'}${Math.abs(100 * share).toFixed(1)}`;
/** From the left of a scale that reaches 60 points each way. */
const across = (share: number): number => Math.max(0.5, Math.min(99.5, 50 + share / 0.012));

function bar({ low, high }: Pick<Standing['change'], 'low' | 'high'>, height: number, look = ''): TemplateResult {
  const width = Math.max(0.8, across(high) - across(low));
  return svg`<rect class=${look} x=${across(low) - 0.4} width=${width} y=${(10 - height) / 2} height=${height} />`;
}

function standing(words: Words, { name, games, change, range }: Standing): TemplateResult {
  const { value, low, high } = change;
  return html`<div class="standing">
    <p>
      ${words.say('workshop.standing', { name, games, value: points(value), low: points(low), high: points(high) })}
    </p>
    <svg viewBox="0 0 100 10" preserveAspectRatio="none" aria-hidden="true">
      ${range && bar(range, 10, 'range')}${bar(change, 1.5)}${bar({ low: value, high: value }, 7)}
    </svg>
  </div>`;
}

/** The intervals as they narrow, and then the verdicts. */
export function trialReport(
  words: Words,
  { terms, standings, verdicts = [], notes = [] }: NonNullable<Run['trial']>,
  watch: (terms: Terms, game: number) => unknown,
): TemplateResult {
  return html`<div class="stack trial">
    ${standings.map((each) => standing(words, each))}
    ${standings.some(({ range }) => range) ? html`<p class="muted">${words.say('workshop.range')}</p>` : ''}
    ${verdicts.map(
      ({ placing, headline, detail, lines, samples }) =>
        html`<div class="notice stack verdict ${LOOKS[placing]}">
          <p role="status"><strong>${words.text(headline)}</strong></p>
          <p>${words.text(detail)}</p>
          <ul class="stack verdict muted">
            ${lines.map((line) => html`<li>${words.text(line)}</li>`)}
          </ul>
          <div class="row">
            ${samples.map((game) => button(words.say('workshop.watch', { game }), () => watch(terms, game)))}
          </div>
        </div>`,
    )}
    ${notes.map((note) => html`<p class="muted">${words.text(note)}</p>`)}
  </div>`;
}
