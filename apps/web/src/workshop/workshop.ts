import type { Param } from '@peachgarden/engine/text';
import { html } from 'lit';
import type { PropertyValues, TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { causeOf } from '../client/host.js';
import { button, filePicker, select } from '../elements/base/controls.js';
import '../elements/base/dialog.js';
import { PeachElement, define } from '../elements/base/element.js';
import { FocusKeeper } from '../elements/base/focus.js';
import { theme } from '../elements/base/theme.js';
import { layoutSetup } from '../layout-setup.js';
import type { Setup } from '../protocol.js';
import { amend, href } from '../site/route.js';
import type { Route } from '../site/route.js';
import { HUMAN } from '../setup.js';
import { screens } from '../text/screens.js';
import { addText } from '../text/words.js';
import { workshop } from '../text/workshop.js';
import { asset, keepOffline } from './assets.js';
import { Bench, Run } from './bench.js';
import { Desk } from './drafts/desk.js';
import { programOf, readDraft } from './drafts/draft-file.js';
import type { Draft, Position } from './drafts/draft-file.js';
import { fromLink } from './drafts/link.js';
import { noteLoading, wasCutShort } from './drafts/store.js';
import './editor/editor.js';
import type { Note } from './editor/editor.js';
import './panels/beginning.js';
import { placeOf } from './panels/findings.js';
import type { Place } from './panels/findings.js';
import { layoutOf, usualPosition } from './panels/position.js';
import './card/preview.js';
import { addressOf, consentSheet, exportDraft, shareSheet } from './panels/sharing.js';
import { USUAL_SIZES, runsPanel } from './panels/runs.js';
import { Play, setupFor } from './play.js';
import type { Part, Plugin, Terms } from './sandbox/protocol.js';
import { workshopStyles } from './workshop.styles.js';

addText({ ...screens, ...workshop });

const TABS = ['code', 'tests', 'position'] as const;

type Sheet =
  | { readonly type: 'new' }
  | { readonly type: 'share'; readonly address: string }
  | { readonly type: 'consent'; readonly draft: Draft };

/**
 * Where a card is written, tried and shared. No draft's code runs in this page, whoever wrote it.
 * @internal
 */
export class WorkshopElement extends PeachElement {
  static override styles = [theme, workshopStyles];

  @property({ attribute: false }) route: Route | undefined;

  @state() private tab: (typeof TABS)[number] = 'code';
  @state() private sizes = USUAL_SIZES;
  @state() private sheet: Sheet | undefined;
  @state() private play: Play | undefined;
  @state() private problem: Param | undefined;

  readonly #bench = new Bench(() => this.requestUpdate());
  readonly #desk: Desk = new Desk((another) => {
    const program = this.#desk.draft && programOf(this.#desk.draft);
    if (another) {
      // Run again at each visit, it would keep its owner from deleting it, and from every other draft.
      const risky = wasCutShort(this.#desk.label);
      this.#bench.reset(risky ? undefined : program);
      this.play?.close();
      this.sheet = this.play = undefined;
      this.problem = risky ? { key: 'web.workshop.cut-short' } : undefined;
      this.tab = 'code';
    } else if (program) this.#bench.edited(program);
    this.requestUpdate();
  });
  readonly #follow = (event: StorageEvent): void => this.#desk.follow(event);

  constructor() {
    super();
    new FocusKeeper(this, () => this.renderRoot.querySelector<HTMLElement>('peach-garden, pg-replay, h1')?.focus());
    // Left alone, the editor would take in the text of a dropped file, which would then run unasked.
    const drop = (event: DragEvent): void => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      event.stopPropagation();
      void this.#offer(readDraft(file));
    };
    this.addEventListener('drop', drop, true);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('storage', this.#follow);
    this.#desk.open();
    keepOffline();
    // Whatever needs it says so if it cannot be had.
    asset('rules').catch(() => undefined);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('storage', this.#follow);
    this.#bench.reset();
    this.play?.close();
  }

  protected override willUpdate(changed: PropertyValues): void {
    const link = changed.has('route') && location.hash.slice(href('workshop').length + 1);
    if (link) void this.#offer(fromLink(link));
  }

  protected override updated(): void {
    noteLoading(this.#bench.loading?.running ? this.#desk.label : undefined);
  }

  protected override render(): TemplateResult {
    const { words, play } = this;
    const { draft, label, labels, deleted } = this.#desk;
    const problem = this.problem ?? this.#desk.problem;
    const alert = html`<div role="alert">
      ${problem && html`<p class="notice ${play ? 'over-table' : ''}">${words.text(problem)}</p>`}
    </div>`;
    const drafts = labels.map((each) => [each, each] as const);
    const quiet = { look: 'quiet' };
    return html`${play && html`<h1 class="unseen" tabindex="-1">${this.say('workshop')}</h1>`}${play && alert}
      ${play?.render(words, { leave: () => this.#leave(), keep: () => this.#keepTest() })}
      <div class="desk" ?hidden=${Boolean(play)}>
        <div class="row">
          <slot name="start"></slot>
          <h1 tabindex="-1">${this.say('workshop')}</h1>
          <slot name="end"></slot>
        </div>
        <div class="row drafts">
          ${label && select(this.say('workshop.draft'), label, drafts, (chosen) => this.#desk.open(chosen))}
          ${label && button(this.say('workshop.new'), () => (this.sheet = { type: 'new' }), quiet)}
          ${filePicker(this.say('workshop.import'), '', (file) => this.#offer(readDraft(file)), 'quiet')}
          ${draft && button(this.say('workshop.export'), () => exportDraft(draft), { ...quiet, icon: 'download' })}
          ${label && button(this.say('workshop.delete'), () => this.#desk.remove(), quiet)}
          ${deleted && button(this.say('workshop.restore', { name: deleted.name }), () => this.#desk.add(deleted))}
        </div>
        ${play ? '' : alert}
        ${
          draft
            ? html`<div class="columns">${this.#writing(draft)}${this.#trying(draft)}</div>`
            : html`<div class="stack first">
                <p>${this.say('workshop.about')}</p>
                ${this.#beginning()}
              </div>`
        }
      </div>
      ${this.#sheet()}`;
  }

  #beginning(): TemplateResult {
    return html`<pg-beginning @begin=${({ detail }: CustomEvent<Draft>) => this.#desk.add(detail)}></pg-beginning>`;
  }

  #writing(draft: Draft): TemplateResult {
    const { tab } = this;
    const { looks } = this.#bench;
    const part = tab === 'tests' ? tab : 'code';
    const position = draft.position ?? usualPosition(looks?.plugins ?? []);
    const playOn = (others?: string[]): Promise<void> =>
      this.#play(draft, () => layoutSetup(layoutOf(position), others));
    const editor = html`<pg-editor
      class="sheet"
      ?hidden=${tab === 'position'}
      .program=${draft}
      .shown=${part}
      .notes=${this.#notes(draft, part)}
      @edit=${({ detail }: CustomEvent<string>) => this.#desk.edit({ [part]: detail })}
    ></pg-editor>`;
    return html`<div>
      <div class="row tabs">
        ${TABS.map((each) => html`<button type="button" class="button" aria-current=${each === tab} @click=${() => (this.tab = each)}>${this.say(`workshop.${each}`)}</button>`)}
      </div>
      ${keyed(this.#desk.label, editor)}
      ${
        tab === 'position'
          ? html`<div class="sheet form stack">
              <pg-position
                .content=${looks?.content}
                .position=${position}
                @edit=${({ detail }: CustomEvent<Position>) => this.#desk.edit({ position: detail })}
              ></pg-position>
              <div class="row">
                ${button(this.say('workshop.position.play'), () => playOn(), { look: 'primary' })}
                ${button(this.say('workshop.position.play-all'), () => playOn([HUMAN]))}
              </div>
            </div>`
          : ''
      }
    </div>`;
  }

  #trying(draft: Draft): TemplateResult {
    const { looks } = this.#bench;
    const runs = runsPanel(this.words, this.#bench, programOf(draft), this.sizes, {
      resize: (sizes) => (this.sizes = sizes),
      play: () => this.#play(draft, (plugins) => setupFor(plugins, this.sizes.seats)),
      share: async () => (this.sheet = { type: 'share', address: await addressOf(draft) }),
      reveal: (place) => this.#reveal(place),
      watch: (run, terms, game) => this.#watch(run, terms, game),
    });
    return html`<div class="stack">
      ${runs}
      ${
        looks &&
        html`<pg-preview
          .content=${looks.content}
          .plugins=${looks.plugins}
          .draft=${draft}
          @edit=${({ detail }: CustomEvent<Partial<Draft>>) => this.#desk.edit(detail)}
        ></pg-preview>`
      }
    </div>`;
  }

  #sheet(): TemplateResult | undefined {
    const { words, sheet } = this;
    const { draft } = this.#desk;
    if (!sheet) return undefined;
    const close = (): void => {
      this.sheet = undefined;
      // A link that has been answered does not ask again at a reload.
      amend(href('workshop'));
    };
    const answer = (yes: boolean): void => {
      close();
      if (yes && sheet.type === 'consent') this.#desk.add(sheet.draft);
    };
    return html`<pg-dialog heading=${this.say(`workshop.${sheet.type}`)} @close=${close}>
      ${sheet.type === 'new' ? this.#beginning() : ''}
      ${sheet.type === 'share' && draft ? shareSheet(words, draft, sheet.address) : ''}
      ${sheet.type === 'consent' ? consentSheet(words, sheet.draft, answer) : ''}
    </pg-dialog>`;
  }

  /** The findings about a part, for as long as its lines are those that they were found on. */
  #notes(draft: Draft, part: Part): Note[] {
    const { loading, run } = this.#bench;
    const text = programOf(draft)[part];
    const findings =
      [loading, run].find((each) => each?.program[part] === text && each.findings.length)?.findings ?? [];
    return findings.flatMap((finding) => {
      const place = placeOf(finding);
      return place?.part === part ? { line: place.line, message: this.words.text(finding.message) } : [];
    });
  }

  async #reveal({ part, line }: Place): Promise<void> {
    this.tab = part;
    await this.updateComplete;
    const editor = this.renderRoot.querySelector('pg-editor');
    await editor?.updateComplete;
    editor?.reveal(line);
  }

  /** A draft from outside is neither run nor stored before the person has said yes. */
  async #offer(reading: Promise<Draft>): Promise<void> {
    try {
      this.sheet = { type: 'consent', draft: await reading };
      this.problem = undefined;
    } catch (error) {
      this.problem = causeOf(error);
    }
  }

  async #play(draft: Draft, shown: (plugins: readonly Plugin[]) => Setup): Promise<void> {
    const program = programOf(draft);
    const looks = await this.#bench.load(program);
    if (!looks) return;
    this.#show(new Play(new Run('play', program, () => this.requestUpdate()), shown(looks.plugins)));
  }

  /** Replays a game of a trial, with the draft as it was then. */
  async #watch({ program }: Run, terms: Terms, game: number): Promise<void> {
    const run = new Run('play', program, () => this.requestUpdate());
    try {
      const [record] = await Promise.all([
        run.sandbox().call('sample', terms, game),
        import('../elements/replay/replay.js'),
      ]);
      this.#show(new Play(run, record));
    } catch (error) {
      this.problem = causeOf(error);
      run.stop();
    }
  }

  #show(play: Play): void {
    this.play?.close();
    this.play = play;
    this.problem = undefined;
    scrollTo(0, 0);
  }

  #leave(): void {
    const { play } = this;
    play?.close();
    if (play?.run.findings.length) this.#bench.adopt(play.run);
    this.play = this.problem = undefined;
  }

  async #keepTest(): Promise<void> {
    try {
      const tests = await this.play?.keep(this.say('workshop.keep.title'));
      if (!tests) return;
      this.#desk.edit({ tests });
      this.#leave();
      await this.#reveal({ part: 'tests', line: tests.slice(0, tests.lastIndexOf('\ntest(') + 1).split('\n').length });
    } catch (error) {
      this.problem = causeOf(error);
    }
  }
}

define('pg-workshop', WorkshopElement);

declare global {
  interface HTMLElementTagNameMap {
    'pg-workshop': WorkshopElement;
  }
}
