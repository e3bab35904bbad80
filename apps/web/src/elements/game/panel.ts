import type { Starter } from '@peachgarden/engine';
import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { prefer, preference } from '../../client/preferences.js';
import type { Opened, Speed } from '../../protocol.js';
import { HUMAN, SPEEDS } from '../../setup.js';
import type { Words } from '../../text/words.js';
import { button, select } from '../base/controls.js';
import { icon } from '../base/icons.js';
import type { Controls, Frame } from './frame.js';
import './log.js';
import './scoreboard.js';
import { viewerSelect } from './stage.js';

const STARTERS = ['alternate', 'loser', 'first'] as const;

/** Chooses the rule for who starts. */
export function starterSelect(
  words: Words,
  starter: string | undefined,
  change: (starter: string) => void,
): TemplateResult {
  const choices = STARTERS.map((rule) => [rule, words.say(`starter.${rule}`)] as const);
  return select(words.say('starter'), starter?.toLowerCase() ?? STARTERS[0], choices, change);
}

/** Chooses who plays a seat. One that came with settings, as from a link, stays on the list. */
export function seatSelect(
  words: Words,
  label: string,
  current: string,
  opponents: readonly string[],
  change: (opponent: string) => void,
): TemplateResult {
  const choices = [...new Set([HUMAN, ...opponents, current])].map((id) => [id, words.opponent(id)] as const);
  return select(label, current, choices, change);
}

/** A button for every opponent. A push makes it play one move for whoever is to move. */
function opponentButtons(
  words: Words,
  opponents: readonly string[],
  frame: Frame,
  push: (id: string) => void,
): TemplateResult {
  const off = frame.waiting === 'over' || frame.waiting === 'hand-over';
  return html`<div role="group" aria-labelledby="one-move">
    <h3 id="one-move">${words.say('one-move')}</h3>
    <div class="opponents">
      ${opponents.map(
        (id) =>
          html`<button
            type="button"
            class="button"
            aria-disabled=${off}
            aria-description=${words.rule('opponent', id)}
            data-tip=${`${words.opponent(id)}\n${words.rule('opponent', id)}`}
            @click=${() => off || push(id)}
          >
            ${icon('play')}${words.opponent(id)}
          </button>`,
      )}
    </div>
  </div>`;
}

/** The answers that the page gives for the person. */
function shortcutBoxes(words: Words, changed: () => unknown): TemplateResult {
  const box = (name: 'passOwn' | 'acceptFree'): TemplateResult => {
    const change = ({ target }: Event): void => {
      prefer(name, (target as HTMLInputElement).checked ? 'on' : 'off');
      changed();
    };
    return html`<label class="shortcut">
      <input type="checkbox" .checked=${preference(name) === 'on'} @change=${change} />${words.say(name)}
    </label>`;
  };
  return html`<div>${box('passOwn')}${box('acceptFree')}</div>`;
}

/** Chooses how fast bots move. */
export function speedSelect(
  words: Words,
  speed: string,
  change: (speed: Speed) => unknown,
  speeds = SPEEDS,
): TemplateResult {
  const choices = speeds.map((each) => [each, words.say(`speed.${each}`)] as const);
  return select(words.say('speed'), speed, choices, (value) => change(value as Speed));
}

/** What can be changed in mid-series: the pace, who starts, who sits where, and an onlooker's point of view. */
export function settings(
  words: Words,
  controls: Controls,
  { opponents, starter, view, viewer, secrets }: Frame,
  opened: Opened,
  speed: TemplateResult,
): TemplateResult {
  return html`<details>
    <summary>${words.say('settings')}</summary>
    <div class="settings">
      ${speed}
      ${opened.picksStarter ? '' : starterSelect(words, starter, (rule) => void controls.send('setStarter', rule as Starter))}
      ${opponents.map((current, seat) =>
        seatSelect(
          words,
          words.text(view.seats[seat]?.name ?? seat),
          current,
          opened.opponents,
          (id) => void controls.send('reseat', seat, id),
        ),
      )}
      ${
        secrets && !opponents.includes(HUMAN)
          ? viewerSelect(words, view.seats, viewer, (chosen) => void controls.send('watch', chosen))
          : ''
      }
    </div>
  </details>`;
}

interface Panel {
  /** Whether it is drawn out, where it is a drawer. */
  readonly open: boolean;
  /** Those that may be asked for a move. A room has none. */
  readonly opponents: readonly string[] | undefined;
  readonly settings: unknown;
  close(): unknown;
  showSheet(sheet: 'about' | 'quit'): unknown;
  shortcutsChanged(): unknown;
}

/** The score, the controls and the log of a game. */
export function panel(words: Words, controls: Controls, frame: Frame, host: Panel): TemplateResult {
  const push = (opponent: string): void => {
    host.close();
    void controls.send('playAs', opponent, frame.ask?.id);
  };
  const next = (): void => {
    host.close();
    void controls.send('nextRound');
  };
  return html`<div
    class="panel ${host.open ? 'open' : ''}"
    part="panel"
    @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && host.close()}
  >
    <div class="menu stack">
      <pg-scoreboard .score=${frame.score}></pg-scoreboard>
      ${frame.view.shape === 'table' && controls.allows('pick') ? shortcutBoxes(words, () => host.shortcutsChanged()) : ''}
      ${host.opponents && opponentButtons(words, host.opponents, frame, push)}
    </div>
    <div class="row commands">
      ${button(words.say('about'), () => host.showSheet('about'))}
      ${controls.allows('nextRound') ? button(words.say('next'), next, { off: !frame.outcome }) : ''}
      ${button(words.say('quit'), () => host.showSheet('quit'))}
    </div>
    ${host.settings}
    <slot name="panel"></slot>
    <pg-log .events=${frame.log}></pg-log>
    <slot name="end"></slot>
  </div>`;
}
