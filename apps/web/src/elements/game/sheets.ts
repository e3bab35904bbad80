import { html } from 'lit';
import type { TemplateResult } from 'lit';
import '../../text/extras.js';
import type { Words } from '../../text/words.js';
import { button } from '../base/controls.js';
import '../base/dialog.js';
import { howTo } from '../base/rich-text.js';
import type { Frame } from './frame.js';
import { resultText } from './notices.js';

/** How to play this game, and what Peach Garden is. */
export function aboutSheet(words: Words, game: string, seed: string | undefined, close: () => unknown): TemplateResult {
  return html`<pg-dialog heading=${words.name('game', game)} @close=${close}>
    <div class="stack sheet">
      <h3>${words.say('how-to')}</h3>
      ${howTo(words, game)}
      <h3>${words.say('about')}</h3>
      <p class="muted">${words.say('about.text')} ${seed && words.say('about.seed', { seed })}</p>
    </div>
  </pg-dialog>`;
}

interface Endings {
  close(): unknown;
  download(round: number): unknown;
  leave(): unknown;
  /** What leaving is called. */
  readonly label: string;
}

/** The score of the series, with a last chance to play on or to download any of its rounds. */
export function finalScoreSheet(words: Words, { score, rounds }: Frame, end: Endings): TemplateResult {
  const seats = score.seats.map((name) => ({ name }));
  return html`<pg-dialog heading=${words.say('score.final')} @close=${() => end.close()}>
    <div class="stack">
      <pg-scoreboard .score=${score}></pg-scoreboard>
      <div class="row commands">
        ${button(words.say('score.keep-playing'), () => end.close())}
        ${button(end.label, () => end.leave(), { look: 'primary' })}
      </div>
      <div>
        ${rounds.map(
          ({ round, outcome }) =>
            html`<p class="row">
              ${button(words.say('download.round', { number: round + 1 }), () => end.download(round), { icon: 'download', look: 'quiet' })}
              <span class="muted">${resultText(words, seats, outcome)}</span>
            </p>`,
        )}
      </div>
    </div>
  </pg-dialog>`;
}
