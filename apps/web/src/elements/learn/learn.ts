import type { Param } from '@peachgarden/engine';
import { SPEEDS } from '@peachgarden/live/seat';
import { html } from 'lit';
import type { PropertyValues, TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { Host, causeOf, pluginUrls } from '../../client/host.js';
import type { LessonInfo, LessonOrder, LessonReply, Speed } from '../../protocol.js';
import { href } from '../../site/route.js';
import { learn } from '../../text/learn.js';
import { addText } from '../../text/words.js';
import { button } from '../base/controls.js';
import { appeared } from '../base/double-press.js';
import { PeachElement, define } from '../base/element.js';
import type { PeachEvent } from '../base/events.js';
import { FocusKeeper, leadFocus, rendered } from '../base/focus.js';
import { hills, icon } from '../base/icons.js';
import { richTextStyles } from '../base/rich-text.js';
import { theme } from '../base/theme.js';
import { Tips } from '../base/tips.js';
import { bar } from '../game/bar.js';
import { layoutStyles } from '../game/layout.styles.js';
import '../game/log.js';
import { blank } from '../game/notices.js';
import { stage } from '../game/stage.js';
import '../sound/sound.js';
import { coachButtons, coachSays } from './coach.js';
import { courseList, lessonHref, progress, sameSort, textOf } from './course.js';
import { learnStyles } from './learn.styles.js';

/** How long each play of another seat stays up. It is longer than in a game, since everything here is new. */
const PAUSE_MS = 1300;

/**
 * The lessons and puzzles of every pack: their list, or one of them at a card table with a coach.
 * @internal
 */
export class LearnElement extends PeachElement {
  static override styles = [theme, richTextStyles, layoutStyles, learnStyles];

  /** The part of the address that names a lesson. Without one, it shows the list. */
  @property() lesson: string | undefined;
  @property() plugins: string | undefined;
  @property() speed: Speed = 'normal';

  @state() private lessons: readonly LessonInfo[] | undefined;
  @state() private frame: LessonReply | undefined;
  @state() private problem: Param | undefined;
  @state() private hinted = false;
  #host: Host | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** An order is under way. Until it is answered, the screen is out of date and a press on it does nothing. */
  #pending: Promise<LessonReply> | undefined;
  #unkept = false;

  constructor() {
    super();
    new FocusKeeper(this, () => this.focus());
  }

  override focus(): void {
    ['.onward .button', 'pg-table', '.course .next', '.course .button', '.blank']
      .map((place) => this.renderRoot.querySelector<HTMLElement>(place))
      .find(Boolean)
      ?.focus();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#timer);
    this.#host?.close();
  }

  get #open(): LessonInfo | undefined {
    const named = this.lesson?.replaceAll('%3A', ':');
    return this.lessons?.find((lesson) => lessonHref(lesson) === `${href('learn')}/${named}`);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.#host) void this.#load();
    if (!changed.has('lesson') && !changed.has('lessons')) return;
    clearTimeout(this.#timer);
    this.frame = this.#pending = undefined;
    this.hinted = false;
    if (this.#open) void this.#order({ open: this.#open.key });
  }

  protected override firstUpdated(): void {
    new Tips(this.renderRoot);
  }

  protected override updated(changed: PropertyValues): void {
    const before = changed.get('frame') as LessonReply | undefined;
    const { frame } = this;
    if (!changed.has('frame') || (before?.standing === frame?.standing && before?.step === frame?.step)) return;
    const onward = this.renderRoot.querySelector<HTMLElement>('.onward');
    if (!onward) return;
    appeared(onward);
    if (this.matches(':focus-within')) void rendered().then(() => leadFocus(() => this.focus()));
  }

  protected override render(): TemplateResult {
    const { lessons, frame, words, problem } = this;
    const lesson = this.#open;
    if (problem || !lessons || (lesson && !frame)) return blank(words, problem, () => void this.#load());
    if (lesson && frame) return this.#table(lessons, lesson, frame);
    return html`<div class="frame list">
      ${hills} ${bar(this.say('learn'), undefined, html`<slot name="end"></slot>`)}
      <div>
        ${this.lesson ? html`<p class="notice" role="alert">${this.say('learn.unknown')}</p>` : ''}
        ${courseList(words, lessons)}
      </div>
    </div>`;
  }

  #table(lessons: readonly LessonInfo[], lesson: LessonInfo, frame: LessonReply): TemplateResult {
    const { words } = this;
    const { view, events, standing } = frame;
    const fellows = sameSort(lessons, lesson);
    const place = { number: fellows.indexOf(lesson) + 1, count: fellows.length };
    const aside = coachButtons(words, lesson, lessons, frame, (order) => this.#order(order));
    const outcome = standing === 'won' ? { winners: [0] } : undefined;
    const last = events.at(-1);
    return html`<div
      class="frame table lesson"
      data-standing=${standing}
      @pg-pick=${({ detail }: PeachEvent<'pg-pick'>) => this.#order(detail)}
      @pg-mute=${() => this.#order({ action: 'pass', back: 0 })}
    >
      ${hills}
      ${bar(textOf(words, lesson, 'name'), this.say(lesson.steps ? 'learn.lesson' : 'learn.puzzle', place), this.#tools(lesson, frame))}
      <div class="coach" data-clear="always" role="status" aria-label=${this.say('learn.coach')} tabindex="0">
        ${coachSays(words, lesson, frame, this.hinted)}
        ${standing === 'won' && this.#unkept ? html`<p class="open">${this.say('learn.unkept')}</p>` : ''}
      </div>
      <div class="stage">
        ${stage(words, { view, viewer: 0, events, outcome, aside, actions: [] })}
        <p class="unseen" role="status">${last && words.text(last)}</p>
      </div>
      <div class="panel"><pg-log .events=${events}></pg-log><slot name="end"></slot></div>
    </div>`;
  }

  /** The first press for a hint gives the lesson's own, and the second the next move. */
  #tools(lesson: LessonInfo, { step, standing, events }: LessonReply): TemplateResult {
    const free = step === lesson.steps;
    const shows = this.hinted || !textOf(this.words, lesson, 'hint');
    const hint = (): unknown => (shows ? this.#order('solve') : (this.hinted = true));
    const restart = (): unknown => this.#order(free && standing !== 'won' ? 'retry' : { open: lesson.key });
    const look = 'quiet';
    return html`${free ? button(this.say(shows ? 'learn.show' : 'hint'), hint, { icon: 'hint', look, off: standing !== 'move' }) : ''}
      ${button(this.say('learn.restart'), restart, { icon: 'undo', look })}
      <pg-sound .events=${events} .viewer=${0} .winners=${standing === 'won' ? [0] : undefined}></pg-sound>
      <a class="button quiet" href=${href('learn')} title=${this.say('learn.all')}
        >${icon('menu')}<span class="unseen">${this.say('learn.all')}</span></a
      >`;
  }

  async #load(): Promise<void> {
    this.#host?.close();
    this.problem = this.lessons = undefined;
    this.#host = new Host(pluginUrls(this.plugins));
    try {
      ({ lessons: this.lessons, content: this.content } = await this.#host.call('course'));
    } catch (error) {
      this.problem = causeOf(error);
    }
  }

  async #order(order: LessonOrder): Promise<void> {
    const lesson = this.#open;
    if (this.#pending || !this.#host || !lesson) return;
    clearTimeout(this.#timer);
    const pending = (this.#pending = this.#host.call('lesson', order));
    try {
      const frame = await pending;
      if (pending !== this.#pending) return;
      if (frame.standing === 'won') this.#unkept = !progress.add({ id: lesson.key });
      if (frame.standing === 'play')
        this.#timer = setTimeout(() => void this.#order('go-on'), PAUSE_MS / SPEEDS[this.speed]);
      this.frame = frame;
    } catch (error) {
      this.problem = causeOf(error);
    } finally {
      if (pending === this.#pending) this.#pending = undefined;
    }
  }
}

addText(learn);
define('pg-learn', LearnElement);

declare global {
  interface HTMLElementTagNameMap {
    'pg-learn': LearnElement;
  }
}
