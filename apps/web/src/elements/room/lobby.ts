import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { formStyles } from '../../site/form.styles.js';
import { button } from '../base/controls.js';
import { define } from '../base/element.js';
import { howTo } from '../base/rich-text.js';
import { theme } from '../base/theme.js';
import { setupTaken } from './configure.js';
import { nameField } from './door.js';
import { outward } from './invite.js';
import { lobbyStyles } from './lobby.styles.js';
import { freeSeats } from './members.js';
import { RoomPart } from './part.js';
import './settings.js';

/**
 * A room apart from its table: the invite, the members, and in the lobby the settings and the start. It fires `leave`.
 * @internal
 */
export class LobbyElement extends RoomPart {
  static override styles = [theme, formStyles, lobbyStyles];

  @property({ attribute: false }) address: string | undefined;

  /** The private link is put on the page only when it is asked for. */
  @state() private moving = false;

  protected override render(): TemplateResult {
    const { joined, words } = this;
    const { stage, setup } = this.room;
    const invite = html`<pg-invite class="card" .joined=${joined} .address=${this.address}></pg-invite>`;
    const members = html`<pg-members class="card" .joined=${joined}></pg-members>`;
    if (stage !== 'lobby') {
      return html`<div class="stack sheet">
        ${members} ${stage === 'over' && this.hosting ? this.#end() : ''} ${invite} ${this.#mine()}
        ${this.renderRefusal()}
      </div>`;
    }
    return html`<div class="columns">
        <div class="stack">${invite}${members}</div>
        <div class="stack">
          <pg-room-settings class="card" .joined=${joined}></pg-room-settings>
          ${this.#mine()}
          <details class="card">
            <summary>${this.say('how-to')}</summary>
            <div class="stack">${howTo(words, setup.game)}</div>
          </details>
        </div>
      </div>
      <div class="start">${this.renderRefusal()}${this.#start()}</div>`;
  }

  #start(): TemplateResult {
    const { members, host } = this.room;
    if (!this.hosting) {
      const name = members.find(({ id }) => id === host)?.name ?? '';
      return html`<p role="status">${this.say('lobby.waiting', { name })}</p>`;
    }
    const count = freeSeats(this.room);
    const start = async (): Promise<unknown> => (await setupTaken(this.seat)) && this.ask(this.seat.start());
    return html`${button(this.say('lobby.start'), start, { look: 'primary', off: !this.seat.connected })}
      <small class="muted">${count ? this.say('lobby.start.bots', { count }) : ''}</small>`;
  }

  #end(): TemplateResult {
    return html`<div class="card stack">
      ${button(this.say('lobby.end'), () => this.ask(this.seat.endSeries()))}
      <small class="muted">${this.say('lobby.end.why')}</small>
    </div>`;
  }

  /** What concerns this member alone. */
  #mine(): TemplateResult {
    const { members, you, stage } = this.room;
    const name = members.find(({ id }) => id === you)?.name ?? '';
    const link = outward(this.seat.privateLink, this.address);
    return html`<div class="card stack">
      ${nameField(this.words, name, { left: (typed) => typed.trim() && this.ask(this.seat.rename(typed)) })}
      <details @toggle=${({ target }: Event) => (this.moving = (target as HTMLDetailsElement).open)}>
        <summary>${this.say('lobby.private')}</summary>
        <div class="stack">
          <small class="muted">${this.say('lobby.private.why')}</small>
          ${this.moving ? html`<pg-link .link=${link} .label=${this.say('lobby.private.link')}></pg-link>` : ''}
        </div>
      </details>
      ${stage === 'lobby' ? button(this.say('lobby.leave'), () => this.dispatchEvent(new Event('leave'))) : ''}
    </div>`;
  }
}

define('pg-lobby', LobbyElement);
