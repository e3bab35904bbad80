import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { button } from '../../elements/base/controls.js';
import type { Words } from '../../text/words.js';
import type { Run } from '../bench.js';
import type { Finding, Part } from '../sandbox/protocol.js';

/** A line of a draft. */
export interface Place {
  readonly part: Part;
  readonly line: number;
}

/** The line that a finding names, as in `ambush.test.ts:12`. */
export function placeOf({ where = '' }: Pick<Finding, 'where'>): Place | undefined {
  const [, tests, line] = /(\.test)?\.ts:(\d+)$/.exec(where) ?? [];
  return line ? { part: tests ? 'tests' : 'code', line: Number(line) } : undefined;
}

/** How a run is going, or what it found. */
export function outcome(words: Words, run: Run | undefined, reveal: (place: Place) => unknown): TemplateResult | '' {
  if (!run) return '';
  const item = (finding: Finding): TemplateResult => {
    const place = placeOf(finding);
    const label = place && words.say(`workshop.line.${place.part}`, { line: place.line });
    return html`<li class="notice finding">
      <span>${words.text(finding.message)}</span>${place && button(label ?? '', () => reveal(place))}
    </li>`;
  };
  if (run.findings.length)
    return html`<ul class="stack">
      ${run.findings.map(item)}
    </ul>`;
  return run.result ? html`<p class="notice passed">${words.text(run.result)}</p>` : '';
}

/** A bar for work that is under way, and the way to stop it. */
export function underWay(words: Words, run: Run | undefined, stop: () => unknown): TemplateResult {
  const loop = placeOf({ where: run?.looping });
  const label = loop
    ? words.say('workshop.looping', { line: loop.line })
    : run && words.say(`workshop.running.${run.kind}`);
  return html`<div class="row under-way">
    ${
      run &&
      html`<label class="field">${label}<progress .value=${Math.max(0, Math.min(1, run.progress))}></progress></label>
        ${button(words.say('workshop.stop'), stop)}`
    }
  </div>`;
}
