import { html, svg } from 'lit';
import type { TemplateResult } from 'lit';
import { button } from '../elements/base/controls.js';
import { blossom } from '../elements/base/icons.js';
import type { GameInfo, Setup } from '../protocol.js';
import type { Words } from '../text/words.js';
import { href } from './route.js';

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
  /** The series that was just ended, and those that can be carried on. */
  readonly played: unknown;
  /** Whether the site's server has rooms. */
  readonly rooms: boolean;
  /** The set-up that one click starts. */
  usual(game: GameInfo): Setup;
  teach(game: string): unknown;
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

/** Every registered game, after any series that can be carried on. */
export function homeScreen(words: Words, home: Home): TemplateResult {
  const { games } = home;
  return html`<div class="hero">
      ${branch}
      <h1 tabindex="-1">${words.say('title')}</h1>
      <p class="muted">${words.say('tagline')}</p>
      <div class="row">
        <a class="button primary" href=${href('learn')}>${words.say('learn')}</a>
        ${home.rooms ? html`<a class="button primary" href=${href('friends')}>${words.say('friends')}</a>` : ''}
      </div>
    </div>
    ${home.rooms ? html`<pg-my-rooms></pg-my-rooms>` : ''} ${home.played}
    <section>
      <ul class="tiles" aria-label=${words.say('games')}>
        ${games.map((game) => tile(words, home, game))}
      </ul>
    </section>`;
}
