// The list of lessons and puzzles, and how far this device has got in it.
import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { KeptList } from '../../client/kept.js';
import type { LessonInfo } from '../../protocol.js';
import { HUMAN } from '../../setup.js';
import { href } from '../../site/route.js';
import type { Words } from '../../text/words.js';
import { icon } from '../base/icons.js';

/** The lessons that have been won, by key. */
export const progress = new KeptList<{ readonly id: string }>('lessons');

/** Where the lessons lead: five seats, against the gentlest opponents. */
export const FIRST_GAME = href('play', { game: 'identity', opponents: [HUMAN, 'easy', 'easy', 'easy', 'easy'] });

export function lessonHref({ key }: LessonInfo): string {
  return `${href('learn')}/${encodeURIComponent(key).replaceAll('%3A', ':')}`;
}

/** The lessons, or the puzzles: whichever this is one of. */
export function sameSort(all: readonly LessonInfo[], { steps }: Pick<LessonInfo, 'steps'>): LessonInfo[] {
  return all.filter((other) => !other.steps === !steps);
}

/** One of a lesson's texts. An author may have written it in only one language. */
export function textOf(words: Words, { text }: LessonInfo, field: 'name' | 'goal' | 'hint' | 'moral'): string {
  return [text[words.locale], ...Object.values(text)].find((texts) => texts?.[field])?.[field] ?? '';
}

export function courseList(words: Words, all: readonly LessonInfo[]): TemplateResult {
  const won = new Set(progress.items.map(({ id }) => id));
  const next = [...sameSort(all, { steps: 1 }), ...sameSort(all, { steps: 0 })].find(({ key }) => !won.has(key));
  const row = (lesson: LessonInfo, index: number): TemplateResult =>
    html`<li>
      <a class="button ${lesson === next ? 'next' : ''}" href=${lessonHref(lesson)}>
        <span class="number">${index + 1}</span>
        <span class="name">${textOf(words, lesson, 'name')}</span>
        ${won.has(lesson.key) ? html`<span class="won">${icon('check')}${words.say('learn.done')}</span>` : ''}
        ${lesson === next ? html`<span class="start">${words.say('learn.start')}</span>` : ''}
      </a>
    </li>`;
  const section = (sort: 'lessons' | 'puzzles', lessons: readonly LessonInfo[]): TemplateResult => {
    const done = lessons.filter(({ key }) => won.has(key)).length;
    return html`<section class="stack ${sort}">
      <h2>
        ${words.say(`learn.${sort}`)}
        <small class="muted">${words.say('learn.count', { done, count: lessons.length })}</small>
      </h2>
      <p class="muted">${words.say(`learn.${sort}.about`)}</p>
      <ol>
        ${lessons.map(row)}
      </ol>
      ${sort === 'lessons' ? html`<a class="button" href=${FIRST_GAME}>${icon('play')}${words.say('learn.play')}</a>` : ''}
    </section>`;
  };
  return html`<div class="course">
    ${section('lessons', sameSort(all, { steps: 1 }))}${section('puzzles', sameSort(all, { steps: 0 }))}
  </div>`;
}
