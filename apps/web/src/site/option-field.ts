import type { ListOption, OptionSpec, Param } from '@peachgarden/engine';
import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { select } from '../elements/base/controls.js';
import type { Words } from '../text/words.js';

type Change = (value: string) => unknown;

/** A whole number with no more values than this is picked from a list. */
const MOST_LISTED = 8;

/** A labelled box for text or a number. It reports when it is left, or on Enter. */
export function textField(
  label: string,
  value: string,
  placeholder: string,
  change: Change,
  range?: { min: number; max: number; step: string },
): TemplateResult {
  return html`<label class="field">
    <span>${label}</span>
    <input
      type=${range ? 'number' : 'text'}
      min=${range?.min ?? nothing}
      max=${range?.max ?? nothing}
      step=${range?.step ?? nothing}
      placeholder=${placeholder}
      .value=${value}
      @change=${(event: Event) => change((event.target as HTMLInputElement).value.trim())}
    />
  </label>`;
}

function checkbox(label: string, checked: boolean, change: (checked: boolean) => unknown): TemplateResult {
  return html`<label class="check">
    <input
      type="checkbox"
      .checked=${live(checked)}
      @change=${(event: Event) => change((event.target as HTMLInputElement).checked)}
    />${label}
  </label>`;
}

/** A box for each choice. Unticking the last brings back the one that an empty list stands for. */
function tickBoxes(words: Words, spec: ListOption, value: string, change: Change): TemplateResult[] {
  const { choices = [], of, all, whenEmpty } = spec;
  const typed = value.split(/[,，]/).flatMap((entry) => entry.trim().toLowerCase() || []);
  const every = all && typed.includes('all');
  const ticked = choices.filter((id) => every || (typed.length ? typed.includes(id.toLowerCase()) : id === whenEmpty));
  const set = (ids: readonly string[]): unknown => change(ids.join() === whenEmpty ? '' : ids.join());
  const boxes = choices.map((id) =>
    checkbox(of ? words.name(of, id) : id, ticked.includes(id), (on) =>
      set(choices.filter((each) => (each === id ? on : ticked.includes(each)))),
    ),
  );
  if (!all || choices.length < 2) return boxes;
  const whole = ticked.length === choices.length;
  return [...boxes, checkbox(words.say('set-up.all'), whole, (on) => set(on ? choices : []))];
}

function listField(
  words: Words,
  spec: ListOption,
  value: string,
  seats: readonly Param[],
  change: Change,
): TemplateResult {
  const label = words.text({ text: spec.text });
  const entries = value.split(/[,，]/).map((entry) => entry.trim());
  const choices = spec.choices?.map((id) => [id, spec.of ? words.name(spec.of, id) : id] as const);
  if (!spec.perSeat && !choices) return textField(label, value, '', change);
  const seatField = (seat: number): TemplateResult => {
    // Free text may be what names the seat, so there it goes by its number.
    const name = choices ? words.text(seats[seat] ?? seat) : words.say('seat.number', { seat: seat + 1 });
    const set = (entry: string): unknown =>
      change(
        seats
          .map((_, at) => (at === seat ? entry.replace(/[,，]/g, ' ') : (entries[at] ?? '')))
          .join()
          .replace(/,+$/, ''),
      );
    return choices
      ? select(name, entries[seat] ?? '', [['', words.say('set-up.default')], ...choices], set)
      : textField(name, entries[seat] ?? '', '', set);
  };
  return html`<details class="wide" ?open=${spec.whenEmpty !== undefined}>
    <summary>${label}${value ? ' ●' : ''}</summary>
    <div class="fields" role="group" aria-label=${label}>
      ${spec.perSeat ? seats.map((_, seat) => seatField(seat)) : tickBoxes(words, spec, value, change)}
    </div>
  </details>`;
}

/** The control for one of a game's options, made from its specification. An empty value means the default. */
export function optionField(
  words: Words,
  spec: OptionSpec,
  value: string,
  seats: readonly Param[],
  change: Change,
): TemplateResult | '' {
  const label = words.text({ text: spec.text });
  const usual = spec.type !== 'list' && spec.default !== undefined ? String(spec.default) : words.say('set-up.default');
  switch (spec.type) {
    case 'integer':
    case 'number':
      if (spec.type === 'integer' && spec.max - spec.min < MOST_LISTED) {
        const counts = Array.from({ length: spec.max - spec.min + 1 }, (_, step) => String(spec.min + step));
        // A wrong number from an address stays on the list, so that choosing another is a change.
        const choices = [...new Set(['', ...counts, value])].map(
          (count) => [count, count || words.say('set-up.default')] as const,
        );
        return select(label, value, choices, change);
      }
      return textField(label, value, usual, change, { ...spec, step: spec.type === 'integer' ? '1' : 'any' });
    case 'boolean': {
      const checked = value ? /^(true|yes|on|1)$/i.test(value) : spec.default;
      return html`<div class="wide">
        ${checkbox(label, checked, (on) => change(on === spec.default ? '' : String(on)))}
      </div>`;
    }
    case 'text':
      return spec.choices
        ? select(label, value, [['', usual], ...spec.choices.map((id) => [id, id] as const)], change)
        : textField(label, value, usual, change);
    case 'list':
      return listField(words, spec, value, seats, change);
    case 'file':
      return '';
  }
}
