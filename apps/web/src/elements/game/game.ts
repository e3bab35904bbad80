import type { Advice } from '@peachgarden/ai/coach';
import type { Message } from '@peachgarden/engine';
import { html } from 'lit';
import type { PropertyValues, TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Director } from '../../client/director.js';
import { download } from '../../client/files.js';
import type { Frame } from '../../protocol.js';
import { HUMAN } from '../../setup.js';
import { button } from '../base/controls.js';
import { appeared } from '../base/double-press.js';
import { define } from '../base/element.js';
import type { PeachEvent, PeachEvents } from '../base/events.js';
import { FocusKeeper, leadFocus, rendered } from '../base/focus.js';
import { hills } from '../base/icons.js';
import { richTextStyles } from '../base/rich-text.js';
import { theme } from '../base/theme.js';
import { Tips } from '../base/tips.js';
import { adviceCard } from './advice.js';
import { bar, drawerButton, playButtons } from './bar.js';
import { gameStyles } from './game.styles.js';
import { layoutStyles } from './layout.styles.js';
import './log.js';
import { alert, blank, fallen, handOver, result, statusText } from './notices.js';
import { opponentButtons, settings } from './panel.js';
import './scoreboard.js';
import { SeriesElement } from './series-element.js';
import { aboutSheet, finalScoreSheet } from './sheets.js';
import { stage } from './stage.js';

/** The state whose change puts other controls under the pointer. */
const LAYOUT = ['drawer', 'hint', 'dismissed', 'mourned', 'replay'];

/**
 * A whole game: any registered one, between people and opponents, with its scoreboard and log. Each element runs its
 * match in a worker of its own, and stops it when removed.
 *
 * @tagname peach-garden
 * @fires {PeachEvent<'pg-start'>} pg-start - A series was opened, or its set-up changed.
 * @fires {PeachEvent<'pg-change'>} pg-change - The match moved on.
 * @fires {PeachEvent<'pg-end'>} pg-end - A round ended.
 * @fires {PeachEvent<'pg-quit'>} pg-quit - The series was ended. Unless prevented, a new one is dealt.
 * @fires {PeachEvent<'pg-replay'>} pg-replay - A replay was asked for. Unless prevented, it opens in place.
 * @fires {PeachEvent<'pg-speed'>} pg-speed - The person chose another speed.
 * @fires {PeachEvent<'pg-error'>} pg-error - An attribute or a pack is wrong.
 * @slot start - The start of the bar.
 * @slot end - The foot of the panel.
 * @cssprop --pg-height - Its height; by default 760px, or the window's if that is less.
 * @csspart bar - The title and its buttons.
 * @csspart panel - The score, the controls and the log.
 * @csspart board - The board of a board game.
 * @csspart table - The card table.
 * @csspart result - The result of a round.
 * @csspart error - The message for a wrong attribute.
 */
export class GameElement extends SeriesElement {
  static override styles = [theme, richTextStyles, layoutStyles, gameStyles];

  @state() private sheet: 'about' | 'quit' | undefined;
  @state() private drawer = false;
  /** A hint belongs to the frame that it was asked of, and stays while that choice is being drafted. */
  @state() private hint: { readonly frame: Frame; readonly advice?: Advice } | undefined;
  /** The keys of the notices that were dismissed. */
  @state() private dismissed: readonly string[] = [];
  /** The round in which the fallen chose to go on watching. */
  @state() private mourned: number | undefined;
  @state() private replay: string | undefined;

  #drawn: Frame | undefined;

  constructor() {
    super();
    new FocusKeeper(this, () => this.focus());
  }

  /** Focuses whatever the game is waiting for. */
  override focus(): void {
    const places = [
      '.blank .button',
      '.result .button',
      'pg-board, pg-table, pg-replay',
      '.lines .button',
      '.lines',
      '.blank',
    ];
    places
      .map((place) => this.renderRoot.querySelector<HTMLElement>(place))
      .find(Boolean)
      ?.focus();
  }

