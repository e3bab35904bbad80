import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { sandboxed } from '../client/host.js';
import { prefer, preference } from '../client/preferences.js';
import { button } from '../elements/base/controls.js';
import type { PeachEvent } from '../elements/base/events.js';
import type { Opening, Setup } from '../protocol.js';
import { HUMAN } from '../setup.js';
import type { Words } from '../text/words.js';
import type { Run } from './bench.js';
import type { Plugin } from './sandbox/protocol.js';
import type { Sandbox } from './sandbox/sandbox.js';

/** A game in which the first seat has a draft's general and cards, or meets its opponent; or the draft's own game. */
export function setupFor(plugins: readonly Plugin[], players: string): Setup {
  const ids = (type: string): string[] => plugins.flatMap((plugin) => (plugin.type === type ? plugin.id : []));
  const [[game], [general], [opponent]] = [ids('game'), ids('player'), ids('opponent')];
  if (game) return { game };
  return {
    game: 'identity',
    options: { players, ...(general && { generals: general }) },
    give: ids('card'),
    opponents: opponent ? [HUMAN, ...Array<string>(Number(players) - 1).fill(opponent)] : undefined,
  };
}

/** A draft at a table, or in a replay. The site's own elements show it, and are given sandboxes for workers. */
export class Play {
  readonly #url: string;
  readonly #shown: Opening | string;
  #table: Sandbox | undefined;

  /** `shown` is a set-up to play, or a record to watch. */
  constructor(
    readonly run: Run,
    shown: Setup | string,
  ) {
    this.#url = `draft:/${run.program.name}.ts`;
    this.#shown = typeof shown === 'string' ? shown : { setup: shown };
    sandboxed.set(this.#url, () => {
      const sandbox: Sandbox = run.sandbox({
        update: ({ outcome }, { thrownAt: where }) => {
          this.#table = sandbox;
          if (outcome?.aborted && !run.findings.length) run.find({ message: outcome.aborted.reason, where });
        },
      });
      return sandbox;
    });
  }

  /** The draft's tests, with one more for the round so far. */
  async keep(title: string): Promise<string | undefined> {
    return this.#table?.call('keep', title);
  }

  close(): void {
    const { run } = this;
    if (run.looping) run.find({ message: { key: 'web.workshop.error.stopped' }, where: run.looping });
    run.stop();
  }

  render(words: Words, { leave, keep }: Record<'leave' | 'keep', () => unknown>): TemplateResult {
    const shown = this.#shown;
    const back = html`<span slot="start"
      >${button(words.say('workshop.back'), leave, { icon: 'back', look: 'quiet', bare: true })}</span
    >`;
    if (typeof shown === 'string') return html`<pg-replay .record=${shown} .plugins=${this.#url}>${back}</pg-replay>`;
    const quit = (event: Event): void => {
      event.preventDefault();
      leave();
    };
    return html`<peach-garden
      .opening=${shown}
      .plugins=${this.#url}
      .speed=${preference('speed') ?? 'normal'}
      @pg-speed=${({ detail }: PeachEvent<'pg-speed'>) => prefer('speed', detail.speed)}
      @pg-quit=${quit}
    >
      ${back}
      ${shown.setup.game === 'position' ? html`<span slot="bar">${button(words.say('workshop.keep'), keep, { icon: 'check', look: 'quiet' })}</span>` : ''}
    </peach-garden>`;
  }
}
