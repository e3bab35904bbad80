import type { Param } from '@peachgarden/engine/text';
import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { causeOf } from '../../client/host.js';
import { select } from '../../elements/base/controls.js';
import { PeachElement, define } from '../../elements/base/element.js';
import { theme } from '../../elements/base/theme.js';
import type { Words } from '../../text/words.js';
import { asset } from '../assets.js';
import type { Draft } from '../drafts/draft-file.js';
import type { Beginning } from '../sandbox/protocol.js';
import { Sandbox } from '../sandbox/sandbox.js';

/** Every card or every general, as the choices of a list. */
export function choicesOf(words: Words, type: Beginning['type']): [string, string][] {
  const { compare } = new Intl.Collator(words.locale);
  const ids = Object.keys(words.content[`${type}s`] ?? {});
  return ids.map((id): [string, string] => [id, words.name(type, id)]).sort(([, a], [, b]) => compare(a, b));
}

/**
 * Asks what a new draft starts from, and fires `begin` with it.
 * @internal
 */
export class BeginningElement extends PeachElement {
  static override styles = theme;

  @state() private type: Beginning['type'] = 'player';
  @state() private from = '';
  @state() private busy = false;
  @state() private problem: Param | undefined;

  protected override render(): TemplateResult {
    const { words, type, from } = this;
    const types = (['player', 'card'] as const).map((each) => [each, this.say(`workshop.type.${each}`)] as const);
    const setType = (chosen: string): unknown => Object.assign(this, { type: chosen, from: '' });
    const starts = [['', this.say('workshop.template')] as const, ...choicesOf(words, type)];
    const usual = `my-${from || (type === 'card' ? type : 'general')}`;
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      const name = this.renderRoot.querySelector('input')?.value.trim() || usual;
      if (!this.busy) void this.#begin({ type, name, from: from || undefined });
    };
    return html`<form class="stack" @submit=${submit}>
      ${select(this.say('workshop.type'), type, types, setType)}
      ${select(this.say('workshop.from'), from, starts, (id) => (this.from = id))}
      <label class="field">
        <span>${this.say('workshop.id')}</span>
        <input placeholder=${usual} maxlength="60" autocapitalize="off" spellcheck="false" />
      </label>
      <div role="alert">${this.problem && html`<p class="notice">${words.text(this.problem)}</p>`}</div>
      <button class="button primary" aria-disabled=${this.busy}>${this.say('workshop.begin')}</button>
    </form>`;
  }

  async #begin(beginning: Beginning): Promise<void> {
    const sandbox = new Sandbox('rules');
    this.busy = true;
    try {
      const program = await sandbox.call('create', beginning, await (await asset('originals')).text());
      this.dispatchEvent(new CustomEvent<Draft>('begin', { detail: { ...program, pictures: {} } }));
    } catch (error) {
      this.problem = causeOf(error);
    }
    sandbox.terminate();
    this.busy = false;
  }
}

define('pg-beginning', BeginningElement);

declare global {
  interface HTMLElementTagNameMap {
    'pg-beginning': BeginningElement;
  }
}