  protected override willUpdate(changed: PropertyValues): void {
    const before = this.director;
    super.willUpdate(changed);
    if (this.director !== before) this.sheet = this.replay = this.mourned = undefined;
    if (this.director && this.isConnected) this.director.hidden = Boolean(this.sheet ?? this.replay);
    const frame = this.director?.frame;
    const drafting = frame?.view.shape === 'table' && frame.view.prompt?.draft.length;
    if (this.hint?.frame !== frame && !drafting) this.hint = undefined;
  }

  protected override firstUpdated(): void {
    new Tips(this.renderRoot);
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    const [before, frame] = [this.#drawn, this.director?.frame];
    this.#drawn = frame;
    // The bar's buttons mean the same from move to move, so they may be pressed as fast as one likes.
    if (LAYOUT.some((name) => changed.has(name)) || !before !== !frame) appeared(this);
    else if (frame !== before) {
      const step = frame?.view.shape === 'table' && Boolean(frame.view.prompt?.draft.length);
      appeared(this.renderRoot.querySelector('.stage'), { step });
      appeared(this.renderRoot.querySelector('.opponents'));
    }
  }

  protected override render(): TemplateResult {
    const { director, words } = this;
    const frame = director?.frame;
    if (!director || !frame) return this.#blank();
    if (this.replay) {
      return html`<pg-replay .record=${this.replay} .plugins=${this.plugins}>
        <span slot="start"
          >${button(this.say('close'), () => (this.replay = undefined), { icon: 'back', look: 'quiet', bare: true })}</span
        >
      </pg-replay>`;
    }
    const heard = frame.log.events.slice(frame.log.from ? -12 : -2).map((event) => words.text(event));
    return html`<div
        class="frame ${frame.view.shape}"
        data-waiting=${frame.waiting}
        @pg-pick=${({ detail }: PeachEvent<'pg-pick'>) => this.#pick(director, detail)}
        @pg-mute=${() => director.busy || director.send('mute')}
        @pg-mark=${({ detail }: PeachEvent<'pg-mark'>) => director.send('mark', detail.seat, detail.role)}
      >
        ${hills} ${this.#bar(director, frame)} ${this.#stage(director, frame)}
        ${this.hint && adviceCard(words, frame.view, this.hint.advice, () => (this.hint = undefined))}
        ${this.#panel(director, frame)}
        <p class="unseen" role="status">${[...heard, statusText(words, frame, director.paused)].join(' ')}</p>
      </div>
      ${this.sheet === 'about' ? aboutSheet(words, frame, () => (this.sheet = undefined)) : ''}
      ${
        this.sheet === 'quit'
          ? finalScoreSheet(words, frame, {
              close: () => (this.sheet = undefined),
              download: (round) => this.#download(director, frame, round),
              leave: () => this.#quit(director, frame),
            })
          : ''
      }`;
  }

  #blank(): TemplateResult {
    const retry = (): void => {
      this.stop();
      this.requestUpdate();
    };
    return blank(this.words, this.mistake ?? this.director?.problem, this.mistake ? undefined : retry);
  }

  #bar(director: Director, frame: Frame): TemplateResult {
    const { words } = this;
    return bar(words.name('game', frame.setup.game), this.say('round', { number: frame.round + 1 }), [
      playButtons(words, director, frame, () => this.#advise(director, frame)),
      frame.view.shape === 'table' ? drawerButton(words, this.drawer, () => this.#toggleDrawer()) : '',
    ]);
  }

  #stage(director: Director, frame: Frame): TemplateResult {
    const { words } = this;
    const { view, viewer, actions, waiting, setup } = frame;
    const aside = this.#aside(director, frame);
    const marks = setup.opponents[viewer as number] === HUMAN ? frame.marks : undefined;
    const pick = (action: string): unknown => this.#pick(director, { action, back: 0 });
    const scene = {
      view,
      viewer,
      actions,
      marks,
      outcome: frame.outcome,
      aside,
      pick,
      events: director.log,
      hint: this.hint?.advice?.choices[0]?.picks[0],
    };
    return html`<div class="stage" @click=${() => (this.drawer = false)}>
      <div class="alerts" role="alert">${this.#alerts(director, frame)}</div>
      ${view.shape === 'table' ? '' : (aside ?? html`<p class="status">${statusText(words, frame, director.paused)}</p>`)}
      ${waiting === 'hand-over' ? handOver(words, frame, director.log, () => director.send('takeDevice')) : stage(words, scene)}
    </div>`;
  }

