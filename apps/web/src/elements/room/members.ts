import type { Member, RoomState } from '@peachgarden/live/room';
import { css, html } from 'lit';
import type { TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { HUMAN } from '../../setup.js';
import { button, select } from '../base/controls.js';
import { appeared } from '../base/double-press.js';
import { define } from '../base/element.js';
import { FocusKeeper } from '../base/focus.js';
import { theme } from '../base/theme.js';
import { changeSetup } from './configure.js';
import { RoomPart } from './part.js';

const styles = css`
  :host {
    display: grid;
    gap: 6px;
    grid-template-columns: minmax(0, 1fr);
  }
  .top {
    justify-content: space-between;
    font-size: 14px;
  }
  li {
    display: flex;
    gap: 6px;
    align-items: center;
    min-height: 52px;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  .place {
    flex: 0 0 58px;
    font-size: 13px;
    overflow-wrap: anywhere;
  }
  .who,
  .vacant .field {
    flex: 1;
    min-width: 0;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .who small {
    display: block;
    font-size: 13px;
  }
  .field {
    flex: 0 0 116px;
  }
  /* The host's own row has no ×. */
  li:not(.vacant) .field:last-child {
    margin-right: 50px;
  }
  .field span {
    display: none;
  }
  .away b {
    color: var(--muted);
    font-weight: 400;
  }
`;

/** How many of the seats that are kept for people have nobody. */
export function freeSeats({ setup, members }: RoomState): number {
  return setup.opponents.filter((id, seat) => id === HUMAN && !members.some((member) => member.seat === seat)).length;
}

/**
 * Who sits where, and who looks on. The host moves and removes people here, and gives seats to bots.
 * @internal
 */
export class MembersElement extends RoomPart {
  static override styles = [theme, styles];

  /** The member whose removal is yet to be confirmed. */
  @state() private removing: number | undefined;
  #layout = '';

  constructor() {
    super();
    const find = (selector: string): HTMLElement | null => this.renderRoot.querySelector(selector);
    new FocusKeeper(this, () => (find('.keep') ?? find('h3'))?.focus());
  }

  protected override updated(): void {
    const layout = JSON.stringify([this.removing, this.room.members.map(({ id, seat }) => [id, seat])]);
    if (layout !== this.#layout) appeared(this);
    this.#layout = layout;
  }

  protected override render(): TemplateResult {
    const { seats, members, stage } = this.room;
    const count = freeSeats(this.room);
    const onlookers = members.filter(({ seat }) => seat === undefined);
    const rows = seats.map((_, seat) => ({ seat, member: members.find((each) => each.seat === seat) }));
    return html`<div class="top row">
        <h3 id="seats" tabindex="-1">${this.say('lobby.seats')}</h3>
        <span class="muted" role="status"
          >${stage === 'lobby' ? this.say(count ? 'lobby.seats.free' : 'lobby.seats.full', { count }) : ''}</span
        >
      </div>
      <ol aria-labelledby="seats">
        ${repeat(
          rows,
          ({ seat, member }) => member?.id ?? `seat ${seat}`,
          ({ seat, member }) => (member ? this.#member(member) : this.#vacant(seat)),
        )}
      </ol>
      ${
        onlookers.length
          ? html`<h3 id="onlookers">${this.say('lobby.onlookers')}</h3>
              <ul aria-labelledby="onlookers">
                ${repeat(
                  onlookers,
                  ({ id }) => id,
                  (member) => this.#member(member),
                )}
              </ul>`
          : ''
      }
      ${this.renderRefusal()}`;
  }

  #seatName(seat: number): string {
    return this.words.text(this.room.seats[seat] ?? seat);
  }

  #member({ id, name, seat, connected }: Member): TemplateResult {
    const { seats, host, you, stage } = this.room;
    if (id === this.removing) {
      return html`<li>
        <span class="who">${this.say('lobby.remove.sure', { name })}</span>
        ${button(this.say('lobby.remove.yes'), () => this.ask(this.seat.remove(id)), { look: 'primary' })}
        ${button(this.say('lobby.remove.no'), () => (this.removing = undefined), { look: 'keep' })}
      </li>`;
    }
    const notes = [
      id === you && this.say('lobby.you'),
      id === host && this.say('lobby.host'),
      !connected && this.say('lobby.away'),
    ];
    const places = [
      ...seats.map((_, at) => [`${at}`, this.#seatName(at)] as const),
      ['', this.say('lobby.onlooker')] as const,
    ];
    const move = (to: string): unknown => this.ask(this.seat.move(id, to ? Number(to) : undefined));
    return html`<li class=${connected ? '' : 'away'}>
      ${seat === undefined ? '' : html`<span class="place muted">${this.#seatName(seat)}</span>`}
      <span class="who"
        ><b dir="auto">${name}</b> <small class="muted">${notes.filter(Boolean).join(' · ')}</small></span
      >
      ${this.hosting && stage !== 'playing' ? select(this.say('lobby.move', { name }), `${seat ?? ''}`, places, move) : ''}
      ${
        this.hosting && id !== you
          ? button(this.say('lobby.remove', { name }), () => (this.removing = id), {
              icon: 'close',
              look: 'quiet',
              bare: true,
            })
          : ''
      }
    </li>`;
  }

  /** A seat that is a bot's, or that waits for a friend. */
  #vacant(seat: number): TemplateResult {
    const { setup, stage } = this.room;
    const label = (id: string): string =>
      id === HUMAN ? this.say('lobby.seat.free') : this.say('lobby.seat.bot', { name: this.words.opponent(id) });
    const current =
      (stage === 'playing' ? this.seat.present : undefined)?.opponents[seat] ?? setup.opponents[seat] ?? HUMAN;
    const choices = [HUMAN, ...this.joined.library.opponents].map((id) => [id, label(id)] as const);
    return html`<li class="vacant">
      <span class="place muted">${this.#seatName(seat)}</span>
      ${
        this.hosting && stage === 'lobby'
          ? select(this.#seatName(seat), current, choices, (id) => this.#give(seat, id))
          : html`<span class="who muted">${label(current)}</span>`
      }
    </li>`;
  }

  #give(seat: number, opponent: string): void {
    void this.ask(changeSetup(this.seat, ({ opponents }) => ({ opponents: opponents.with(seat, opponent) })));
  }
}

define('pg-members', MembersElement);
