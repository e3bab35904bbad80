// What the coach says above a lesson's table, and the buttons that stand in for a prompt.
import type { CardView, Param, TableView } from '@peachgarden/engine';
import { html } from 'lit';
import type { TemplateResult } from 'lit';
import type { LessonInfo, LessonReply } from '../../protocol.js';
import { href } from '../../site/route.js';
import type { Words } from '../../text/words.js';
import { button } from '../base/controls.js';
import { richText } from '../base/rich-text.js';
import { FIRST_GAME, lessonHref, sameSort, textOf } from './course.js';

/** The cards that a puzzle shows, and that a table has no room for. */
function openCards(words: Words, { seats, drawPile }: TableView): TemplateResult {
  const faces = (cards: readonly CardView[]): Param[] => cards.map((card) => ({ card }));
  const lines: Param[] = seats
    .slice(1)
    .filter(({ hand }) => hand.cards.length)
    .map(({ name, hand }) => ({ key: 'web.learn.holds', params: { name, cards: faces(hand.cards) } }));
  const top = drawPile.cards.filter(({ depth }, index) => depth === index);
  if (top.length) lines.push({ key: 'web.learn.pile', params: { cards: faces(top) } });
  return html`<p class="open">${lines.map((line) => html`${richText(words, line)} `)}</p>`;
}

/** With `hinted`, the lesson's hint takes the place of its goal. */
export function coachSays(words: Words, lesson: LessonInfo, frame: LessonReply, hinted: boolean): TemplateResult {
  const { standing, say, slip, solution, view } = frame;
  const text = (field: 'goal' | 'hint' | 'moral'): string => textOf(words, lesson, field);
  if (standing === 'won') return html`<p><b>${words.say('learn.won')}</b> ${text('moral')}</p>`;
  // A puzzle keeps its hint until it is asked for.
  if (standing === 'lost') return html`<p><b>${words.say('learn.lost')}</b> ${lesson.steps ? text('hint') : ''}</p>`;
  if (slip) {
    return html`<p class="slip">
      <b>${words.say('learn.slip')}</b> ${slip.retry && words.text({ text: slip.retry })}
      ${richText(words, { key: 'web.learn.wanted', params: { pick: slip.wanted } })}
    </p>`;
  }
  if (frame.step < lesson.steps || say) return html`<p>${say && words.text({ text: say })}</p>`;
  const next = solution && { key: `web.learn.${solution.length ? '' : 'no-'}solution`, params: { picks: solution } };
  const line = next ? richText(words, next) : (hinted && text('hint')) || text('goal') || words.say('learn.goal');
  return html`<p>${line}</p>
    ${lesson.steps ? '' : openCards(words, view)}`;
}

/** Where a win leads. A pack's last lesson leads into a game. */
function onward(words: Words, lesson: LessonInfo, all: readonly LessonInfo[]): TemplateResult {
  const fellows = sameSort(all, lesson);
  const next = fellows[fellows.indexOf(lesson) + 1];
  const [address, label] =
    lesson.steps && next?.pack !== lesson.pack
      ? [FIRST_GAME, words.say('learn.play')]
      : next
        ? [lessonHref(next), words.say(lesson.steps ? 'learn.next-lesson' : 'learn.next-puzzle')]
        : [href('learn'), words.say('learn.all')];
  return html`<a class="button primary" href=${address}>${label}</a>`;
}

/** What the learner can do while no prompt is theirs. Undefined while the other seats play. */
export function coachButtons(
  words: Words,
  lesson: LessonInfo,
  all: readonly LessonInfo[],
  { standing }: LessonReply,
  order: (order: 'go-on' | 'retry') => unknown,
): TemplateResult | undefined {
  if (standing === 'move' || standing === 'play') return undefined;
  const [label, wish] = standing === 'read' ? (['learn.go-on', 'go-on'] as const) : (['learn.retry', 'retry'] as const);
  return html`<div class="onward" part="onward">
    ${standing === 'won' ? onward(words, lesson, all) : button(words.say(label), () => order(wish), { look: 'primary' })}
  </div>`;
}
