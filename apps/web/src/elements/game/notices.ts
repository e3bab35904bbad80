// What a game says to the people playing it, apart from the view itself.
import type { Outcome, Param, View } from '@peachgarden/engine';
import { ending } from '@peachgarden/engine/text';
import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { HUMAN } from '../../setup.js';
import type { Words } from '../../text/words.js';
import { button } from '../base/controls.js';
import { hills } from '../base/icons.js';
import { richText } from '../base/rich-text.js';
import type { Frame } from './frame.js';

/** How a round ended, in a few words. */
export function resultText(words: Words, seats: View['seats'], { winners, aborted }: Outcome): string {
  if (aborted) return words.say('result.aborted', aborted);
  if (!winners.length) return words.say('result.drawn');
  return words.say('result.won', { winners: winners.map((seat): Param => seats[seat]?.name ?? seat) });
}

/** Whose move it is, or what the person is asked. Empty while that is a secret. */
export function statusText(words: Words, { view, waiting, waitingFor, handOver, own, paused }: Frame): string {
  const name = view.seats[handOver ?? (view.shape === 'table' ? -1 : (waitingFor[0] ?? -1))]?.name;
  if (view.shape === 'table' && view.prompt) {
    const { message, step, decline, draft } = view.prompt;
    const parts = draft.length ? [step ?? message] : [message, step, decline];
    return parts.flatMap((part) => (part ? [words.text(part)] : [])).join(' ');
  }
  if (waiting === 'bot' && paused) return words.say('status.paused');
  if (name === undefined) return '';
  if (waiting === 'hand-over') return words.say('hand-over', { name });
  if (waiting === 'bot') return words.say('status.bot', { name });
  return words.say(waiting === 'person' && own !== undefined ? 'status.you' : 'status.person', { name });
}

/** The end of a round, with what can be done next. */
export function result(
  words: Words,
  { view, own, log }: Frame,
  outcome: Outcome,
  thrownAt: string | undefined,
  buttons: readonly unknown[],
): TemplateResult {
  const text = resultText(words, view.seats, outcome);
  const why = ending(words, { view, outcome, log });
  const verdict =
    own !== undefined && outcome.winners.length > 0 && (outcome.winners.includes(own) ? 'victory' : 'defeat');
  return html`<div class="result" part="result">
    ${verdict ? html`<span class="verdict">${words.say(`result.${verdict}`)}</span>` : ''}
    <p>${thrownAt ? words.say('result.thrown', { result: text, place: thrownAt }) : text}</p>
    ${why ? html`<small class="why">${words.text(why)}</small>` : ''}
    <div class="row">${buttons}</div>
  </div>`;
}

/** Stands in for a game that is loading, or cannot start. */
export function blank(words: Words, problem: Param | undefined, retry?: () => unknown): TemplateResult {
  return html`<div class="blank alone" tabindex="-1">
    ${hills}
    ${
      problem
        ? html`<h2>${words.say('error')}</h2>
            <p class="notice" part="error" role="alert">${words.text(problem)}</p>
            <div class="row"><slot name="start"></slot>${retry && button(words.say('retry'), retry)}</div>`
        : html`<p class="muted" role="status">${words.say('loading')}</p>`
    }
  </div>`;
}

/** Trouble that does not stop the game. */
export function alert(words: Words, trouble: Param, dismiss: () => unknown): TemplateResult {
  return html`<div class="notice">
    ${words.text(trouble)}${button(words.say('dismiss'), dismiss, { icon: 'close', look: 'quiet', bare: true })}
  </div>`;
}

/** The choice that people have once all of them have fallen. Without `watch`, they are watching already. */
export function fallen(
  words: Words,
  { view, opponents }: Frame,
  { watch, skip }: { readonly watch?: () => unknown; readonly skip: () => unknown },
): TemplateResult | undefined {
  const people = view.shape === 'table' ? view.seats.filter((_, seat) => opponents[seat] === HUMAN) : [];
  if (!people.length || people.some(({ alive }) => alive)) return undefined;
  const [hope, other] = new Set(people.map(({ role }) => words.maybe(`role.${role}.fallen`)));
  return html`<div class="result">
    ${watch && html`<p>${words.say('fallen')} ${other === undefined ? hope : ''}</p>`}
    <div class="row">
      ${watch && button(words.say('fallen.watch'), watch)} ${button(words.say('fallen.skip'), skip, { icon: 'last' })}
    </div>
  </div>`;
}

/** Stands in for the table until the next person has the device. It says what has just happened, from the public log. */
export function handOver(words: Words, { view, log }: Frame, seat: number, ready: () => unknown): TemplateResult {
  const name = view.seats[seat]?.name ?? seat;
  return html`<div class="blank hand-over">
    <div class="fan" inert><pg-card></pg-card><pg-card></pg-card><pg-card></pg-card></div>
    <h2>${words.say('hand-over', { name })}</h2>
    <ul>
      ${log.slice(-2).map((event) => html`<li>${richText(words, event)}</li>`)}
    </ul>
    ${button(words.say('hand-over.ready', { name }), ready, { look: 'primary' })}
    <p class="muted">${words.say('hand-over.why')}</p>
  </div>`;
}
