import type { Starter } from '@peachgarden/engine';
import type { RoomSetup } from '@peachgarden/live/room';
import { css, html } from 'lit';
import type { TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { formStyles } from '../../site/form.styles.js';
import { optionFields, withOption } from '../../site/options.js';
import { select } from '../base/controls.js';
import { define } from '../base/element.js';
import { FocusKeeper } from '../base/focus.js';
import { theme } from '../base/theme.js';
import { starterSelect } from '../game/panel.js';
import { changeSetup } from './configure.js';
import { RoomPart } from './part.js';

type Settled = Required<RoomSetup>;

const CLOCKS: readonly Settled['clock'][] = [
  { play: 15, respond: 5 },
  { play: 30, respond: 10 },
  { play: 90, respond: 30 },
  'none',
];
const PACES = ['slow', 'normal', 'fast'] as const;

const styles = css`
  :host {
    display: grid;
    gap: 8px;
  }
  .fields {
    grid-template-columns: 1fr 1fr;
  }
  :disabled {
    opacity: 1;
  }
  select:disabled {
    border-color: transparent;
    background: var(--paper);
    appearance: none;
  }
`;

/**
 * What is played in a room, made from the game's options. Everyone reads it, and the host changes it.
 * @internal
 */
export class SettingsElement extends RoomPart {
  static override styles = [theme, formStyles, styles];

  /** Options on their way to the server. The next change builds on them. */
  @state() private draft: Settled['options'] | undefined;
  /** Counts refusals, after each of which the fields show the room's own values again. */
  @state() private refused = 0;

  constructor() {
    super();
    new FocusKeeper(this, () => this.renderRoot.querySelector('select')?.focus());
  }

  protected override render(): TemplateResult {
    const { words } = this;
    const { setup, seats } = this.room;
    const { games } = this.joined.library;
    const game = games.find(({ id }) => id === setup.game);
    const options = this.draft ?? setup.options;
    const clocks = new Map([...CLOCKS, setup.clock].map((clock) => [this.#clockName(clock), clock]));
    const paces = [...new Set([...PACES, setup.pace])];
    return html`<fieldset ?disabled=${!this.hosting}>
        <legend>${this.say('lobby.settings')}</legend>
        <div class="fields">
          <div class="wide">
            ${select(
              this.say('lobby.game'),
              setup.game,
              games.map(({ id }) => [id, words.name('game', id)]),
              (id) => this.#change({ game: id, options: {}, opponents: undefined }),
            )}
          </div>
          <div class="wide">
            ${select(
              this.say('lobby.clock'),
              this.#clockName(setup.clock),
              [...clocks.keys()].map((name) => [name, name]),
              (name) => this.#change({ clock: clocks.get(name) }),
            )}
          </div>
          ${select(
            this.say('speed'),
            setup.pace,
            paces.map((pace) => [pace, this.say(`speed.${pace === 'none' ? 'instant' : pace}`)]),
            (pace) => this.#change({ pace: pace as Settled['pace'] }),
          )}
          ${game?.picksStarter ? '' : starterSelect(words, setup.starter, (starter) => void this.#change({ starter: starter as Starter }))}
          ${keyed(
            `${setup.game} ${this.refused}`,
            optionFields(words, game, options, seats, (name, value) => this.#setOption(name, value)),
          )}
        </div>
      </fieldset>
      ${this.renderRefusal()}`;
  }

  #clockName(clock: Settled['clock']): string {
    return clock === 'none' ? this.say('lobby.clock.none') : this.say('lobby.clock.seconds', { ...clock });
  }

  async #setOption(name: string, value: string): Promise<void> {
    const options = (this.draft = withOption(this.draft ?? this.room.setup.options, name, value));
    await this.#change({ options });
    if (this.draft === options) this.draft = undefined;
  }

  async #change(change: Partial<RoomSetup>): Promise<void> {
    if (await this.ask(changeSetup(this.seat, () => change))) return;
    this.draft = undefined;
    this.refused++;
  }
}

define('pg-room-settings', SettingsElement);
