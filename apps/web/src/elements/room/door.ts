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

/** The box for one's name. `change` is called when it is left or on Enter, and `submit` after that on Enter. */
export function nameField(
  words: Words,
  name: string,
  change: (name: string) => unknown,
  submit?: () => unknown,
): TemplateResult {
  const report = ({ target }: Event): void => {
    const typed = (target as HTMLInputElement).value.trim();
    keepName(typed);
    change(typed);
  };
  return html`<label class="field">
    <span>${words.say('lobby.name')}</span>
    <input
      autocomplete="nickname"
      maxlength=${NAME_LENGTH}
      .value=${name}
      @change=${report}
      @keydown=${(event: KeyboardEvent) => submit && isEnter(event) && (report(event), submit())}
    />
  </label>`;
}

/** Who is at the door. */
export interface Visitor {
  name: string;
}

/** What stands before a room: who is coming in, or why they cannot. */
export function door(words: Words, membership: Membership, visitor: Visitor): TemplateResult {
  const { entering, problem, reason, known } = membership;
  if (entering) {
    return html`<p class="door muted" role="status">${words.say(problem ? 'lobby.offline' : 'lobby.entering')}</p>`;
  }
  const enter = (watch = false): unknown => membership.enter({ name: visitor.name || undefined, watch });
  const shut = ['invite', 'unknown', 'removed'].includes(reason ?? '');
  const ways = html`<h2>${words.say('lobby.invited')}</h2>
    ${known.map(({ name, token }) =>
      button(words.say('lobby.return', { name }), () => membership.enter({ token }), { look: 'primary' }),
    )}
    ${known.length ? html`<h3>${words.say('lobby.someone-else')}</h3>` : ''}
    ${nameField(words, visitor.name, (name) => (visitor.name = name), enter)}
    ${button(words.say('lobby.join'), enter, { look: known.length ? '' : 'primary' })}
    ${button(words.say('lobby.watch'), () => enter(true), { look: 'quiet' })}`;
  return html`<div class="door card stack">
    ${problem && html`<p class="notice" role="alert">${words.text(problem)}</p>`} ${shut ? '' : ways}
  </div>`;
}
