import type { Param } from '@peachgarden/engine';
import { css, html } from 'lit';
import type { PropertyValues, TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { readFile } from '../client/files.js';
import { causeOf } from '../client/host.js';
import type { Host } from '../client/host.js';
import { button, filePicker } from '../elements/base/controls.js';
import { appeared } from '../elements/base/double-press.js';
import { PeachElement, define } from '../elements/base/element.js';
import { howTo } from '../elements/base/rich-text.js';
import { theme } from '../elements/base/theme.js';
import { seatSelect, starterSelect } from '../elements/game/panel.js';
import type { Commands, Library, Setup } from '../protocol.js';
import { screens } from '../text/screens.js';
import { addText } from '../text/words.js';
import { formStyles } from './form.styles.js';
import { textField } from './option-field.js';
import { optionFields, withOption } from './options.js';
import { amend, go, href } from './route.js';

const styles = css`
  :host {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 420px), 1fr));
    gap: 24px 48px;
    align-items: start;
    margin-top: 16px;
  }
  .form {
    gap: 18px;
    padding: clamp(12px, 2vw, 24px);
    border: 1px solid var(--line);
    border-top: 4px solid var(--seal);
    border-radius: 14px;
    background: var(--raised);
    box-shadow: var(--shadow);
  }
  .start {
    position: sticky;
    bottom: 0;
    gap: 0;
    margin: -8px 0;
    padding: 8px 0;
    background: var(--raised);
  }
  .start .button {
    font-size: 18px;
  }
  .start .notice {
    margin-bottom: 8px;
  }
  .teach {
    max-width: 36em;
    font-size: 17px;
    line-height: 1.55;
  }
  small {
    font-size: 13px;
  }
`;

/**
 * The form for a series, generated from the game's options. The engine checks every change, and the address follows it.
 * @internal
 */
export class SetUpElement extends PeachElement {
  static override styles = [theme, formStyles, styles];

  @property({ attribute: false }) library!: Library;
  /** What the form starts from. It is read once. */
  @property({ attribute: false }) initial!: Setup;
  @property({ attribute: false }) worker!: Host;

  @state() private setup!: Setup;
  @state() private preview: ReturnType<Commands['preview']> | undefined;
  @state() private problem: Param | undefined;
  /** Why the deck that was chosen last is not in use. It holds up the start until the person settles on a deck. */
  @state() private deckProblem: Param | undefined;
  /** Whether the latest change can be played. */
  #checked = Promise.resolve(false);
  #reading: Promise<void> | undefined;
  #started = false;

  protected override willUpdate(): void {
    if (!this.hasUpdated) this.#change(this.initial);
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('deckProblem')) appeared(this);
  }

  protected override render(): TemplateResult {
    const { words, setup, preview } = this;
    const problem = this.deckProblem ?? this.problem;
    const game = this.library.games.find(({ id }) => id === setup.game);
    const { seats = [], opponents = [] } = preview ?? {};
    const group = (title: string, fields: unknown): TemplateResult =>
      html`<fieldset>
        <legend>${title}</legend>
        <div class="fields">${fields}</div>
      </fieldset>`;
    const options = optionFields(words, game, setup.options, seats, (name, value) =>
      this.#change({ options: withOption(this.setup.options, name, value) }),
    );
    return html`<div class="form stack">
        ${group(
          this.say('set-up.seats'),
          seats.map((name, seat) =>
            seatSelect(words, words.text(name), opponents[seat] ?? '', this.library.opponents, (id) =>
              this.#change({
                opponents: (this.setup.opponents?.length === seats.length ? this.setup.opponents : opponents).with(
                  seat,
                  id,
                ),
              }),
            ),
          ),
        )}
        ${options.length ? group(this.say('set-up.options'), options) : ''}
        ${group(this.say('set-up.deal'), [
          game?.picksStarter ? '' : starterSelect(words, setup.starter, (starter) => this.#change({ starter })),
          textField(this.say('set-up.seed'), setup.seed ?? '', this.say('set-up.random'), (seed) =>
            this.#change({ seed: seed || undefined }),
          ),
          game?.cards ? this.#deck() : '',
        ])}
        <div class="start stack">
          <div role="alert">${problem && html`<p class="notice">${words.text(problem)}</p>`}</div>
          ${button(this.say('set-up.start'), () => this.#start(), { look: 'primary' })}
        </div>
        <small class="muted">${this.say('set-up.share')}</small>
      </div>
      <div class="teach stack">
        <h2>${this.say('how-to')}</h2>
        ${howTo(words, setup.game)}
      </div>`;
  }

  async #start(): Promise<void> {
    await this.#reading;
    if (!(await this.#checked) || this.deckProblem || this.#started || !this.isConnected) return;
    this.#started = true;
    go(href('play', this.setup), { fresh: true });
  }

  #deck(): TemplateResult {
    const count = this.setup.deck?.reduce((sum, entry) => sum + Number(entry.split('*')[1] ?? 1), 0);
    const use = (deck: Setup['deck']): void => {
      this.deckProblem = undefined;
      this.#change({ deck });
    };
    const load = async (file: File): Promise<void> => {
      try {
        use(await this.worker.call('readDeck', await readFile(file)));
      } catch (error) {
        this.deckProblem = causeOf(error);
      }
    };
    return html`<div class="wide row">
      ${filePicker(this.say('set-up.deck'), '.csv,.tsv,.txt,text/csv', (file) => (this.#reading = load(file)))}
      <span role="status">${count && this.say('set-up.deck-loaded', { count })}</span>
      ${count && this.deckProblem ? button(this.say('set-up.deck-keep'), () => use(this.setup.deck)) : ''}
      ${count || this.deckProblem ? button(this.say('set-up.deck-remove'), () => use(undefined)) : ''}
    </div>`;
  }

  #change(change: Partial<Setup>): void {
    this.setup = { ...this.setup, ...change };
    this.#checked = this.#check(this.setup);
  }

  async #check(asked: Setup): Promise<boolean> {
    try {
      const preview = await this.worker.call('preview', asked);
      if (asked !== this.setup) return this.#checked;
      this.preview = preview;
      this.problem = undefined;
      this.setup = { ...asked, opponents: asked.opponents && preview.opponents };
      // A late answer must not rewrite the address of another screen.
      if (this.isConnected) amend(href('set-up', this.setup));
      return true;
    } catch (error) {
      if (asked === this.setup) this.problem = causeOf(error);
      return false;
    }
  }
}

addText(screens);
define('pg-set-up', SetUpElement);
