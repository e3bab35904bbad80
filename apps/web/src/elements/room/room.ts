import type { Param } from '@peachgarden/engine/text';
import { html } from 'lit';
import type { PropertyValues, TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Joined } from '../../protocol.js';
import { lobby } from '../../text/room.js';
import { screens } from '../../text/screens.js';
import { addText } from '../../text/words.js';
import { button } from '../base/controls.js';
import '../base/dialog.js';
import { appeared } from '../base/double-press.js';
import { PeachElement, define } from '../base/element.js';
import { FocusKeeper } from '../base/focus.js';
import { hills } from '../base/icons.js';
import { theme } from '../base/theme.js';
import './chat.js';
import { door } from './door.js';
import './lobby.js';
import { Membership } from './membership.js';
import { lastName } from './places.js';
import { roomStyles } from './room.styles.js';

const BUBBLE = 'M5 5h14a2 2 0 012 2v8a2 2 0 01-2 2h-7l-5 4v-4H5a2 2 0 01-2-2V7a2 2 0 012-2z';

/** What a room tells the site round it. These events stay inside the site, since a token must not reach other pages. */
export interface RoomEvents {
  /** It is in the room with this key, or has come back. */
  entered: { readonly key: string; readonly token: string };
  /** The server has said which edition it is. */
  edition: string;
  left: null;
}

/**
 * A room on a server: its door, its lobby, and its chat beside the game. It passes on the slots `start` and `end`.
 * @internal
 */
export class RoomElement extends PeachElement {
  static override styles = [theme, roomStyles];

  /** A link to a room, or a member's private link. */
  @property() invite = '';

  @state() private chatting = false;
  @state() private meeting = false;
  #membership: Membership | undefined;
  readonly #visitor = { name: lastName() };
  /** The id of the last line of chat that was read, or that was there before this page was. */
  #read: number | undefined;
  #told: { token?: string; edition?: string; screen?: string } = {};

  constructor() {
    super();
    new FocusKeeper(this, () => this.focus());
  }

  override focus(): void {
    this.renderRoot.querySelector<HTMLElement>('peach-garden, .bar h2')?.focus();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#membership?.close();
    this.#membership = undefined;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (this.isConnected && (changed.has('invite') || !this.#membership)) {
      this.#membership?.close();
      this.#membership = new Membership(this.invite, () => this.requestUpdate());
      this.#read = undefined;
    }
    const { seat, library } = this.#membership?.joined ?? {};
    this.content = library?.content;
    if (!seat) this.chatting = false;
    if (!seat || seat.room.stage === 'lobby') this.meeting = false;
    if (seat && (this.chatting || this.#read === undefined)) this.#read = seat.room.chat.at(-1)?.id ?? 0;
  }

  protected override updated(): void {
    const { joined, info, entering, reason } = this.#membership ?? {};
    const { room: state, token } = joined?.seat ?? {};
    const edition = state?.edition ?? info?.edition;
    const screen = state ? String(state.stage === 'lobby') : `${entering} ${reason}`;
    const told = this.#told;
    this.#told = { token, edition, screen };
    if (screen !== told.screen) appeared(this);
    if (state && token && token !== told.token) this.#tell('entered', { key: state.key, token });
    if (edition && edition !== told.edition) this.#tell('edition', edition);
    // The server's refusal of an old client comes before any word of its edition.
    if (reason === 'protocol' && screen !== told.screen) this.#tell('edition', reason);
  }

  protected override render(): unknown {
    const membership = this.#membership;
    if (!membership) return undefined;
    const { joined } = membership;
    if (!joined) return this.#hall(this.say('lobby.title'), door(this.words, membership, this.#visitor));
    const { seat } = joined;
    const address = membership.info?.address;
    const page = html`<pg-lobby .joined=${joined} .address=${address} @leave=${() => this.#leave()}></pg-lobby>`;
    const trouble = seat.connected ? seat.room.trouble : { key: 'web.lobby.offline' };
    const title = this.words.name('game', seat.room.setup.game);
    return html`${seat.room.stage === 'lobby' ? this.#hall(title, page, this.#chatButton(joined), trouble) : this.#game(joined)}
    ${keyed(seat, html`<pg-chat .joined=${joined} .open=${this.chatting} @close=${() => this.#closeChat()}></pg-chat>`)}
    ${
      this.meeting
        ? html`<pg-dialog heading=${this.say('lobby.people')} @close=${() => (this.meeting = false)}
            >${page}</pg-dialog
          >`
        : ''
    }`;
  }

  #hall(title: string, body: TemplateResult, chat?: TemplateResult, trouble?: Param): TemplateResult {
    return html`<div class="hall">
      ${hills}
      <div class="bar">
        <slot name="start"></slot>
        <h2 tabindex="-1">${title}</h2>
        <slot name="end"></slot>${chat}
      </div>
      <div class="alerts" role="alert">${trouble && html`<p class="notice">${this.words.text(trouble)}</p>`}</div>
      <div class="scroll">${body}</div>
    </div>`;
  }

  #game(joined: Joined): TemplateResult {
    return html`<peach-garden .joined=${joined} @pg-quit=${() => this.#leave()}>
      <slot name="start" slot="start"></slot>
      ${this.#chatButton(joined)}
      <div slot="panel">${button(this.say('lobby.people'), () => (this.meeting = true))}</div>
      <slot name="end" slot="end"></slot>
    </peach-garden>`;
  }

  #chatButton({ seat }: Joined): TemplateResult {
    const count = seat.room.chat.filter(({ id }) => id > (this.#read ?? 0)).length;
    return html`<button
      slot="bar"
      type="button"
      class="button quiet chat"
      aria-label=${this.say(count ? 'lobby.chat.unread' : 'lobby.chat', { count })}
      aria-expanded=${this.chatting}
      @click=${({ detail }: MouseEvent) => detail < 2 && (this.chatting = !this.chatting)}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${BUBBLE} /></svg>
      ${count ? html`<span class="unread">${count}</span>` : ''}
    </button>`;
  }

  #closeChat(): void {
    this.chatting = false;
    this.renderRoot.querySelector<HTMLElement>('.chat')?.focus();
    appeared(this);
  }

  async #leave(): Promise<void> {
    await this.#membership?.leave();
    this.#tell('left', null);
  }

  #tell<Name extends keyof RoomEvents>(name: Name, detail: RoomEvents[Name]): void {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }
}

addText({ ...screens, ...lobby });
define('pg-room', RoomElement);
