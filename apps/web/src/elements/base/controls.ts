import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { icon } from './icons.js';
import type { Icon } from './icons.js';

interface ButtonStyle {
  readonly icon?: Icon;
  /** Classes: `primary`, `quiet`, or one of the element's own. */
  readonly look?: string;
  /** It stays focusable, so that focus is not lost when it goes off. */
  readonly off?: boolean;
  /** The label is for screen readers and the pointer's tooltip only. */
  readonly bare?: boolean;
}

/** A button in the house style. */
export function button(label: string, press: () => unknown, style: ButtonStyle = {}): TemplateResult {
  return html`<button
    type="button"
    class="button ${style.look ?? ''}"
    aria-disabled=${style.off ? 'true' : 'false'}
    title=${style.icon ? label : ''}
    @click=${() => style.off || press()}
  >
    ${style.icon && icon(style.icon)}<span class=${style.bare ? 'unseen' : 'label'}>${label}</span>
  </button>`;
}

/** A labelled drop-down list. Each choice is a value and its text. */
export function select(
  label: string,
  value: string,
  choices: readonly (readonly [string, string])[],
  change: (value: string) => unknown,
): TemplateResult {
  return html`<label class="field">
    <span>${label}</span>
    <select aria-label=${label} @change=${(event: Event) => change((event.target as HTMLSelectElement).value)}>
      ${choices.map(([id, text]) => html`<option value=${id} .selected=${live(id === value)}>${text}</option>`)}
    </select>
  </label>`;
}

/** A button that opens the file picker. */
export function filePicker(label: string, accept: string, take: (file: File) => unknown, look = ''): TemplateResult {
  const change = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    if (input.files?.[0]) take(input.files[0]);
    // So that choosing the same file again, after editing it, is noticed.
    input.value = '';
  };
  const open = (event: Event): void => ((event.currentTarget as Element).nextElementSibling as HTMLElement).click();
  return html`<button type="button" class="button ${look}" @click=${open}>${icon('open')}${label}</button>
    <input type="file" hidden accept=${accept} @change=${change} />`;
}

/** Whether the person has asked for less motion. */
export function stillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
