import { html, svg } from 'lit';
import type { TemplateResult } from 'lit';
import { button } from '../elements/base/controls.js';
import { blossom, icon } from '../elements/base/icons.js';
import type { GameInfo, SavedSeries, Setup } from '../protocol.js';
import type { Words } from '../text/words.js';
import { go, href } from './route.js';
import type { Visit } from './route.js';

const MOST_SAVES = 4;
// prettier-ignore
const BLOSSOMS = [[352, 62, 1.7], [318, 96, 1.4], [282, 70, 1.9], [236, 112, 1.5], [205, 86, 1.2], [168, 128, 1.7], [120, 118, 1.1], [262, 160, 1.5], [232, 186, 1], [250, 30, 1.3], [86, 150, 0.8], [384, 112, 1.2]] as const;

const branch = html`<svg class="branch" viewBox="60 0 380 220" aria-hidden="true">
  <circle class="sun" cx="290" cy="108" r="84" />
  <path
    class="wood"
    d="M440 38c-40 14-70 32-112 38l-44 4c-10-14-20-32-36-52 8 20 20 36 28 54-26 10-48 20-76 26-30 6-62 10-116 42 52-26 86-30 118-35 36-6 62-18 88-23l26-1c-14 26-38 60-84 96 50-32 78-66 96-97 14-2 26-5 38-9 6 10 12 20 19 31-2-12-6-24-10-34 22-7 44-15 65-20z"
  />
  ${BLOSSOMS.map(([x, y, scale]) => blossom(x, y, scale, x * 7))}
  ${[
    [140, 176, 40],
    [190, 204, 160],
    [104, 200, 250],
  ].map(
    ([x, y, turn]) =>
      svg`<path class="blossom" transform="translate(${x} ${y}) rotate(${turn})" d="M0 0C-6-4-4.5-9 0-10.5 4.5-9 6-4 0 0z"/>`,
  )}
</svg>`;

/** All that the home screen shows and does. */
export interface Home {
  readonly games: readonly GameInfo[];
  readonly saves: readonly SavedSeries[];
  /** The ids of the saves that were forgotten on this screen. */
  readonly forgotten: readonly string[];
  readonly ended: Visit['ended'];
  /** Whether the site's server has rooms. */
  readonly rooms: boolean;
  /** The set-up that one click starts. */
  usual(game: GameInfo): Setup;
  teach(game: string): unknown;
  /** Forgets a save, or brings it back. */
  forget(save: string, forgotten: boolean): unknown;
}

/** A tile's picture comes from the game itself: its board in mid-game, or a fan of its cards. */
export function art({ board, cards = [] }: GameInfo): TemplateResult {
  const fan = cards.length ? cards : [undefined];
  const turn = (index: number): number => (index - (fan.length - 1) / 2) * (fan.length > 3 ? 11 : 17);
  return html`<div class="art" inert>
    ${
      board
        ? html`<pg-board .view=${board} disabled></pg-board>`
        : fan.map((card, index) => html`<pg-card .card=${card} .style=${`--turn:${turn(index)}`}></pg-card>`)
    }
  </div>`;
}

function tile(words: Words, home: Home, game: GameInfo): TemplateResult {
  const name = words.name('game', game.id);
  const setup = home.usual(game);
  return html`<li class="tile" data-game=${game.id}>
    ${art(game)}
    <div class="about">
      <h2>${name}</h2>
      <p class="muted">${words.rule('game', game.id)}</p>
      <a class="button primary" href=${href('play', setup)} aria-label=${words.say('play-game', { name })}
        >${words.say('play')}</a
      >
      <div class="row" role="group" aria-label=${name}>
        <a class="button quiet" href=${href('set-up', setup)}>${words.say('set-up')}</a>
        <a class="button quiet" href=${href('play', { ...setup, opponents: [game.rival] })}>${words.say('watch')}</a>
        ${button(words.say('rules'), () => home.teach(game.id), { look: 'quiet' })}
      </div>
    </div>
  </li>`;
}

function save(words: Words, home: Home, { id, setup, score, round }: SavedSeries): TemplateResult {
  const name = words.name('game', setup.game);
  const players = words.text([...new Set(setup.opponents)].map((opponent) => words.opponent(String(opponent))));
  const standing = [
    words.say('round', { number: round + 1 }),
    score.wins.length === 2 && score.wins.join(' : '),
    players,
  ];
  // The row keeps its place, with nothing where its × was, so a second click reaches no other.
  if (home.forgotten.includes(id)) {
    return html`<li class="save forgotten" data-save=${id}>
      ${button(words.say('restore'), () => home.forget(id, false))}
      <span class="muted" role="status">${words.say('forgotten', { name })}</span>
    </li>`;
  }
  return html`<li class="save" data-save=${id}>
    <button type="button" class="button quiet resume" @click=${() => go(href('play', setup), { save: id })}>
      ${icon('play')}<span>${name}<small class="muted">${standing.filter(Boolean).join(' · ')}</small></span>
    </button>
    ${button(words.say('forget', { name }), () => home.forget(id, true), { icon: 'close', look: 'quiet', bare: true })}
  </li>`;
}

/** The latest series that people played, then those in which only bots have moved. Forgotten ones take up no place. */
function offered({ saves, forgotten }: Home): SavedSeries[] {
  let places = MOST_SAVES;
  return ['person', 'bot']
    .flatMap((mover) => saves.filter(({ moved }) => moved === mover))
    .filter(({ id }) => forgotten.includes(id) || places-- > 0);
}

/** Every registered game, after any series that can be carried on. */
export function homeScreen(words: Words, home: Home): TemplateResult {
  const { games, ended } = home;
  const saves = offered(home);
  return html`<div class="hero">
      ${branch}
      <h1 tabindex="-1">${words.say('title')}</h1>
      <p class="muted">${words.say('tagline')}</p>
      <div class="row">
        <a class="button primary" href=${href('learn')}>${words.say('learn')}</a>
        ${home.rooms ? html`<a class="button primary" href=${href('friends')}>${words.say('friends')}</a>` : ''}
      </div>
    </div>
    ${home.rooms ? html`<pg-my-rooms></pg-my-rooms>` : ''}
    ${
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
              ${saves.map((each) => save(words, home, each))}
            </ul>
          </section>`
        : ''
    }
    <section>
      <ul class="tiles" aria-label=${words.say('games')}>
        ${games.map((game) => tile(words, home, game))}
      </ul>
    </section>`;
}
