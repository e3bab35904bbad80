import { Translator } from '@peachgarden/engine/text';
import { PHRASES, roomMessages } from '@peachgarden/live/room';
import type { ChatLine, Phrase } from '@peachgarden/live/room';
import { html } from 'lit';
import type { PropertyValues, TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { button } from '../base/controls.js';
import { appeared } from '../base/double-press.js';
import { define } from '../base/element.js';
import { theme } from '../base/theme.js';
import { chatStyles } from './chat.styles.js';
import { isEnter } from './door.js';
import { RoomPart } from './part.js';

/** The server's limit. */
const MESSAGE_LENGTH = 200;
/** How long a new line is shown while the chat is closed. */
const GLIMPSE_MS = 5000;
/** A phrase that is pressed again within this time was one double tap. */
const REPEAT_MS = 1000;

/**
 * A room's chat. It is no modal dialog and covers only the top of a phone, so that one can answer an ask with it open.
 * Closed, it shows each new line for a moment. It fires `close` when the person dismisses it.
 * @internal
 */
export class ChatElement extends RoomPart {
  static override styles = [theme, chatStyles];

  @property({ type: Boolean }) open = false;

  /** The id of the last line that has had its moment. */
  @state() private glimpsed = 0;
  #latest = 0;
  #pressed: { readonly phrase: Phrase; readonly at: number } | undefined;

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (!this.hasUpdated || this.open) this.glimpsed = this.room.chat.at(-1)?.id ?? 0;
  }

  protected override updated(changed: PropertyValues): void {
    const latest = this.room.chat.at(-1)?.id ?? 0;
    const lines = this.renderRoot.querySelector('.lines');
    if (latest !== this.#latest) setTimeout(() => (this.glimpsed = Math.max(latest, this.glimpsed)), GLIMPSE_MS);
    if (latest !== this.#latest || changed.has('open')) lines?.scrollTo(0, lines.scrollHeight);
    this.#latest = latest;
    if (!changed.has('open') || !this.open) return;
    appeared(this);
    // On a phone the keyboard would cover the quick phrases and the hand.
    this.renderRoot.querySelector<HTMLElement>(matchMedia('(pointer: fine)').matches ? 'input' : 'h2')?.focus();
  }

  protected override render(): TemplateResult {
    const { chat } = this.room;
    const translator = new Translator(this.words.locale, roomMessages);
    const list = (lines: readonly ChatLine[]): unknown =>
      repeat(
        lines,
        ({ id }) => id,
        ({ name, text }) => html`<p>${name && html`<b><bdi>${name}</bdi></b>`} <bdi>${translator.text(text)}</bdi></p>`,
      );
    const close = (): unknown => this.dispatchEvent(new Event('close'));
    return html`<div class="glimpse" aria-live="polite">
        ${list(chat.filter(({ id }) => id > this.glimpsed).slice(-2))}
      </div>
      <section
        ?hidden=${!this.open}
        aria-labelledby="chat"
        @keydown=${({ key, isComposing }: KeyboardEvent) => key === 'Escape' && !isComposing && close()}
      >
        <div class="top">
          <h2 id="chat" tabindex="-1">${this.say('lobby.chat')}</h2>
          ${button(this.say('close'), close, { icon: 'close', look: 'quiet', bare: true })}
        </div>
        <div class="lines" role="log" tabindex="0" aria-labelledby="chat">
          ${chat.length ? list(chat) : html`<span class="muted">${this.say('lobby.chat.empty')}</span>`}
        </div>
        ${this.renderRefusal()}
        <div class="phrases" role="group" aria-label=${this.say('lobby.chat.phrases')}>
          ${PHRASES.map((phrase) => button(translator.text({ key: `room.phrase.${phrase}` }), () => this.#phrase(phrase)))}
        </div>
        <div class="write">
          <label class="field">
            <span class="unseen">${this.say('lobby.chat.message')}</span>
            <input
              autocomplete="off"
              enterkeyhint="send"
              maxlength=${MESSAGE_LENGTH}
              placeholder=${this.say('lobby.chat.message')}
              @keydown=${(event: KeyboardEvent) => isEnter(event) && this.#send()}
            />
          </label>
          ${button(this.say('lobby.chat.send'), () => this.#send(), { look: 'primary' })}
        </div>
      </section>`;
  }

  #phrase(phrase: Phrase): void {
    const at = performance.now();
    if (this.#pressed?.phrase === phrase && at - this.#pressed.at < REPEAT_MS) return;
    this.#pressed = { phrase, at };
    void this.ask(this.seat.sayPhrase(phrase));
  }

  /** A message that is refused comes back into the box. */
  async #send(): Promise<void> {
    const box = this.renderRoot.querySelector('input') as HTMLInputElement;
    const text = box.value.trim();
    box.value = '';
    if (text && !(await this.ask(this.seat.say(text)))) box.value = `${text} ${box.value}`.trim();
  }
}

define('pg-chat', ChatElement);
