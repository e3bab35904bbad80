import type { Param } from '@peachgarden/engine/text';
import { css, html } from 'lit';
import type { TemplateResult } from 'lit';
import type { Words } from '../../text/words.js';

/** Goes with `richText`. */
export const richTextStyles = css`
  .card-name {
    color: var(--blue);
    font-weight: 600;
    white-space: nowrap;
  }
  .card-name:is(.heart, .diamond) {
    color: var(--red);
  }
`;

/** A message with its seats, cards and players picked out. Everything in it stays text. */
export function richText(words: Words, param: Param): (TemplateResult | string)[] {
  return words.parts(param).map(({ text, seat, card, player }) => {
    if (player)
      return html`<span class="card-name" data-tip=${[text, ...words.skills(player)].join('\n')}>${text}</span>`;
    if (!card) return seat === undefined ? text : html`<b>${text}</b>`;
    const tip = `${words.card(card)}\n${words.rule('card', card.id)}`;
    return html`<span class="card-name ${card.suit ?? ''}" data-tip=${tip}>${text}</span>`;
  });
}

/** A game's how-to, a paragraph at a time. */
export function howTo(words: Words, game: string): TemplateResult[] {
  const text = words.maybe(`game.${game}.howTo`, words.rule('game', game));
  return text.split(/\n\s*\n/).map((paragraph) => html`<p>${paragraph}</p>`);
}
