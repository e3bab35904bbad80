import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { HUMAN } from '../../setup.js';
import type { Words } from '../../text/words.js';
import { button } from '../base/controls.js';
import { icon } from '../base/icons.js';
import type { Controls, Frame } from './frame.js';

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
export function playButtons(words: Words, controls: Controls, frame: Frame, advise: () => unknown): TemplateResult {
  const { opponents, waiting, secrets, canUndo, paused } = frame;
  const people = opponents.includes(HUMAN);
  // Clocks stop too, so a room of people has a pause.
  const pausable = controls.allows('pause') && (!controls.allows('step') || opponents.some((id) => id !== HUMAN));
  const look = 'quiet';
  return html`${!secrets && controls.allows('undo') ? button(words.say('undo'), () => controls.send('undo'), { icon: 'undo', look, off: !canUndo }) : ''}
  ${people && controls.allows('hint') ? button(words.say('hint'), advise, { icon: 'hint', look, off: waiting !== 'person' }) : ''}
  ${pausable && controls.allows('step') && (paused || !people) ? button(words.say('step'), () => controls.send('step'), { icon: 'step', look, off: waiting !== 'bot' }) : ''}
  ${pausable ? button(words.say(paused ? 'resume' : 'pause'), () => controls.send('pause', !paused), { icon: paused ? 'play' : 'pause', look }) : ''}`;
}
