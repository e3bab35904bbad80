import type { Advice } from '@peachgarden/ai/coach';
import type { View } from '@peachgarden/engine';
import { html } from 'lit';
import type { TemplateResult } from 'lit';
import '../../text/coach.js';
import '../../text/extras.js';
import type { Words } from '../../text/words.js';
import { button } from '../base/controls.js';
import { richText } from '../base/rich-text.js';

const percent = (share: number): number => Math.round(share * 100);

/** The coach's best few choices, why the first is best, and who is probably on which side. Without advice, it is still thinking. */
export function adviceCard(
  words: Words,
  { shape, seats }: View,
  advice: Advice | undefined,
  close: () => unknown,
): TemplateResult {
  const choice = ({ labels, chance, certain }: Advice['choices'][number], place: number): TemplateResult =>
    html`<li>
      <div class="row">
        <span
          >${shape === 'grid' ? words.say('hint.move', { move: labels }) : labels.map((label, index) => [index ? ' → ' : '', richText(words, label)])}</span
        >
        <span class="chance">${words.say(`hint.${certain ?? 'chance'}`, { percent: percent(chance) })}</span>
      </div>
      ${place === 0 && advice ? html`<div class="why muted">${richText(words, advice.why)}</div>` : ''}
    </li>`;
  const side = ({ seat, role, chances }: Advice['sides'][number]): TemplateResult =>
    html`<li>
      ${words.say('hint.side', { name: seats[seat]?.name ?? seat, role: words.name('role', role), percent: percent(chances[role] ?? 0) })}
    </li>`;
  return html`<div class="advice notice stack" role="group" aria-labelledby="advice">
    <div class="row">
      <h3 id="advice">${words.say('hint.title')}</h3>
      ${button(words.say('close'), close, { icon: 'close', look: 'quiet', bare: true })}
    </div>
    <div aria-live="polite">
      ${
        advice
          ? html`<ol>
              ${advice.choices.map(choice)}
            </ol>`
          : html`<p>${words.say('hint.thinking')}</p>`
      }
      ${
        advice?.sides.length
          ? html`<div class="sides">
              <h3>${words.say('hint.sides')}</h3>
              <ul>
                ${advice.sides.map(side)}
              </ul>
            </div>`
          : ''
      }
    </div>
  </div>`;
}
