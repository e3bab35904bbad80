import { html } from 'lit';
import type { TemplateResult } from 'lit';
import type { Words } from '../../text/words.js';
import { button } from '../base/controls.js';
import type { Membership } from './membership.js';
import { keepName } from './places.js';

/** The server's limit. */
const NAME_LENGTH = 24;

/** Whether a key is Enter, other than the one that ends a word in an input method. */
export function isEnter({ key, isComposing }: KeyboardEvent): boolean {
  return key === 'Enter' && !isComposing;
}

/** What becomes of a name: as it is typed, when its box is left, and on Enter. */
type NameListeners = Partial<Record<'typed' | 'left' | 'entered', (name: string) => unknown>>;

/** The box for one's name, which the browser remembers. */
export function nameField(words: Words, name: string, { typed, left, entered }: NameListeners): TemplateResult {
  const report = ({ target }: Event, listener: NameListeners['typed']): void => {
    const { value } = target as HTMLInputElement;
    keepName(value.trim());
    listener?.(value);
  };
  return html`<label class="field">
    <span>${words.say('lobby.name')}</span>
    <input
      autocomplete="nickname"
      maxlength=${NAME_LENGTH}
      .value=${name}
      @input=${(event: Event) => report(event, typed)}
      @change=${(event: Event) => report(event, left)}
      @keydown=${(event: KeyboardEvent) => isEnter(event) && report(event, entered)}
    />
  </label>`;
}

/** What stands before a room: who is coming in, or why they cannot. */
export function door(words: Words, membership: Membership, visitor: { name: string }): TemplateResult {
  const { entering, problem, reason, known } = membership;
  if (entering) {
    return html`<p class="door muted" role="status">${words.say(problem ? 'lobby.offline' : 'lobby.entering')}</p>`;
  }
  const enter = (watch = false): unknown => membership.enter({ name: visitor.name.trim() || undefined, watch });
  const shut = ['invite', 'unknown', 'removed'].includes(reason ?? '');
  const ways = html`<h2>${words.say('lobby.invited')}</h2>
    ${known.map(({ name, token }) =>
      button(words.say('lobby.return', { name }), () => membership.enter({ token }), { look: 'primary' }),
    )}
    ${known.length ? html`<h3>${words.say('lobby.someone-else')}</h3>` : ''}
    ${nameField(words, visitor.name, { typed: (name) => (visitor.name = name), entered: () => enter() })}
    ${button(words.say('lobby.join'), enter, { look: known.length ? '' : 'primary' })}
    ${button(words.say('lobby.watch'), () => enter(true), { look: 'quiet' })}`;
  return html`<div class="door card stack">
    ${problem && html`<p class="notice" role="alert">${words.text(problem)}</p>`} ${shut ? '' : ways}
  </div>`;
}
