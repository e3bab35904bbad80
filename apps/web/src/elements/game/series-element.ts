import type { Param } from '@peachgarden/engine/text';
import type { PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { Director } from '../../client/director.js';
import { pluginUrls } from '../../client/host.js';
import { askToPersist } from '../../client/persist.js';
import { SPEEDS } from '../../client/pace.js';
import type { Speed } from '../../client/pace.js';
import type { Frame, Opening, Setup } from '../../protocol.js';
import { splitList, toQuery } from '../../setup.js';
import { PeachElement } from '../base/element.js';

const THEMES = ['auto', 'light', 'dark'];

/** The half of `<peach-garden>` that turns attributes into a running series, and tells the page what happens in it. */
export class SeriesElement extends PeachElement {
  /** The id of the game to play. */
  @property() game: string | undefined;
  /** Who plays each seat, such as `human,minimax`; one name fills every seat. By default, the game's usual table. */
  @property() opponents: string | undefined;
  /** The game's options, as `hp=3 rescue=true`. A semicolon may part them too. */
  @property() options: string | undefined;
  /** Fixes the deal. */
  @property() seed: string | undefined;
  /** Who starts each round: `alternate`, `loser` or `first`. */
  @property() starter: string | undefined;
  /** Cards that start in the first seat's hand, with commas. */
  @property() give: string | undefined;
  /** URLs of packs to load, with spaces or commas. They are trusted code. */
  @property() plugins: string | undefined;
  /** Keeps the series in the browser under this name, so that it survives a reload. */
  @property() remember: string | undefined;
  /** How fast bots move: `slow`, `normal`, `fast` or `instant`. */
  @property() speed: Speed = 'normal';
  /** `light` or `dark`. With `auto` it follows the `color-scheme` of the page. */
  @property({ reflect: true, useDefault: true }) theme: 'auto' | 'light' | 'dark' = 'auto';
  /** A whole set-up, with the save to resume, in place of the attributes that describe one. */
  @property({ attribute: false }) opening: Omit<Opening, 'shelf'> | undefined;

  /** @internal */
  protected director: Director | undefined;
  /** @internal */
  protected mistake: Param | undefined;
  #running = '';
  #told: { frame?: Frame; setup?: string; problem?: Param } = {};

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stop();
  }

  /**
   * Stops the worker. The next update, if there is one, opens the series again.
   * @internal
   */
  protected stop(): void {
    this.director?.close();
    this.director = undefined;
    this.#running = '';
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.isConnected) return;
    const setup = this.opening?.setup ?? this.#setup();
    this.mistake = this.#check(setup);
    if (this.mistake) return this.stop();
    const running = [toQuery(setup), this.plugins, this.remember].join('\n');
    if (running !== this.#running || changed.has('opening')) {
      this.stop();
      this.#running = running;
      this.#told = {};
      const shelf = typeof this.remember === 'string' ? `${location.pathname} ${this.remember}` : undefined;
      this.director = new Director(
        { ...this.opening, setup, shelf },
        pluginUrls(this.plugins),
        () => this.#changed(),
        () => this.say('error.no-answer'),
      );
    }
    if (this.director) this.director.speed = this.speed ?? 'normal';
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    const problem = this.mistake ?? this.director?.problem;
    const news = JSON.stringify(problem) !== JSON.stringify(this.#told.problem);
    this.#told.problem = problem;
    if (problem && news) this.emit('pg-error', { message: this.words.text(problem) });
  }

  #changed(): void {
    const { frame, library, saveId = '' } = this.director ?? {};
    this.content = library?.content;
    this.requestUpdate();
    const told = this.#told;
    if (!frame || frame === told.frame) return;
    const { setup, log, waiting, outcome, score } = frame;
    const ended = told.frame && !told.frame.outcome;
    const address = toQuery(setup) + saveId;
    this.#told = { frame, setup: address };
    if (address !== told.setup) this.emit('pg-start', { setup, save: saveId });
    this.emit('pg-change', { events: log.events, waiting });
    if (typeof this.remember === 'string' && told.frame?.waiting === 'person') askToPersist();
    if (outcome && ended) this.emit('pg-end', { outcome, score });
  }

  #settings(): string[] {
    return (this.options ?? '').split(/\s*;\s*|[\s,]+(?=[\w-]+=)/).flatMap((setting) => setting.trim() || []);
  }

  #setup(): Setup {
    const settings = this.#settings().map((setting) => setting.split(/\s*=\s*(.*)/s) as [string, string]);
    return {
      game: this.game?.trim() ?? '',
      opponents: splitList(this.opponents),
      options: Object.fromEntries(settings),
      seed: this.seed ?? undefined,
      starter: this.starter || undefined,
      give: splitList(this.give),
    };
  }

  #check({ game }: Setup): Param | undefined {
    const wrong = (name: string, value: string | null, known: string[]): Param | undefined =>
      value === null || known.includes(value)
        ? undefined
        : { key: 'web.error.attribute', params: { name, value, known } };
    const setting = this.#settings().find((each) => each.indexOf('=') < 1);
    if (!game) return { key: 'web.error.no-game' };
    if (setting) return { key: 'web.error.setting', params: { setting } };
    return wrong('speed', this.speed, Object.keys(SPEEDS)) ?? wrong('theme', this.theme, THEMES);
  }
}
