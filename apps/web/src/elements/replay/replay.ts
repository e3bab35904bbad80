import type { MatchRecord } from '@peachgarden/engine';
import { css, html } from 'lit';
import type { PropertyValues, TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { pluginUrls } from '../../client/host.js';
import { screens } from '../../text/screens.js';
import { addText } from '../../text/words.js';
import { button, filePicker, select } from '../base/controls.js';
import { appeared } from '../base/double-press.js';
import { PeachElement, define } from '../base/element.js';
import { FocusKeeper } from '../base/focus.js';
import { hills } from '../base/icons.js';
import type { Icon } from '../base/icons.js';
import { richTextStyles } from '../base/rich-text.js';
import { theme } from '../base/theme.js';
import { bar, drawerButton } from '../game/bar.js';
import { layoutStyles } from '../game/layout.styles.js';
import '../game/log.js';
import { stage, viewerSelect } from '../game/stage.js';
import { chances, chancesStyles } from './chances.js';
import '../sound/sound.js';
import { PLAYBACK_SPEEDS, Playback } from './playback.js';
import type { PlaybackSpeed } from './playback.js';

const styles = css`
  .transport {
    display: flex;
    align-items: center;
    padding: 0 6px;
  }
  .transport input {
    flex: 1;
    min-width: 60px;
    height: 44px;
    margin: 0 6px;
    accent-color: var(--red);
  }
  /* A replay asks nothing, so the seats get the room that a prompt would need. */
  pg-table::part(prompt) {
    min-height: 76px;
  }
  .drop {
    grid-area: stage / stage / panel / panel;
    height: auto;
    margin: 8px 16px 16px;
    border: 2px dashed var(--line);
    border-radius: 16px;
  }
  .drop pg-card {
    rotate: 5deg;
  }
  .over {
    outline: 3px dashed var(--red);
    outline-offset: -6px;
  }
  .alerts .notice {
    padding: 6px 10px;
  }
  .stage > pg-log {
    flex-basis: 60cqh;
  }
  progress {
    width: 100%;
    accent-color: var(--red);
  }
`;

/**
 * Steps and scrubs through a record, from any seat or with all cards open, and plots each side's chances. A record can
 * also be picked or dropped. Opening one never loads code.
 *
 * @tagname pg-replay
 * @fires {PeachEvent<'pg-open'>} pg-open - It was given a record, or one was picked or dropped.
 * @fires {PeachEvent<'pg-seek'>} pg-seek - It shows another step, or another viewer.
 * @fires {PeachEvent<'pg-error'>} pg-error - The record cannot be read.
 * @slot start - The start of the bar.
 * @slot end - The foot of the panel.
 * @cssprop --pg-height - Its height; by default 760px, or the window's if that is less.
 * @csspart bar - The title and its buttons.
 * @csspart panel - The plot and the log.
 * @csspart transport - The buttons and the slider that move through the match.
 */
export class ReplayElement extends PeachElement {
  static override styles = [theme, richTextStyles, layoutStyles, chancesStyles, styles];

  /** A record, its text, or a file that holds one, or that file's bytes. */
  @property({ attribute: false }) record: MatchRecord | string | File | Uint8Array | undefined;
  /** The step at which the `record` that is set with it opens. */
  @property({ attribute: false }) step: number | undefined;
  /** URLs of packs to load, with spaces or commas. They are trusted code. */
  @property() plugins: string | undefined;

  @state() private drawer = false;
  @state() private dragging = false;
  @state() private speed: PlaybackSpeed = 'normal';
  #playback: Playback | undefined;
  #told: Pick<Partial<Playback>, 'file' | 'frame' | 'problem'> = {};

  constructor() {
    super();
    new FocusKeeper(this, () => this.focus());
  }

  override focus(): void {
    (this.renderRoot.querySelector<HTMLElement>('[type=range]') ?? this.renderRoot.querySelector('button'))?.focus();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#playback?.close();
    this.#playback = undefined;
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { record } = this;
    if (!this.isConnected || (this.#playback && !changed.has('record') && !changed.has('plugins'))) return;
    this.#playback?.close();
    const raw = typeof record !== 'object' || record instanceof File || record instanceof Uint8Array;
    const file = raw ? record : JSON.stringify(record);
    this.#playback =
      file === undefined ? undefined : new Playback(file, this.speed, pluginUrls(this.plugins), () => this.#changed());
    if (this.#playback && changed.has('step')) this.#playback.step = this.step ?? 0;
  }

  protected override render(): TemplateResult {
    const playback = this.#playback;
    const { opened, frame } = playback ?? {};
    const table = frame?.view?.shape === 'table';
    const sound =
      frame &&
      html`<pg-sound .events=${frame.events} .viewer=${frame.viewer} .winners=${frame.outcome?.winners}></pg-sound>`;
    return html`<div
      class="frame ${table ? 'table' : ''} ${this.dragging ? 'over' : ''}"
      @dragover=${this.#drag}
      @dragleave=${this.#drag}
      @drop=${this.#drag}
    >
      ${hills}
      ${bar(this.say('replay'), opened && this.words.name('game', opened.game), [sound, table ? drawerButton(this.words, this.drawer, () => (this.drawer = !this.drawer)) : ''])}
      ${playback && frame ? [this.#stage(playback, frame), this.#panel(playback, frame)] : this.#empty()}
    </div>`;
  }

  #changed(): void {
    const { file, opened, frame, problem } = this.#playback ?? {};
    const told = this.#told;
    this.#told = { file, frame, problem };
    this.content = opened?.content;
    this.requestUpdate();
    if (frame && !told.frame) void this.updateComplete.then(() => appeared(this));
    if (file !== undefined && file !== told.file) this.emit('pg-open', { record: file });
    if (frame && frame !== told.frame) this.emit('pg-seek', { step: frame.step, viewer: frame.viewer });
    if (problem && problem !== told.problem) this.emit('pg-error', { message: this.words.text(problem) });
  }

  #picker(look = ''): TemplateResult {
    return filePicker(this.say('replay.open'), '.json,application/json', (file) => (this.record = file), look);
  }

  #empty(): TemplateResult {
    const problem = this.#playback?.problem;
    return html`<div class="blank drop">
      <pg-card inert></pg-card>
      <p role="status">${this.say(this.#playback && !problem ? 'loading' : 'replay.drop')}</p>
      ${problem ? html`<p class="notice" role="alert">${this.words.text(problem)}</p>` : ''} ${this.#picker('primary')}
    </div>`;
  }

  #stage(playback: Playback, { view, viewer, events, outcome }: NonNullable<Playback['frame']>): TemplateResult {
    const { words } = this;
    const { step, playing } = playback;
    const steps = playback.opened?.steps ?? 0;
    const problem = playback.problem ?? playback.opened?.problem;
    const go = (key: 'first' | 'previous' | 'next' | 'last', picture: Icon, to: number): TemplateResult =>
      button(this.say(`replay.${key}`), () => playback.stopAt(to), {
        icon: picture,
        look: 'quiet',
        bare: true,
        off: to < step ? !step : step === steps,
      });
    const last = events.at(-1);
    return html`<div class="stage" @click=${() => (this.drawer = false)}>
      <div class="alerts" role="alert">${problem && html`<p class="notice">${words.text(problem)}</p>`}</div>
      ${
        view &&
        html`${stage(words, { view, viewer, events, outcome, actions: [] })}
          <div class="transport" part="transport">
            ${go('first', 'first', -1)} ${go('previous', 'back', step - 1)}
            ${button(this.say(playing ? 'pause' : 'replay.play'), () => (playback.playing = !playing), { icon: playing ? 'pause' : 'play', look: 'quiet', bare: true })}
            ${go('next', 'forward', step + 1)} ${go('last', 'last', steps + 1)}
            <input
              type="range"
              max=${steps}
              .value=${live(String(step))}
              aria-label=${this.say('replay.position')}
              aria-valuetext=${this.say('replay.step', { step, steps })}
              @input=${(event: Event) => playback.stopAt((event.target as HTMLInputElement).valueAsNumber)}
            />
          </div>`
      }
      <p class="unseen" role="status">${last && words.text(last)}</p>
    </div>`;
  }

  #panel(playback: Playback, { view, events }: NonNullable<Playback['frame']>): TemplateResult {
    const { words } = this;
    const { opened, review, reviewed, step, viewer } = playback;
    const seats = view?.seats ?? opened?.seats.map((name) => ({ name })) ?? [];
    const place = {
      step,
      steps: opened?.steps ?? 0,
      seats: opened?.seats ?? [],
      seek: (to: number) => playback.stopAt(to),
    };
    return html`<div
      class="panel ${this.drawer ? 'open' : ''}"
      part="panel"
      @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && (this.drawer = false)}
    >
      ${opened?.secrets ? viewerSelect(words, seats, viewer, (chosen) => playback.seek(step, chosen)) : ''}
      ${view && this.#speedSelect(playback)} ${review && chances(words, review, place)}
      ${reviewed === undefined ? '' : html`<label class="muted">${this.say('replay.reviewing')}<progress .value=${reviewed}></progress></label>`}
      <pg-log .events=${events}></pg-log>
      ${this.#picker()}
      <slot name="end"></slot>
    </div>`;
  }

  #speedSelect(playback: Playback): TemplateResult {
    const speeds = PLAYBACK_SPEEDS.map((speed) => [speed, this.say(`speed.${speed}`)] as const);
    return select(this.say('replay.speed'), this.speed, speeds, (speed) =>
      playback.setSpeed((this.speed = speed as PlaybackSpeed)),
    );
  }

  #drag(event: DragEvent): void {
    event.preventDefault();
    this.dragging = event.type === 'dragover';
    if (event.type === 'drop') this.record = event.dataTransfer?.files[0] ?? this.record;
  }
}

addText(screens);
define('pg-replay', ReplayElement);

declare global {
  interface HTMLElementTagNameMap {
    'pg-replay': ReplayElement;
  }
}
