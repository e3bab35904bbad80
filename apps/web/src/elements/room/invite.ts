import { inviteLink, parseInvite } from '@peachgarden/live/room';
import { css, html } from 'lit';
import type { TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { button } from '../base/controls.js';
import { define } from '../base/element.js';
import { theme } from '../base/theme.js';
import './link.js';
import { RoomPart } from './part.js';

const LOOPBACK = /^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])[:/]/;

const styles = css`
  :host {
    display: grid;
    gap: 8px;
  }
  .row {
    justify-content: space-between;
  }
  .code b {
    margin-left: 6px;
    color: var(--red);
    font:
      700 24px/1.2 ui-monospace,
      monospace;
    letter-spacing: 0.08em;
    user-select: all;
  }
  .code,
  .muted {
    font-size: 14px;
  }
`;

/** A link as another device must have it. `address` is where the network reaches a server on this machine. */
export function outward(link: string, address: string | undefined): string {
  return address && LOOPBACK.test(link) ? inviteLink({ ...parseInvite(link), server: address }) : link;
}

/**
 * A room's link and its short code.
 * @internal
 */
export class InviteElement extends RoomPart {
  static override styles = [theme, styles];

  @property({ attribute: false }) address: string | undefined;

  protected override render(): TemplateResult {
    const { code } = this.room;
    const link = outward(this.seat.invite, this.address);
    return html`<div class="row">
        <h3>${this.say('lobby.invite')}</h3>
        ${
          code
            ? html`<p class="code">${this.say('lobby.code')} <b translate="no">${code}</b></p>`
            : button(this.say('lobby.code.renew'), () => this.ask(this.seat.renewCode()))
        }
      </div>
      <pg-link .link=${link} .label=${this.say('lobby.link')}></pg-link>
      ${LOOPBACK.test(link) ? html`<p class="muted">${this.say('lobby.loopback')}</p>` : ''} ${this.renderRefusal()}`;
  }
}

define('pg-invite', InviteElement);
