import { matchLocale } from '@peachgarden/engine/text';
import type { Param } from '@peachgarden/engine/text';
import { html } from 'lit';
import type { PropertyValues, TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { Host, causeOf, pluginUrls } from '../client/host.js';
import { isKept, prefer, preference } from '../client/preferences.js';
import { button } from '../elements/base/controls.js';
import { appeared } from '../elements/base/double-press.js';
import { PeachElement, define } from '../elements/base/element.js';
import type { PeachEvent } from '../elements/base/events.js';
import { FocusKeeper, leadFocus } from '../elements/base/focus.js';
import { blossom, hills } from '../elements/base/icons.js';
import { howTo } from '../elements/base/rich-text.js';
import { theme } from '../elements/base/theme.js';
import '../elements/game/game.js';
import type { RoomEvents } from '../elements/room/room.js';
import type { Commands, GameInfo, Library, Opening, SavedSeries, Setup, StorageTrouble } from '../protocol.js';
import { seriesOf } from '../save-id.js';
import { HUMAN, splitList } from '../setup.js';
import { EditionWatch, reloadWhenBack } from './edition.js';
import { homeScreen } from './home.js';
import type { playedSections } from './played.js';
import { amend, currentRoute, go, href, ownServer, roomHref } from './route.js';
import type { Route } from './route.js';
import { siteStyles } from './site.styles.js';
import { tileStyles } from './tile.styles.js';

const REMEMBER = 'site';
/** The state whose change puts other controls under the pointer. */
const LAYOUT = ['route', 'library', 'saves', 'forgotten'];
const ROOM_SCREENS: readonly Route['screen'][] = ['friends', 'room'];
/** The screens that a first game does without. */
const LATER: Partial<Record<Route['screen'], () => Promise<unknown>>> = {
  'set-up': () => import('./set-up.js'),
  cards: () => import('./reference.js'),
  replay: () => import('../elements/replay/replay.js'),
  learn: () => import('../elements/learn/learn.js'),
  friends: () => import('./friends.js'),
  workshop: () => import('../workshop/workshop.js'),
  room: () => import('../elements/room/room.js'),
};

/**
 * The whole site. It knows no game, card or opponent: it asks a worker what is registered.
 * @internal
 */
export class SiteElement extends PeachElement {
  static override styles = [theme, tileStyles, siteStyles];

  /** URLs of packs. Only the page's own markup can set it: never an address or a record. */
  @property() plugins: string | undefined;
  /** Cards that start in the first seat's hand of every card game. */
  @property() give: string | undefined;
  /** The edition of the server that this page came from, if that has rooms. */
  @property() rooms: string | undefined;

  @state() private route = currentRoute();
  @state() private library: Library | undefined;
  /** Whether `library` holds everything, or only what the home screen needs. */
  @state() private full = false;
  @state() private saves: readonly SavedSeries[] = [];
  @state() private forgotten: readonly string[] = [];
  @state() private opening: Opening | undefined;
  @state() private problem: Param | undefined;
  @state() private taught: string | undefined;
  @state() private theme = preference('theme');
  #speed = preference('speed') ?? 'normal';
  readonly #edition = new EditionWatch(this);
  #host: Host | undefined;
  #played: typeof playedSections | undefined;

  constructor() {
    super();
    new FocusKeeper(this, () => this.renderRoot.querySelector<HTMLElement>('h1')?.focus());
    addEventListener('popstate', () => {
      this.route = currentRoute();
      scrollTo(0, 0);
    });
    // The browser may bring back the page as it was left, though its series has been carried on since.
    addEventListener('pageshow', ({ persisted }) => persisted && void this.#guard(this.#enter(currentRoute())));
    // A record may be dropped anywhere. Left alone, the browser would leave the site to show the file.
    this.addEventListener('dragover', (event) => event.preventDefault());
    this.addEventListener('drop', (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file || event.defaultPrevented) return;
      event.preventDefault();
      if (this.route.screen !== 'set-up') go(href('replay'), { record: file });
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.lang ||= preference('lang') ?? matchLocale(navigator.language);
    // The worker is fetched beside the language, and not after it.
    if (this.route.screen === 'home') void this.#worker;
  }

  get #worker(): Host {
    return (this.#host ??= new Host(pluginUrls(this.plugins)));
  }

  protected override willUpdate(changed: PropertyValues): void {
    document.documentElement.lang = this.lang;
    document.documentElement.dataset.theme = this.theme ?? '';
    if (!changed.has('route')) return;
    const { setup, save, fresh, gone, screen, room, token } = this.route;
    const lacking = !this.rooms && ROOM_SCREENS.includes(screen);
    if (lacking) this.route = { screen: 'home', setup };
    // A private link must not stay in the address bar, from where it would be shared as the invite.
    if (room && token) amend(roomHref(room), { token });
    const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    // A reload shows what this tab showed. Any other way back to a save must first ask what has become of it.
    const current = !save || (!this.hasUpdated && load?.type === 'reload');
    this.opening = current ? { setup, resume: save, fresh: fresh ?? setup.seed === undefined } : undefined;
    this.problem = gone || lacking ? { key: gone ? 'web.gone' : 'web.no-rooms' } : undefined;
    this.taught = undefined;
    this.saves = this.forgotten = [];
    if (this.route.screen !== 'play' || !current) void this.#guard(this.#enter(this.route));
  }

  protected override updated(changed: PropertyValues): void {
    document.title = this.say('title');
    if (LAYOUT.some((name) => changed.has(name))) appeared(this);
  }

  protected override render(): TemplateResult {
    return html`${this.#page()}${this.#edition.notice(this.words)}`;
  }

  #page(): TemplateResult {
    const { screen } = this.route;
    const home = html`<a slot="start" class="button quiet logo" href=${href('home')} aria-label=${this.say('home')}>
      <svg viewBox="-14 -14 28 28" aria-hidden="true">${blossom(0, 0)}</svg>
    </a>`;
    if (screen === 'play' || screen === 'replay' || (['room', 'learn'].includes(screen) && !this.problem)) {
      const slotted = [home, this.#preferences()];
      return html`<main>
        <h1 class="unseen" tabindex="-1">${this.say('title')}</h1>
        ${screen === 'play' ? this.#game(slotted) : screen === 'room' ? this.#room(slotted) : screen === 'learn' ? this.#learn(slotted) : this.#replay(slotted)}
      </main>`;
    }
    if (screen === 'workshop' && !this.problem) {
      const workshop = html`<pg-workshop .route=${this.route}>${home}${this.#preferences()}</pg-workshop>`;
      return html`<main>${this.full ? workshop : ''}</main>`;
    }
    const link = (to: Route['screen'], label: string): TemplateResult =>
      html`<a class="button quiet" href=${href(to)} aria-current=${screen === to ? 'page' : 'false'}>${label}</a>`;
    return html`${hills}
      <header>
        <nav aria-label=${this.say('navigation')}>
          ${home}${link('cards', this.say('cards'))}${link('replay', this.say('replays'))}${link('workshop', this.say('workshop'))}
        </nav>
        ${this.#preferences()}
      </header>
      <main class="page">
        ${this.problem && html`<p class="notice" role="alert">${this.words.text(this.problem)}</p>`} ${this.#screen()}
      </main>`;
  }

  #screen(): TemplateResult {
    const { words, route, library, full, taught } = this;
    if (route.screen === 'cards') {
      return html`<h1 tabindex="-1">${this.say('cards')}</h1>
        ${full ? html`<pg-reference></pg-reference>` : ''}`;
    }
    if (ROOM_SCREENS.includes(route.screen)) {
      return html`<h1 tabindex="-1">${this.say('friends')}</h1>
        ${
          this.problem
            ? button(this.say('reload'), () => location.reload())
            : html`<pg-friends
                @edition=${({ detail }: CustomEvent<string>) => this.#edition.compare(detail)}
              ></pg-friends>`
        }`;
    }
    if (route.screen === 'set-up') {
      const form = html`<pg-set-up .library=${library} .initial=${route.setup} .worker=${this.#worker}></pg-set-up>`;
      return html`<h1 tabindex="-1">${words.name('game', route.setup.game) || this.say('set-up')}</h1>
        ${full ? keyed(route, form) : ''}`;
    }
    const games = library?.games ?? [];
    const home = homeScreen(words, {
      games,
      played: this.#played?.(words, {
        saves: this.saves.filter(({ setup }) => games.some(({ id }) => id === setup.game)),
        forgotten: this.forgotten,
        ended: route.ended,
        forget: (id, forgotten) => this.#guard(this.#forget(id, forgotten)),
      }),
      rooms: Boolean(this.rooms),
      usual: ({ id, cards, board, rival }: GameInfo): Setup => ({
        game: id,
        opponents: board && [HUMAN, rival],
        give: cards && splitList(this.give),
      }),
      teach: (game) =>
        this.#guard(
          Promise.all([this.#load(true), import('../elements/base/dialog.js')]).then(() => (this.taught = game)),
        ),
    });
    return html`${home}${library && html`<pg-my-results></pg-my-results>`}${
      taught &&
      html`<pg-dialog heading=${words.name('game', taught)} @close=${() => (this.taught = undefined)}>
        <div class="stack sheet">${howTo(words, taught)}</div>
      </pg-dialog>`
    }`;
  }

  #replay(slotted: readonly TemplateResult[]): unknown {
    const keep = ({ detail }: PeachEvent<'pg-open'>): void => {
      // If the history cannot hold this record, a reload must still not bring back the one before.
      amend(href('replay'));
      amend(href('replay'), detail);
    };
    // Lit sets an object again at each render, which would replace a record that was opened in the viewer.
    const record = guard([], () => this.route.record);
    return keyed(
      this.route,
      html`<pg-replay .record=${record} .step=${this.route.step} .plugins=${this.plugins} @pg-open=${keep}
        >${slotted}</pg-replay
      >`,
    );
  }

  #learn(slotted: readonly TemplateResult[]): TemplateResult {
    return html`<pg-learn .lesson=${this.route.room} .plugins=${this.plugins} .speed=${this.#speed}
      >${slotted}</pg-learn
    >`;
  }

  #room(slotted: readonly TemplateResult[]): unknown {
    const { room = '', token } = this.route;
    return keyed(
      this.route,
      html`<pg-room
        .invite=${ownServer() + roomHref(token ? `${room}/${token}` : room)}
        @entered=${({ detail }: CustomEvent<RoomEvents['entered']>) => amend(roomHref(detail.key), { token: detail.token })}
        @edition=${({ detail }: CustomEvent<RoomEvents['edition']>) => this.#edition.compare(detail)}
        @left=${() => go(href('home'), {}, true)}
        >${slotted}</pg-room
      >`,
    );
  }

  /** After something failed to load: the page may be too old, or the server away. */
  async #askEdition(): Promise<void> {
    const { route } = this;
    if (!this.rooms || (await this.#edition.ask()) || route !== this.route || !ROOM_SCREENS.includes(route.screen))
      return;
    this.problem = { key: 'web.no-server' };
    await reloadWhenBack(() => route === this.route);
  }

  #game(slotted: readonly TemplateResult[]): TemplateResult | undefined {
    if (!this.opening) return undefined;
    return html`<peach-garden
      remember=${REMEMBER}
      .opening=${this.opening}
      .plugins=${this.plugins}
      .speed=${this.#speed}
      @pg-start=${({ detail }: PeachEvent<'pg-start'>) => amend(href('play', detail.setup), { save: detail.save })}
      @pg-speed=${({ detail }: PeachEvent<'pg-speed'>) => {
        prefer('speed', detail.speed);
        this.#speed = detail.speed;
      }}
      @pg-quit=${(event: PeachEvent<'pg-quit'>) => {
        event.preventDefault();
        go(href('home'), { ended: event.detail }, true);
      }}
      @pg-replay=${(event: PeachEvent<'pg-replay'>) => {
        event.preventDefault();
        go(href('replay'), event.detail);
      }}
      >${slotted}</peach-garden
    >`;
  }

  #preferences(): TemplateResult {
    const dark = this.theme ? this.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
    const [theme, lang] = [dark ? 'light' : 'dark', this.lang === 'en' ? 'zh-CN' : 'en'] as const;
    return html`<div class="preferences" slot="end">
      <span lang=${lang}
        >${button(this.say('language'), () => prefer('lang', (this.lang = lang)), { look: 'quiet' })}</span
      >
      ${button(this.say(`theme.${theme}`), () => prefer('theme', (this.theme = theme)), { icon: dark ? 'sun' : 'moon', look: 'quiet', bare: true })}
    </div>`;
  }

  async #enter({ screen, setup, save, ended }: Route): Promise<void> {
    await LATER[screen]?.();
    if (screen === 'play') return save ? this.#carryOn(setup, save) : undefined;
    if (screen === 'replay' || screen === 'learn' || ROOM_SCREENS.includes(screen)) return;
    // Offline there are no rooms to list, and the rest of Home still works.
    if (screen === 'home' && this.rooms && isKept('rooms')) import('./my-rooms.js').catch(() => this.#askEdition());
    await this.#load(screen !== 'home');
    if (screen !== 'home') return;
    const { series, storage } = await this.#saved();
    if (series.length || ended) this.#played = (await import('./played.js')).playedSections;
    this.saves = series;
    if (storage === 'damaged') this.#tell(storage);
    if (isKept('results')) await import('./my-results.js');
  }

  #saved(): Promise<ReturnType<Commands['saved']>> {
    return this.#worker.call('saved', `${location.pathname} ${REMEMBER}`);
  }

  /** Opens the series of a save where it stands today, or goes home if it is over. */
  async #carryOn(setup: Setup, save: string): Promise<void> {
    const { route } = this;
    // If the saves cannot be listed, the game finds that out too, and says so.
    const listed = await this.#saved().catch(() => undefined);
    if (route !== this.route) return;
    const ids = listed?.series.map(({ id }) => id).filter((id) => seriesOf(id) === seriesOf(save)) ?? [];
    const resume = !listed || listed.storage === 'blocked' || ids.includes(save) ? save : ids[0];
    if (!resume) go(href('home'), { gone: true }, true);
    else if (!this.opening || resume !== save) this.opening = { setup, resume };
  }

  async #forget(id: string, forget: boolean): Promise<void> {
    const trouble = await this.#worker.call(forget ? 'forget' : 'restore', id);
    if (trouble && trouble !== 'damaged') return this.#tell(trouble);
    this.forgotten = forget ? [...this.forgotten, id] : this.forgotten.filter((each) => each !== id);
    await this.updateComplete;
    leadFocus(() => this.renderRoot.querySelector<HTMLElement>(`[data-save="${id}"] button`)?.focus());
  }

  #tell(trouble: StorageTrouble): void {
    this.problem = { key: `web.storage.${trouble}` };
  }

  async #load(full: boolean): Promise<void> {
    if (this.full || (this.library && !full)) return;
    this.library = await this.#worker.call('library', full);
    this.content = this.library.content;
    this.full = full;
  }

  async #guard(work: Promise<unknown>): Promise<void> {
    try {
      await work;
    } catch (error) {
      this.problem = causeOf(error);
      // The next attempt starts a new worker, in case this one has ended.
      this.#host?.close();
      this.#host = undefined;
      await this.#askEdition();
    }
  }
}

define('pg-site', SiteElement);

declare global {
  interface HTMLElementTagNameMap {
    'pg-site': SiteElement;
  }
}
