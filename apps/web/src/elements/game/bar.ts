import { html } from 'lit';
import type { TemplateResult } from 'lit';
import type { Director } from '../../client/director.js';
import type { Frame } from '../../protocol.js';
import { HUMAN } from '../../setup.js';
import type { Words } from '../../text/words.js';
import { button } from '../base/controls.js';
import { icon } from '../base/icons.js';

/** The bar over a game or a replay. */
export function bar(title: string, note: string | undefined, buttons: unknown): TemplateResult {
  return html`<div class="bar" part="bar">
    <slot name="start"></slot>
    <div class="heading">
      <h2>${title}</h2>
      <span class="muted">${note}</span>
    </div>
    ${buttons}
  </div>`;
}

/** Opens and closes the panel, where a card table leaves no room for it. */
export function drawerButton(words: Words, open: boolean, toggle: () => unknown): TemplateResult {
  return html`<button
    type="button"
    class="button quiet drawer"
    aria-label=${words.say('menu')}
    aria-expanded=${open}
    @click=${toggle}
  >
    ${icon(open ? 'close' : 'menu')}
  </button>`;
}

/** Undo, hint, step and pause: those of them that suit this game and its seats. */
export function playButtons(words: Words, director: Director, frame: Frame, advise: () => unknown): TemplateResult {
  const { setup, waiting, secrets, canUndo } = frame;
  const { paused } = director;
  const people = setup.opponents.includes(HUMAN);
  const bots = setup.opponents.some((opponent) => opponent !== HUMAN);
  const look = 'quiet';
  return html`${secrets ? '' : button(words.say('undo'), () => director.send('undo'), { icon: 'undo', look, off: !canUndo })}
  ${people ? button(words.say('hint'), advise, { icon: 'hint', look, off: waiting !== 'person' }) : ''}
  ${bots && (paused || !people) ? button(words.say('step'), () => director.step(), { icon: 'step', look, off: waiting !== 'bot' }) : ''}
  ${bots ? button(words.say(paused ? 'resume' : 'pause'), () => (director.paused = !paused), { icon: paused ? 'play' : 'pause', look }) : ''}`;
}
