import type { Param, TableView } from '@peachgarden/engine';
import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Words } from '../../text/words.js';
import { richText } from '../base/rich-text.js';
import type { Laid, Story } from './story.js';

/** The draw pile always lies face down. Its tip names this many of the top cards, if the viewer knows them. */
const MOST_KNOWN = 5;

/** The line that says who aims what at whom. */
export function aimLine(words: Words, { seats }: TableView, { aim, open }: Story): TemplateResult {
  if (!aim) return html`<p class="use"></p>`;
  const { user, what: card, targets } = aim;
  const named = (seat: number): Param => ({ seat, name: seats[seat]?.name ?? seat });
  const alone = targets.length > 2 || targets.every((target) => target === user);
  const key = user === undefined ? 'web.use.judged' : alone ? 'web.use.alone' : 'web.use';
  const params = { card, targets: targets.map(named), user: named(user ?? 0) };
  return html`<p class="use ${open ? 'open' : ''}" data-clear="always">${richText(words, { key, params })}</p>`;
}

/** The middle of the table: whose turn it is, the latest play with what answered it, and the piles, which open the count. */
export function middle(
  words: Words,
  view: TableView,
  story: Story,
  over: boolean,
  count: () => unknown,
): TemplateResult {
  const { turn, drawPile, discards, seats } = view;
  const name = (seat: number): string => words.text(seats[seat]?.name ?? '');
  const top = drawPile.cards.filter(({ depth }, index) => depth === index).slice(0, MOST_KNOWN);
  const known = top.length ? words.say('pile.known', { cards: top.map((card) => ({ card })) }) : '';
  const pile = (place: 'draw' | 'discard', size: number, tip: string): TemplateResult =>
    html`<div class="pile ${place}" data-place=${place}>
      ${size ? html`<pg-card inert .card=${place === 'draw' ? undefined : discards.at(-1)}></pg-card>` : ''}
      <button
        type="button"
        aria-haspopup="dialog"
        aria-label="${words.say(`pile.${place}`)}: ${size} ${tip}"
        data-tip=${`${words.say(`pile.${place}`)}\n${tip || words.say('count')}`}
        @click=${count}
      >
        <span class="count">${size}</span>
      </button>
    </div>`;
  const laid = ({ card, by, judged, failed }: Laid): TemplateResult =>
    html`<li class=${judged ? 'judged' : failed ? 'failed' : ''}>
      <pg-card .card=${card} .badge=${failed ? '✕' : undefined}></pg-card>
      <small>${judged ? words.say('judged') : by === undefined ? '' : name(by)}</small>
    </li>`;
  return html`<div class="middle" part="middle">
    <div class="centre">
      <p class="phase">
        ${
          turn && !over
            ? html`<span>${name(turn.seat)}</span> · ${words.maybe(`phase.${turn.phase}`, turn.phase)}`
            : words.say(over ? 'turn.over' : 'turn.set-up')
        }
      </p>
      ${pile('draw', drawPile.size, known)}
      <ul class="played" data-place="middle" data-clear=${story.open ? 'always' : ''}>
        ${repeat(story.cards, ({ key }) => key, laid)}
      </ul>
      ${pile('discard', discards.length, '')}
    </div>
  </div>`;
}