  #alerts(director: Director, { storage, edit }: Frame): TemplateResult[] {
    const notices: Message[] = [];
    if (storage) notices.push({ key: `web.storage.${storage}` });
    if (edit) notices.push({ key: `web.edit.${edit.effect}`, params: { packs: edit.packs } });
    const alerts = notices
      .filter(({ key }) => !this.dismissed.includes(key))
      .map((notice) => alert(this.words, notice, () => (this.dismissed = [...this.dismissed, notice.key])));
    const forget = (): void => {
      director.dismiss();
      this.requestUpdate('dismissed');
    };
    return director.problem ? [alert(this.words, director.problem, forget), ...alerts] : alerts;
  }

  /** The result of the round, or the choice that the fallen have. */
  #aside(director: Director, frame: Frame): TemplateResult | undefined {
    const { outcome, round } = frame;
    if (outcome) {
      return result(this.words, frame, outcome, [
        button(this.say('next-round'), () => director.send('next'), { look: 'primary' }),
        button(this.say('watch-replay'), () => this.#watch(director, round), { icon: 'play', bare: true }),
        button(this.say('download'), () => this.#download(director, frame, round), { icon: 'download', bare: true }),
      ]);
    }
    return fallen(this.words, frame, {
      watch: this.mourned === round ? undefined : () => (this.mourned = round),
      skip: () => director.hurry(),
    });
  }

  #panel(director: Director, frame: Frame): TemplateResult {
    const { words } = this;
    const push = (opponent: string): void => {
      this.drawer = false;
      director.playAs(opponent);
    };
    const next = (): void => {
      this.drawer = false;
      void director.send('next');
    };
    return html`<div
      class="panel ${this.drawer ? 'open' : ''}"
      part="panel"
      @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && (this.drawer = false)}
    >
      <pg-scoreboard .score=${frame.score}></pg-scoreboard>
      ${opponentButtons(words, director.library?.opponents ?? [], frame, push)}
      <div class="row commands">
        ${button(this.say('about'), () => (this.sheet = 'about'))}
        ${button(this.say('next'), next, { off: !frame.outcome })}
        ${button(this.say('quit'), () => (this.sheet = 'quit'))}
      </div>
      ${settings(words, director, frame, this.speed, (speed) => this.emit('pg-speed', { speed: (this.speed = speed) }))}
      <pg-log .events=${director.log}></pg-log>
      <slot name="end"></slot>
    </div>`;
  }

  #toggleDrawer(): void {
    this.drawer = !this.drawer;
    if (this.drawer)
      void rendered().then(() =>
        leadFocus(() => this.renderRoot.querySelector<HTMLElement>('.commands .button')?.focus()),
      );
  }

  /** A second press that comes before the first is answered was aimed at a position that has gone. */
  #pick(director: Director, { action, back }: PeachEvents['pg-pick']): void {
    if (!director.busy) void director.send('pick', action, back);
  }

  async #advise(director: Director, frame: Frame): Promise<void> {
    this.hint = { frame };
    const advice = await director.ask('hint');
    if (this.hint?.frame === frame) this.hint = advice && { frame, advice };
  }

  async #download(director: Director, { setup }: Frame, round: number): Promise<void> {
    const record = await director.ask('record', round);
    if (record) download(`${setup.game}-${setup.seed}-${round + 1}.json`, record);
  }

  async #watch(director: Director, round: number): Promise<void> {
    const record = await director.ask('record', round);
    if (!record || !this.emit('pg-replay', { record })) return;
    await import('../replay/replay.js');
    this.replay = record;
  }

  async #quit(director: Director, { setup, score }: Frame): Promise<void> {
    await director.ask('quit');
    const renew = this.emit('pg-quit', { game: setup.game, score });
    this.sheet = undefined;
    if (!renew) return;
    this.stop();
    this.opening &&= { setup: this.opening.setup, fresh: true };
  }
}

define('peach-garden', GameElement);

declare global {
  interface HTMLElementTagNameMap {
    'peach-garden': GameElement;
  }
}
