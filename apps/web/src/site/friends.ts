import type { Param } from '@peachgarden/engine/text';
import { createRoom, inviteLink, joinRoom, parseInvite } from '@peachgarden/live/room';
import { css, html } from 'lit';
import type { TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { button } from '../elements/base/controls.js';
import { appeared } from '../elements/base/double-press.js';
import { PeachElement, define } from '../elements/base/element.js';
import { theme } from '../elements/base/theme.js';
import { isEnter, nameField } from '../elements/room/door.js';
import { lastName, placesOn } from '../elements/room/places.js';
import { askServer, explain, reasonOf } from '../elements/room/server.js';
import type { GameInfo } from '../protocol.js';
import { lobby } from '../text/room.js';
import { addText } from '../text/words.js';
import { art } from './home.js';
import { go, ownServer, roomHref } from './route.js';
import { tileStyles } from './tile.styles.js';

const styles = css`
  :host {
    display: grid;
    gap: 14px;
    grid-template-columns: minmax(0, 1fr);
    margin-top: 12px;
  }
  .who {
    display: grid;
    grid-template-columns: minmax(0, 5fr) minmax(0, 4fr) auto;
    gap: 8px;
    align-items: end;
    max-width: 520px;
  }
  .code input {
    text-transform: uppercase;
  }
  .notice {
    position: sticky;
    top: 8px;
    z-index: 2;
  }
  h3 {
    color: inherit;
    font-size: 19px;
    letter-spacing: 0;
    text-transform: none;
  }
  .about {
    padding-bottom: 10px;
  }
  .about .primary::after {
    bottom: 0;
  }
`;

/**
 * Opens a room for any of the server's games, or joins one by its code. It fires `edition` as a room does.
 * @internal
 */
export class FriendsElement extends PeachElement {
  static override styles = [theme, tileStyles, styles];

  @state() private games: readonly GameInfo[] | undefined;
  @state() private problem: Param | undefined;
  @state() private busy = false;
  #name = lastName();

  protected override firstUpdated(): void {
    void this.#load();
  }

  protected override render(): TemplateResult {
    const { words, games, problem, busy } = this;
    return html`<div class="who">
        ${nameField(words, this.#name, { typed: (name) => (this.#name = name) })}
        <label class="field code">
          <span>${this.say('lobby.code')}</span>
          <input
            autocomplete="off"
            autocapitalize="characters"
            spellcheck="false"
            enterkeyhint="go"
            @keydown=${(event: KeyboardEvent) => isEnter(event) && this.#join()}
          />
        </label>
        ${button(this.say('lobby.join'), () => this.#join(), { off: busy })}
      </div>
      ${problem && html`<p class="notice" role="alert">${words.text(problem)}</p>`}
      ${!games && problem ? html`<div>${button(this.say('retry'), () => this.#load())}</div>` : ''}
      <h2 id="choose">${this.say('lobby.choose')}</h2>
      <ul class="tiles" aria-labelledby="choose">
        ${games?.map((game) => this.#tile(game))}
      </ul>`;
  }

  #tile(game: GameInfo): TemplateResult {
    const name = this.words.name('game', game.id);
    const open = async (): Promise<void> =>
      this.#enter((await createRoom(ownServer(), { game: game.id, lobby: true })).invite);
    return html`<li class="tile" data-game=${game.id}>
      ${art(game)}
      <div class="about">
        <h3>${name}</h3>
        <p class="muted">${this.words.rule('game', game.id)}</p>
        <button
          type="button"
          class="button primary"
          aria-label=${this.say('lobby.open', { name })}
          aria-disabled=${this.busy}
          @click=${() => this.#attempt(open)}
        >
          ${this.say('lobby.choose')}
        </button>
      </div>
    </li>`;
  }

  #load(): Promise<void> {
    return this.#attempt(async () => {
      const { edition, library } = await askServer(ownServer());
      this.content = library.content;
      this.games = library.games;
      this.dispatchEvent(new CustomEvent('edition', { detail: edition }));
      appeared(this.renderRoot.querySelector('.tiles'));
    }, false);
  }

  /** Takes a code as people write it down, or a whole link that was pasted. */
  #join(): void {
    const typed = (this.renderRoot.querySelector('.code input') as HTMLInputElement).value.normalize('NFKC');
    const [, linked] = /#\/room\/([\w-]+)/.exec(typed) ?? [];
    const named = linked ?? typed.replace(/[\s-]/g, '').toUpperCase();
    const server = ownServer();
    if (!linked && !/^[A-Z\d]{6}$/.test(named)) this.problem = { key: 'web.lobby.code.wrong' };
    // The door asks whether it is the same person again.
    else if (placesOn(server).some(({ key, code }) => [key, code].includes(named))) go(roomHref(named));
    else void this.#attempt(() => this.#enter(inviteLink({ server, room: named })));
  }

  /** Takes a place from here, so that a wrong code can be put right where it was typed. */
  async #enter(invite: string): Promise<void> {
    const seat = await joinRoom(invite, { name: this.#name.trim() || undefined });
    if (!this.isConnected) return seat.leave();
    seat.close();
    go(roomHref(parseInvite(seat.invite).room), { token: seat.token });
  }

  /** `alone` work is done once, however often it is asked for meanwhile. */
  async #attempt(work: () => Promise<void>, alone = true): Promise<void> {
    if (alone && this.busy) return;
    if (alone) this.busy = true;
    this.problem = undefined;
    try {
      await work();
    } catch (error) {
      this.problem = explain(error);
      if (reasonOf(error) === 'protocol') this.dispatchEvent(new CustomEvent('edition', { detail: 'protocol' }));
    }
    if (alone) this.busy = false;
  }
}

addText(lobby);
define('pg-friends', FriendsElement);
