import type { Message, Param } from '@peachgarden/engine/text';
import { shortcutFor, takeShortcuts } from '@peachgarden/live/seat';
import type { Shortcuts, Update } from '@peachgarden/live/seat';
import type { PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { causeOf, pluginUrls } from '../../client/host.js';
import { LocalTable } from '../../client/local-table.js';
import { askToPersist } from '../../client/persist.js';
import { preference } from '../../client/preferences.js';
import type { Joined, Opening, Setup, Speed } from '../../protocol.js';
import { SPEEDS, splitList, toQuery } from '../../setup.js';
import { PeachElement } from '../base/element.js';
import { frameOf } from './frame.js';
import type { Controls, Frame } from './frame.js';
import type { RoomTable } from './room-table.js';

const THEMES = ['auto', 'light', 'dark'];

const shortcuts = (): Shortcuts => ({
  passOwn: preference('passOwn') === 'on',
  acceptFree: preference('acceptFree') === 'on',
});

/** What is answered for the person is not put to them. */
function unasked(frame: Frame): Frame {
  const { view } = frame;
  if (view.shape !== 'table' || shortcutFor(frame, shortcuts()) === undefined) return frame;
  return { ...frame, view: { ...view, prompt: undefined }, ask: undefined, waiting: 'bot' };
}

/** The half of `<peach-garden>` that turns attributes into a seat at a table, and tells the page what happens in it. */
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
  /** An invite to a room on a server. The room then says what is played. */
  @property() room: string | undefined;
  /** URLs of packs to load, with spaces or commas. They are trusted code. */
  @property() plugins: string | undefined;
  /** Keeps the series in the browser under this name, so that it survives a reload. */
  @property() remember: string | undefined;
  /** How fast bots move: `slow`, `normal`, `fast` or `instant`. */
  @property() speed: Speed = 'normal';
  /** `light` or `dark`. With `auto` it follows the `color-scheme` of the page. */
  @property({ reflect: true, useDefault: true }) theme: 'auto' | 'light' | 'dark' = 'auto';
  /** A whole set-up, with the save to resume, in place of the attributes that describe one. */
  @property({ attribute: false }) opening: Omit<Opening, 'remember'> | undefined;
  /**
   * A seat in a room, in place of a table on this device. Whoever joined it must close it.
   * @internal
   */
  @property({ attribute: false }) joined: Joined | undefined;

  /** @internal */
  protected local: LocalTable | undefined;
  /** @internal */
  protected remote: RoomTable | undefined;
  /** @internal */
  protected frame: Frame | undefined;
  /**
   * The lines that came with the latest update.
   * @internal
   */
  protected news: readonly Message[] = [];
  /**
   * A wrong attribute.
   * @internal
   */
  protected mistake: Param | undefined;
  /**
   * What stopped the series from opening, or the last command from working.
   * @internal
   */
  protected problem: Param | undefined;
  /** @internal */
  protected readonly controls: Controls = {
    send: async (command, ...args) => {
      const table = this.local ?? this.remote;
      this.problem = undefined;
      try {
        return await (table?.seat[command] as (...values: unknown[]) => Promise<never>)(...args);
      } catch (error) {
        if (table === (this.local ?? this.remote)) this.fail(error);
        return undefined;
      }
    },
    allows: (command) => this.remote?.allows(command) ?? true,
  };
  #running: unknown;
  /** The latest frame as it came, with any ask that is answered for the person. */
  #latest: Frame | undefined;
  #stopShortcuts: (() => void) | undefined;
  #told: { setup?: string; problem?: Param } = {};

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stop();
  }

  /**
   * Stops the worker, or stops listening to the room. The next update, if there is one, opens the series again.
   * @internal
   */
  protected stop(): void {
    this.local?.seat.close();
    this.remote?.close();
    this.#stopShortcuts?.();
    this.local = this.remote = this.frame = this.problem = this.#latest = this.#running = undefined;
  }

  /**
   * Answers for the person as they have chosen, from the open ask on.
   * @internal
   */
  protected followShortcuts(): void {
    const table = this.local ?? this.remote;
    this.#stopShortcuts?.();
    this.#stopShortcuts = table && takeShortcuts(table.seat, shortcuts);
    if (this.#latest) this.#show(this.#latest);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.isConnected) return;
    const { joined, room } = this;
    const setup = this.opening?.setup ?? this.#setup();
    this.mistake = joined || room ? undefined : this.#check(setup);
    if (this.mistake) return this.stop();
    const running = joined ?? (room || [toQuery(setup), this.plugins, this.remember].join('\n'));
    if (running === this.#running && !changed.has('opening')) return;
    this.stop();
    this.#running = running;
    this.#told = {};
    if (joined) this.#sitInRoom(joined).catch((error: unknown) => this.fail(error));
    else if (room) import('../room/room.js').catch((error: unknown) => this.fail(error));
    else this.#sitHere(setup);
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    const problem = this.mistake ?? this.problem;
    const news = JSON.stringify(problem) !== JSON.stringify(this.#told.problem);
    this.#told.problem = problem;
    if (problem && news) this.emit('pg-error', { message: this.words.text(problem) });
  }

  #sitHere(setup: Setup): void {
    const remember = typeof this.remember === 'string' ? `${location.pathname} ${this.remember}` : undefined;
    const local = (this.local = new LocalTable(
      { ...this.opening, setup, remember },
      {
        plugins: pluginUrls(this.plugins),
        speed: this.speed ?? 'normal',
        failed: (error) => this.fail(error),
        hangReason: () => this.say('error.no-answer'),
      },
    ));
    local.seat.listen((update) => {
      const { setup, opened: { saveId: save = '', content = undefined } = {} } = local;
      const address = toQuery(setup) + save;
      this.content = content;
      if (address !== this.#told.setup) this.emit('pg-start', { setup, save });
      this.#told.setup = address;
      if (remember !== undefined && this.frame?.ask && this.frame.ask.id !== update.ask?.id) askToPersist();
      this.#show(frameOf(local.seat.present as Update), update);
    });
    this.followShortcuts();
  }

  async #sitInRoom(joined: Joined): Promise<void> {
    const { RoomTable } = await import('./room-table.js');
    if (this.#running !== joined || this.remote) return;
    this.content = joined.library.content;
    this.remote = new RoomTable(joined.seat, () => this.words);
    this.remote.listen((frame, update) => this.#show(frame, update));
    this.followShortcuts();
  }

  /** Without an update, only what surrounds the match has changed. */
  #show(frame: Frame, update?: Update): void {
    const before = this.frame;
    const { waiting, outcome, score } = (this.frame = unasked((this.#latest = frame)));
    this.requestUpdate();
    if (!update) return;
    this.news = update.log.slice(update.from ? -12 : -2);
    this.emit('pg-change', { events: update.log, waiting });
    if (outcome && before && !before.outcome) this.emit('pg-end', { outcome, score });
  }

  /** @internal */
  protected fail(error: unknown): void {
    this.problem = this.remote?.causeOf(error) ?? causeOf(error);
    this.requestUpdate();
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
    const wrong = (name: string, value: string | null, known: readonly string[]): Param | undefined =>
      value === null || known.includes(value)
        ? undefined
        : { key: 'web.error.attribute', params: { name, value, known } };
    const setting = this.#settings().find((each) => each.indexOf('=') < 1);
    if (!game) return { key: 'web.error.no-game' };
    if (setting) return { key: 'web.error.setting', params: { setting } };
    return wrong('speed', this.speed, SPEEDS) ?? wrong('theme', this.theme, THEMES);
  }
}
