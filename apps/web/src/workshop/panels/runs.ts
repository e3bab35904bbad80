import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { button, select } from '../../elements/base/controls.js';
import type { Words } from '../../text/words.js';
import type { Bench, Run } from '../bench.js';
import type { Program, Terms } from '../sandbox/protocol.js';
import { outcome, underWay } from './findings.js';
import type { Place } from './findings.js';
import { MARGINS, trialReport } from './trial.js';

/** The sizes of table for which the built-in figures are known. */
const SEATS = ['2', '5'] as const;

/** The seats at the table, and a trial's margin in points. */
type Sizes = Readonly<Record<'seats' | 'margin', string>>;

export const USUAL_SIZES: Sizes = { seats: SEATS[0], margin: MARGINS[0] };

interface Actions {
  resize(sizes: Sizes): unknown;
  play(): unknown;
  share(): unknown;
  reveal(place: Place): unknown;
  watch(run: Run, terms: Terms, game: number): unknown;
}

/** The buttons that run a draft, and what came of the latest run. */
export function runsPanel(words: Words, bench: Bench, program: Program, sizes: Sizes, act: Actions): TemplateResult {
  const { loading, run, judged } = bench;
  const seats = SEATS.map((count) => [count, words.say('workshop.seats.count', { count })] as const);
  const margins = MARGINS.map((points) => [points, words.say('workshop.margin.points', { points })] as const);
  // A draft that does not load fails every run in the same way.
  const told = loading?.findings.length ? loading : run;
  const edited = run && (run.program.code !== program.code || run.program.tests !== program.tests);
  const stale = told === run && edited && (run.result || run.trial || run.findings.length);
  const balance = (earlier?: string): Promise<void> =>
    bench.balance({ ...program, earlier }, { seats: Number(sizes.seats), margin: Number(sizes.margin) / 100 });
  const comparable = judged !== undefined && judged !== program.code && !run?.running;
  const running = [run, loading].find((each) => each?.running);
  return html`<div class="actions">
      ${button(words.say('workshop.check'), () => bench.check(program))}
      ${button(words.say('workshop.play'), () => act.play(), { look: 'primary' })}
      ${button(words.say('workshop.balance'), () => balance())}
      ${button(words.say('workshop.share'), () => act.share())}
    </div>
    <div class="pair">
      ${select(words.say('workshop.seats'), sizes.seats, seats, (count) => act.resize({ ...sizes, seats: count }))}
      ${select(words.say('workshop.margin'), sizes.margin, margins, (margin) => act.resize({ ...sizes, margin }))}
    </div>
    ${comparable ? button(words.say('workshop.compare'), () => balance(judged)) : ''}
    ${underWay(words, running, () => bench.stop())}
    <div class="outcome stack" role="status">
      ${stale ? html`<p class="muted">${words.say('workshop.stale')}</p>` : ''}${outcome(words, told, (place) => act.reveal(place))}
    </div>
    ${told?.trial && trialReport(words, told.trial, (terms, game) => act.watch(told, terms, game))}`;
}
