import type { Message, Param, TableView, UseView } from '@peachgarden/engine';
import { html } from 'lit';
import type { TemplateResult } from 'lit';
import type { Words } from '../../text/words.js';
import { richText } from '../base/rich-text.js';

/** Past this many, targets are named one at a time as the card reaches them. */
const MOST_NAMED = 2;
/** The draw pile always lies face down. Its tip names this many of the top cards, if the viewer knows them. */
const MOST_KNOWN = 5;

function useMessage({ seats }: TableView, { user, card, targets, current }: UseView): Message {
  const named = (seat: number): Param => ({ seat, name: seats[seat]?.name ?? seat });
  const aimed = targets.length > MOST_NAMED && current !== undefined ? [current] : targets;
  const params = { card: { card: { id: card.id } }, targets: aimed.map(named) };
  if (user === undefined) return { key: 'web.use.judged', params };
  const alone = aimed.every((target) => target === user);
  return { key: alone ? 'web.use.alone' : 'web.use', params: { ...params, user: named(user) } };
}

/** The middle of the table: whose turn it is, the piles, and what is being used on whom. */
export function middle(words: Words, view: TableView, over: boolean): TemplateResult {
  const { turn, drawPile, discards, processing, resolving, seats } = view;
  const use = resolving.at(-1);
  const phase = turn
    ? words.say('turn', { name: seats[turn.seat]?.name ?? '', phase: words.maybe(`phase.${turn.phase}`, turn.phase) })
    : words.say('turn.set-up');
  const top = drawPile.cards.filter(({ depth }, index) => depth === index).slice(0, MOST_KNOWN);
  const known = top.length ? words.say('pile.known', { cards: top.map((card) => ({ card })) }) : '';
  return html`<div class="middle" part="middle">
    <p class="phase">${over ? words.say('turn.over') : phase}</p>
    <div class="cards">
      <div
        class="pile"
        role="img"
        data-place="draw"
        aria-label="${words.say('pile.draw')}: ${drawPile.size} ${known}"
        data-tip=${`${words.say('pile.draw')}\n${known}`}
      >
        ${drawPile.size ? html`<pg-card class="under" inert></pg-card><pg-card inert></pg-card>` : ''}
        <span class="count">${drawPile.size}</span>
      </div>
      <div class="played" data-place="middle">
        ${processing.toReversed().map((card) => html`<pg-card .card=${card}></pg-card>`)}
      </div>
      <div class="pile" role="group" data-place="discard" aria-label=${words.say('pile.discard')}>
        ${discards.length > 1 ? html`<pg-card class="under" inert .card=${discards.at(-2)}></pg-card>` : ''}
        ${discards.length ? html`<pg-card .card=${discards.at(-1)}></pg-card>` : ''}
        <span class="count">${discards.length}</span>
      </div>
    </div>
    <p class="use">${use && html`<span class="line">${richText(words, useMessage(view, use))}</span>`}</p>
  </div>`;
}
