import type { MatchRecord, Message, Param, SeatParam, SeatView, TableView } from '@peachgarden/engine';
import { ending } from '@peachgarden/engine/text';
import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { Host, pluginUrls } from '../../client/host.js';
import { afterGame } from '../../text/after-game.js';
import { addText } from '../../text/words.js';
import { button } from '../base/controls.js';
import '../base/dialog.js';
import { PeachElement, define } from '../base/element.js';
import { richText, richTextStyles } from '../base/rich-text.js';
import { theme } from '../base/theme.js';
import '../cards/face.js';
import type { Controls, Frame } from '../game/frame.js';
import { afterGameStyles } from './after-game.styles.js';
import { deedsOf } from './deeds.js';
import type { Deeds } from './deeds.js';
import { turningPoint } from './turning-point.js';
import type { TurningPoint } from './turning-point.js';

export { keepResult } from './results.js';

const SORTS = { hurt: ['damage', 'taken', 'kills'], helped: ['healing', 'given'] } as const;

/**
 * A button that opens the recap of a finished round at a card table. It fires `watch` with a step of the replay.
 * @internal
 */
export class AfterGameElement extends PeachElement {
  static override styles = [theme, richTextStyles, afterGameStyles];

  @property({ attribute: false }) frame!: Frame;
  @property({ attribute: false }) controls!: Controls;
  @property() plugins: string | undefined;

  @state() private open = false;
  /** By seat: the roles that the table has kept hidden. */
  @state() private roles: readonly (string | undefined)[] = [];
  @state() private turning: TurningPoint | 'looking' | 'no-turning' | 'no-replay' = 'looking';
  #host: Host | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#host?.close();
  }

  protected override render(): TemplateResult {
    const { controls, frame } = this;
    const { seats } = frame.view as TableView;
    const show = (): void => {
      this.open = true;
      if (!this.#host) void this.#lookBack();
    };
    const again = (): unknown => controls.send('nextRound');
    const deeds = this.open ? deedsOf(frame.log, seats.length) : [];
    return html`${button(this.say('recap'), show)}${
      this.open
        ? html`<pg-dialog heading=${this.say('recap')} @close=${() => (this.open = false)}>
            <div class="stack recap">
              <p><b>${this.words.text(ending(this.words, frame) ?? '')}</b></p>
              <div class="turning" role="status">
                <h3>${this.say('recap.turning')}</h3>
                ${this.#turningPoint()}
              </div>
              <h3>${this.say('recap.seats')}</h3>
              <ul class="seats">
                ${deeds.map((done, index) => this.#seat(seats, index, done))}
              </ul>
              ${controls.allows('nextRound') ? html`<div class="again">${button(this.say('next-round'), again, { look: 'primary' })}</div>` : ''}
            </div>
          </pg-dialog>`
        : ''
    }`;
  }

  #turningPoint(): TemplateResult {
    const { turning } = this;
    if (typeof turning === 'string') return html`<p class="muted">${this.say(`recap.${turning}`)}</p>`;
    const { turn, before, after, lines, step } = turning;
    const watch = (): unknown => this.dispatchEvent(new CustomEvent('watch', { detail: step }));
    return html`<p>${lines.map((event) => html`${richText(this.words, event)} `)}</p>
      <p class="muted">
        ${this.say('recap.swing', { turn, before: Math.round(before * 100), after: Math.round(after * 100) })}
      </p>
      ${button(this.say('recap.watch'), watch, { icon: 'play' })}`;
  }

  #seat(seats: readonly SeatView[], index: number, done: readonly Deeds[]): TemplateResult {
    const { words, frame } = this;
    const { name, player, role = this.roles[index] } = seats[index] as SeatView;
    const lines = (['hurt', 'helped'] as const).flatMap((sort) => {
      const others = seats.flatMap(({ name }, other): Param[] => {
        const deeds = SORTS[sort].flatMap((what) => {
          const count = done[other]?.[what];
          return count ? [{ key: `web.recap.${what}`, params: { count } }] : [];
        });
        return deeds.length ? [{ key: 'web.recap.deed', params: { name, deeds } }] : [];
      });
      return others.length
        ? [html`<p class="deeds ${sort}"><b>${this.say(`recap.${sort}`)}</b> ${words.text(others)}</p>`]
        : [];
    });
    return html`<li>
      <pg-face .player=${player}></pg-face>
      <div>
        <p class="row">
          <b>${words.text(name)}</b>
          ${role && html`<span class="tag role">${words.name('role', role)}</span>`}
          ${index === frame.own ? html`<span class="tag">${this.say('recap.you')}</span>` : ''}
          ${frame.outcome?.winners.includes(index) ? html`<span class="tag won">${this.say('recap.won')}</span>` : ''}
        </p>
        ${lines.length ? lines : html`<p class="deeds muted">${this.say('recap.nothing')}</p>`}
      </div>
    </li>`;
  }

  /** Replays the round in a worker of its own, since the table may be on a server. */
  async #lookBack(): Promise<void> {
    const { round, log, outcome } = this.frame;
    const host = (this.#host = new Host(pluginUrls(this.plugins)));
    try {
      const record = await this.controls.send('record', round);
      // A room may have plugins that this page lacks. Its record still tells how the roles were dealt.
      this.roles = record ? dealtRoles(record) : [];
      const { problem, steps = 0 } = await host.call('openRecord', JSON.stringify(record));
      if (problem) throw new Error('It does not replay.');
      const { view } = await host.call('seek', steps, 'all');
      this.roles = (view as TableView).seats.map(({ role }) => role);
      this.turning = turningPoint(await host.call('review', false), log, outcome?.winners ?? []) ?? 'no-turning';
    } catch {
      this.turning = 'no-replay';
    } finally {
      host.close();
    }
  }
}

/** By seat: the role that a record's log first names with it. A record holds only the wording of its events. */
function dealtRoles({ events, seats }: MatchRecord): (string | undefined)[] {
  const told = events.map((event) => (event.secret ?? event).params as { to?: SeatParam; role?: Message } | undefined);
  return seats.map(
    (_, seat) => told.find((params) => params?.role?.key && params.to?.seat === seat)?.role?.key.split('.')[1],
  );
}

addText(afterGame);
define('pg-after-game', AfterGameElement);

declare global {
  interface HTMLElementTagNameMap {
    'pg-after-game': AfterGameElement;
  }
}
