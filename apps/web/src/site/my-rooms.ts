import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { button } from '../elements/base/controls.js';
import { appeared } from '../elements/base/double-press.js';
import { PeachElement, define } from '../elements/base/element.js';
import { leadFocus } from '../elements/base/focus.js';
import { icon } from '../elements/base/icons.js';
import { theme } from '../elements/base/theme.js';
import { forgetPlace, keepPlace, placesOn } from '../elements/room/places.js';
import type { Place } from '../elements/room/places.js';
import { lobby } from '../text/room.js';
import { addText } from '../text/words.js';
import { go, ownServer, roomHref } from './route.js';
import { tileStyles } from './tile.styles.js';

const MOST_SHOWN = 6;

/**
 * The rooms that this browser has a place in, on Home.
 * @internal
 */
export class MyRoomsElement extends PeachElement {
  static override styles = [theme, tileStyles];

  @state() private forgotten: readonly Place[] = [];
  readonly #places = placesOn(ownServer());

  protected override updated(): void {
    appeared(this);
  }

  protected override render(): TemplateResult | undefined {
    if (!this.#places.length) return undefined;
    return html`<section class="rooms">
      <h2>${this.say('lobby.mine')}</h2>
      <ul class="saves">
        ${this.#places.slice(0, MOST_SHOWN + this.forgotten.length).map((place) => this.#row(place))}
      </ul>
    </section>`;
  }

  #row(place: Place): TemplateResult {
    const { key, token, name, others } = place;
    const game = this.words.text({ text: place.game });
    if (this.forgotten.includes(place)) {
      return html`<li class="save forgotten">
        ${button(this.say('restore'), () => this.#forget(place, false))}
        <span class="muted" role="status">${this.say('lobby.mine.forgotten', { name: game })}</span>
      </li>`;
    }
    const company = this.say(others.length ? 'lobby.mine.with' : 'lobby.mine.as', { name, others });
    return html`<li class="save">
      <button type="button" class="button quiet resume" @click=${() => go(roomHref(key), { token })}>
        ${icon('play')}<span>${game}<small class="muted">${company}</small></span>
      </button>
      ${button(this.say('lobby.mine.forget', { name: game }), () => this.#forget(place, true), { icon: 'close', look: 'quiet', bare: true })}
    </li>`;
  }

  async #forget(place: Place, forget: boolean): Promise<void> {
    if (forget) forgetPlace(place.token);
    else keepPlace(place);
    this.forgotten = forget ? [...this.forgotten, place] : this.forgotten.filter((each) => each !== place);
    await this.updateComplete;
    leadFocus(() =>
      this.renderRoot.querySelectorAll('li')[this.#places.indexOf(place)]?.querySelector('button')?.focus(),
    );
  }
}

addText(lobby);
define('pg-my-rooms', MyRoomsElement);
