// What Home shows to someone who has played here before. A first visit does without it.
import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { button } from '../elements/base/controls.js';
import { icon } from '../elements/base/icons.js';
import type { SavedSeries } from '../protocol.js';
import type { Words } from '../text/words.js';
import { go, href } from './route.js';
import type { Visit } from './route.js';

const MOST_SAVES = 4;

interface Played {
  readonly saves: readonly SavedSeries[];
  /** The ids of the saves that were forgotten on this screen. */
  readonly forgotten: readonly string[];
  readonly ended: Visit['ended'];
  /** Forgets a save, or brings it back. */
  forget(save: string, forgotten: boolean): unknown;
}

function save(words: Words, played: Played, { id, setup, score, round }: SavedSeries): TemplateResult {
  const name = words.name('game', setup.game);
  const players = words.text([...new Set(setup.opponents)].map((opponent) => words.opponent(String(opponent))));
  const standing = [
    words.say('round', { number: round + 1 }),
    score.wins.length === 2 && score.wins.join(' : '),
    players,
  ];
  // The row keeps its place, with nothing where its × was, so a second click reaches no other.
  if (played.forgotten.includes(id)) {
    return html`<li class="save forgotten" data-save=${id}>
      ${button(words.say('restore'), () => played.forget(id, false))}
      <span class="muted" role="status">${words.say('forgotten', { name })}</span>
    </li>`;
  }
  return html`<li class="save" data-save=${id}>
    <button type="button" class="button quiet resume" @click=${() => go(href('play', setup), { save: id })}>
      ${icon('play')}<span>${name}<small class="muted">${standing.filter(Boolean).join(' · ')}</small></span>
    </button>
    ${button(words.say('forget', { name }), () => played.forget(id, true), { icon: 'close', look: 'quiet', bare: true })}
  </li>`;
}

/** The latest series that people played, then those in which only bots have moved. Forgotten ones take up no place. */
function offered({ saves, forgotten }: Played): SavedSeries[] {
  let places = MOST_SAVES;
  return ['person', 'bot']
    .flatMap((mover) => saves.filter(({ moved }) => moved === mover))
    .filter(({ id }) => forgotten.includes(id) || places-- > 0);
}

/** The final score of a series that was just ended, and the series that can be carried on. */
export function playedSections(words: Words, played: Played): TemplateResult {
  const { ended } = played;
  const saves = offered(played);
  return html`${
    ended &&
    html`<section class="ended">
      <h2>${words.say('ended', { name: words.name('game', ended.game) })}</h2>
      <pg-scoreboard .score=${ended.score}></pg-scoreboard>
    </section>`
  }
  ${
    saves.length
      ? html`<section>
          <h2>${words.say('continue')}</h2>
          <ul class="saves">
            ${saves.map((each) => save(words, played, each))}
          </ul>
        </section>`
      : ''
  }`;
}
