import type { Action, CardView, PickView, PromptView, TableView } from '@peachgarden/engine';
import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Words } from '../../text/words.js';
import { button } from '../base/controls.js';
import { richText } from '../base/rich-text.js';
import type { HandCard } from '../cards/hand.js';
import { soleTarget } from './offers.js';
import type { Offer, Offers } from './offers.js';

/** The name of a zone, short enough for a card's corner, that belongs to a seat; undefined for the middle of the table. */
function zoneName(words: Words, { seats }: TableView, { zone, seat }: PickView): string | undefined {
  if (zone === 'hand') return words.say('zone.hand');
  if (zone === 'equipment' || zone === 'judgement') return words.say(`badge.${zone}`);
  const pile = seats[seat ?? -1]?.piles.find(({ id }) => id === zone);
  return pile && words.text(pile.name);
}

/** One of the viewer's own cards, as the hand shows it. */
export function handCard(words: Words, view: TableView, { pick, state, reason }: Offer): HandCard {
  return {
    ...(pick.card as CardView),
    state,
    reason: state === 'unusable' ? words.text(reason ?? { key: 'web.card.not-now' }) : undefined,
    badge: pick.zone === 'hand' ? undefined : zoneName(words, view, pick),
  };
}

/** Cards and players to choose from that are not the viewer's own. Those drafted are numbered in order. */
export function tray(
  words: Words,
  view: TableView,
  offers: readonly Offer[],
  press: (offer: Offer) => void,
): TemplateResult | '' {
  const chosen = offers.filter(({ drafted }) => drafted !== undefined);
  const item = (offer: Offer): TemplateResult => {
    const { pick, state } = offer;
    const player = pick.kind === 'player' ? pick.id : undefined;
    const skills = words.content.players?.[player ?? '']?.skills ?? [];
    return html`<li class=${pick.kind} @click=${() => press(offer)}>
      <pg-card
        ?data-usable=${state === 'usable'}
        .card=${pick.card}
        .player=${player}
        .state=${state}
        .badge=${chosen.includes(offer) ? String(chosen.indexOf(offer) + 1) : zoneName(words, view, pick)}
      ></pg-card>
      ${
        player &&
        html`<div>
          ${skills.map((id) => html`<p><b>${words.name('skill', id)}</b> ${words.rule('skill', id)}</p>`)}
        </div>`
      }
    </li>`;
  };
  return offers.length
    ? html`<ul class="tray" aria-label=${words.say('prompt')}>
        ${offers.map(item)}
      </ul>`
    : '';
}

interface Responses {
  pick(action: Action): void;
  back(): void;
  mute(): void;
}

/** What is asked, what a pass would mean, and a button for every pick that is not a card or a seat. */
export function promptBar(
  words: Words,
  prompt: PromptView,
  { buttons }: Offers,
  staged: PickView | undefined,
  respond: Responses,
): TemplateResult {
  const { id, message, step, decline, topic, draft, picks } = prompt;
  // What was chosen for the person, before any pick of their own, leaves the question and its pass in view.
  const own = staged && (draft.length > 0 || !soleTarget(prompt));
  const chosen = [...draft, ...(own ? [staged] : [])].filter(({ kind }) => kind !== 'done');
  const confirmable = picks.some(({ completes, kind }) => completes && ['card', 'seat', 'player'].includes(kind));
  const passable = picks.some(({ kind }) => kind === 'pass');
  const answer = ({ action, kind, label, detail }: PickView): TemplateResult =>
    html`<button
      type="button"
      class="button ${kind} ${kind === 'done' && !staged ? 'primary' : ''}"
      data-pick=${action}
      data-tip=${detail ? `${words.label(label)}\n${words.text(detail)}` : nothing}
      aria-description=${detail ? words.text(detail) : nothing}
      @click=${() => respond.pick(action)}
    >
      ${words.label(label)}
    </button>`;
  const [opener] = chosen;
  const rule = opener?.card && id === 'play' ? words.rule('card', opener.card.id) : undefined;
  // While a pick waits to be confirmed, the only question is whether to.
  const others = own ? [] : buttons;
  return html`<div class="question" tabindex="0">
      <p class="asked">
        ${richText(words, chosen.length ? { key: 'web.prompt.chosen', params: { picks: chosen.map(({ label }) => label) } } : message)}
      </p>
      ${step && !own ? html`<p>${richText(words, step)}</p>` : ''}
      ${
        chosen.length
          ? html`<p class="muted">${richText(words, opener?.detail ?? rule ?? message)}</p>`
          : decline && passable
            ? html`<p class="muted">${richText(words, decline)}</p>`
            : ''
      }
    </div>
    <div class="answers row">
      <slot name="status"></slot>
      ${chosen.length ? button(words.say('prompt.back'), () => respond.back()) : ''}
      ${repeat(others, ({ action }, index) => action + (others.findIndex((each) => each.action === action) < index ? index : ''), answer)}
      ${topic !== undefined && passable && !chosen.length ? button(words.say('prompt.mute'), () => respond.mute()) : ''}
      ${
        confirmable && (staged || !buttons.length)
          ? button(words.say('prompt.confirm'), () => staged && respond.pick(staged.action), {
              look: 'primary confirm',
              off: !staged,
            })
          : ''
      }
    </div>`;
}
