import type { Advice } from '@peachgarden/ai/coach';
import type { Message, View } from '@peachgarden/engine';
import { html } from 'lit';
import type { PropertyValues, TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Speed } from '../../protocol.js';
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
import '../sound/sound.js';
import { bar, drawerButton, playButtons } from './bar.js';
import type * as Extras from './extras.js';
import type { Frame } from './frame.js';
import { gameStyles } from './game.styles.js';
import { layoutStyles } from './layout.styles.js';
import { alert, blank, fallen, handOver, result, statusText } from './notices.js';
import { panel, settings, speedSelect } from './panel.js';
import { SeriesElement } from './series-element.js';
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
 * @slot bar - The end of the bar.
 * @slot goal - Above the board or the table, in a row of its own.
 * @slot panel - In the panel, above the log.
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
  /** A hint belongs to the ask that it is for, and stays while that choice is being drafted. */
  @state() private hint: { readonly ask: number; readonly advice?: Advice } | undefined;
  /** The keys of the notices that were dismissed. */
  @state() private dismissed: readonly string[] = [];
  /** The round in which the fallen chose to go on watching. */
  @state() private mourned: number | undefined;
  @state() private replay: PeachEvents['pg-replay'] | undefined;

  #extras: typeof Extras | undefined;
  #drawn: View | undefined;
  #round: number | undefined;

  constructor() {
    super();
    new FocusKeeper(this, () => this.focus());
  }

  /** Focuses whatever the game is waiting for. */
  override focus(): void {
    const places = [
      '.blank .button',
      '.result .button',
      'pg-board, pg-table, pg-replay, pg-room',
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
    super.willUpdate(changed);
    const { round, ask } = this.frame ?? {};
    // In a room, someone else may deal the next round.
    if (round !== this.#round) this.sheet = this.replay = this.mourned = undefined;
    this.#round = round;
    this.local?.adjust(this.speed ?? 'normal', Boolean(this.sheet ?? this.replay));
    if (this.hint?.ask !== ask?.id && !ask?.drafted) this.hint = undefined;
  }

  protected override firstUpdated(): void {
    new Tips(this.renderRoot);
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    const [before, view] = [this.#drawn, this.frame?.view];
    this.#drawn = view;
    // The bar's buttons mean the same from move to move, so they may be pressed as fast as one likes.
    if (LAYOUT.some((name) => changed.has(name)) || !before !== !view) appeared(this);
    else if (view !== before) {
      appeared(this.renderRoot.querySelector('.stage'), { step: Boolean(this.frame?.ask?.drafted) });
      appeared(this.renderRoot.querySelector('.opponents'));
    }
  }

  protected override render(): TemplateResult {
    const { frame, words, controls } = this;
    if (this.room && !this.joined && !this.problem) {
      return html`<pg-room .invite=${this.room}>
        <slot name="start" slot="start"></slot><slot name="end" slot="end"></slot>
      </pg-room>`;
    }
    if (!frame) return this.#blank();
    if (this.replay) {
      return html`<pg-replay .record=${this.replay.record} .step=${this.replay.step} .plugins=${this.plugins}>
        <span slot="start"
          >${button(this.say('close'), () => (this.replay = undefined), { icon: 'back', look: 'quiet', bare: true })}</span
        >
      </pg-replay>`;
    }
    const { ask } = frame;
    const heard = this.news.map((event) => words.text(event));
    const close = (): unknown => (this.sheet = undefined);
    return html`<div
        class="frame ${frame.view.shape}"
        data-waiting=${frame.waiting}
        @pg-pick=${({ detail }: PeachEvent<'pg-pick'>) => this.#pick(frame, detail)}
        @pg-card=${() => ask?.brief && controls.send('wait', ask.id)}
        @pg-mute=${() => ask && controls.send('mute', ask.id)}
        @pg-mark=${({ detail }: PeachEvent<'pg-mark'>) => controls.send('mark', detail.seat, detail.role)}
      >
        ${hills} ${this.#bar(frame)} ${this.#stage(frame)}
        ${this.hint && this.#extras?.adviceCard(words, frame.view, this.hint.advice, () => (this.hint = undefined))}
        ${this.#panel(frame)}
        <p class="unseen" role="status">${[...heard, statusText(words, frame)].join(' ')}</p>
      </div>
      ${this.sheet === 'about' ? this.#extras?.aboutSheet(words, frame.game, this.local?.setup.seed, close) : ''}
      ${
        this.sheet === 'quit'
          ? this.#extras?.finalScoreSheet(words, frame, {
              close,
              download: (round) => this.#download(frame, round),
              leave: () => this.#quit(frame),
              label: this.say(this.remote ? 'room.leave' : 'score.leave'),
            })
          : ''
      }`;
  }

  #blank(): TemplateResult {
    const retry = (): void => {
      this.stop();
      this.requestUpdate();
    };
    return blank(this.words, this.mistake ?? this.problem, this.mistake ? undefined : retry);
  }

  #bar(frame: Frame): TemplateResult {
    const { words } = this;
    return bar(words.name('game', frame.game), this.say('round', { number: frame.round + 1 }), [
      playButtons(words, this.controls, frame, () => this.#advise(frame)),
      html`<pg-sound .events=${frame.log} .viewer=${frame.viewer} .winners=${frame.outcome?.winners}></pg-sound>`,
      html`<slot name="bar"></slot>`,
      frame.view.shape === 'table' ? drawerButton(words, this.drawer, () => this.#toggleDrawer()) : '',
    ]);
  }

  #stage(frame: Frame): TemplateResult {
    const { words, controls, remote } = this;
    const { view, viewer, ask, outcome, opponents, handOver: next } = frame;
    const aside = this.#aside(frame);
    const status = remote?.status(frame, controls);
    const scene = {
      view,
      viewer,
      outcome,
      aside,
      status,
      actions: ask?.actions ?? [],
      marks: opponents[viewer as number] === HUMAN ? frame.marks : undefined,
      people: remote?.people(frame),
      pick: (action: string): unknown => this.#pick(frame, { action, back: 0 }),
      events: frame.log,
      deck: frame.deck,
      hint: this.hint?.advice?.choices[0]?.picks[0],
    };
    return html`<div class="stage" @click=${() => (this.drawer = false)}>
      <slot name="goal"></slot>
      <div class="alerts" role="alert">${this.#alerts()}${remote?.alerts(frame, controls)}</div>
      ${view.shape === 'table' ? '' : (aside ?? html`<div class="status">${frame.waiting === 'others' ? '' : statusText(words, frame)}${status}</div>`)}
      ${next === undefined ? stage(words, scene) : handOver(words, frame, next, () => controls.send('takeDevice', next))}
    </div>`;
  }

  #alerts(): TemplateResult[] {
    const { storage, edit } = this.local?.notes ?? {};
    const notices: Message[] = [];
    if (storage) notices.push({ key: `web.storage.${storage}` });
    if (edit) notices.push({ key: `web.edit.${edit.effect}`, params: { packs: edit.packs } });
    const alerts = notices
      .filter(({ key }) => !this.dismissed.includes(key))
      .map((notice) => alert(this.words, notice, () => (this.dismissed = [...this.dismissed, notice.key])));
    const forget = (): void => {
      this.problem = undefined;
      this.requestUpdate('dismissed');
    };
    return this.problem ? [alert(this.words, this.problem, forget), ...alerts] : alerts;
  }

  /** The result of the round, or the choice that the fallen have. */
  #aside(frame: Frame): TemplateResult | undefined {
    const { controls } = this;
    const { outcome, round } = frame;
    if (outcome) {
      const recap = frame.view.shape === 'table' && !outcome.aborted;
      const kept = this.remote ?? typeof this.remember === 'string';
      // Without it, as when offline, the result still stands.
      if (recap)
        import('../after-game/after-game.js').then(
          ({ keepResult }) => kept && keepResult(frame, this.content?.catalog),
          () => undefined,
        );
      return result(this.words, frame, outcome, this.local?.notes.thrownAt, [
        controls.allows('nextRound')
          ? button(this.say('next-round'), () => controls.send('nextRound'), { look: 'primary' })
          : this.remote?.awaitingHost(),
        recap
          ? html`<pg-after-game
              .frame=${frame}
              .controls=${controls}
              .plugins=${this.plugins}
              @watch=${({ detail }: CustomEvent<number>) => this.#watch(round, detail)}
            ></pg-after-game>`
          : '',
        button(this.say('watch-replay'), () => this.#watch(round), { icon: 'play', bare: true }),
        button(this.say('download'), () => this.#download(frame, round), { icon: 'download', bare: true }),
      ]);
    }
    if (!controls.allows('skip')) return undefined;
    return fallen(this.words, frame, {
      watch: this.mourned === round ? undefined : () => (this.mourned = round),
      skip: () => controls.send('skip'),
    });
  }

  #panel(frame: Frame): TemplateResult {
    const { words, controls } = this;
    const opened = this.local?.opened;
    const setSpeed = (speed: Speed): unknown => this.emit('pg-speed', { speed: (this.speed = speed) });
    return panel(words, controls, frame, {
      open: this.drawer,
      opponents: opened?.opponents,
      settings: opened
        ? settings(words, controls, frame, opened, speedSelect(words, this.speed, setSpeed))
        : this.remote?.settings(frame, controls),
      close: () => (this.drawer = false),
      showSheet: async (sheet) => (await this.#loadExtras()) && (this.sheet = sheet),
      shortcutsChanged: () => this.followShortcuts(),
    });
  }

  #toggleDrawer(): void {
    this.drawer = !this.drawer;
    if (this.drawer)
      void rendered().then(() =>
        leadFocus(() => this.renderRoot.querySelector<HTMLElement>('.commands .button')?.focus()),
      );
  }

  /** It names the ask that was on the screen, so a second press that comes before the first is answered does nothing. */
  #pick({ ask }: Frame, { action, back }: PeachEvents['pg-pick']): unknown {
    if (!ask) return undefined;
    return action === undefined
      ? this.controls.send('back', ask.id, back)
      : this.controls.send('pick', ask.id, action, back);
  }

  async #loadExtras(): Promise<typeof Extras | undefined> {
    return (this.#extras ??= await import('./extras.js').catch((error: unknown) => void this.fail(error)));
  }

  async #advise({ ask }: Frame): Promise<void> {
    if (!ask) return;
    if (ask.brief) void this.controls.send('wait', ask.id);
    if (!(await this.#loadExtras())) return;
    const hint = (this.hint = { ask: ask.id });
    const advice = await this.controls.send('hint', ask.id);
    if (this.hint === hint) this.hint = advice && { ...hint, advice };
  }

  async #record(round: number): Promise<string | undefined> {
    const record = await this.controls.send('record', round);
    return record && (await this.#loadExtras())?.stringifyRecord(record);
  }

  async #download({ game }: Frame, round: number): Promise<void> {
    const record = await this.#record(round);
    if (record)
      this.#extras?.download(`${[game, this.local?.setup.seed, round + 1].filter(Boolean).join('-')}.json`, record);
  }

  async #watch(round: number, step?: number): Promise<void> {
    const record = await this.#record(round);
    if (!record || !this.emit('pg-replay', { record, step })) return;
    await import('../replay/replay.js');
    this.replay = { record, step };
  }

  async #quit({ game, score }: Frame): Promise<void> {
    const { local } = this;
    await local?.quit();
    const renew = this.emit('pg-quit', { game, score });
    this.sheet = undefined;
    if (!renew || !local) return;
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
