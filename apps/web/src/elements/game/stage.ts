import type { Action, Message, Outcome, View, Viewer } from '@peachgarden/engine';
import { html } from 'lit';
import type { TemplateResult } from 'lit';
import type { Words } from '../../text/words.js';
import { button, select } from '../base/controls.js';
import '../board/board.js';
import '../table/table.js';
import type { Person } from '../table/table.js';

/** A view, and what may be done with it. */
export interface Scene {
  readonly view: View;
  readonly viewer: Viewer;
  readonly events: readonly Message[];
  /** Empty when nobody here is to move. */
  readonly actions: readonly Action[];
  readonly marks?: Readonly<Record<number, string>>;
  readonly outcome?: Outcome;
  readonly hint?: Action;
  /** For the card table: what to show in place of a prompt. */
  readonly aside?: TemplateResult;
  /** For the card table: what to show beside the prompt, or beside what stands in its place. */
  readonly status?: TemplateResult;
  readonly people?: readonly Person[];
  readonly deck?: Readonly<Record<string, number>>;
  readonly pick?: (action: Action) => void;
}

/** Draws a view of any shape. */
export function stage(
  words: Words,
  { view, viewer, events, actions, marks, outcome, hint, aside, status, people, deck, pick }: Scene,
): TemplateResult {
  if (view.shape === 'grid') {
    return html`<pg-board part="board" .view=${view} .hint=${hint} ?disabled=${!actions.length}></pg-board>`;
  }
  if (view.shape === 'table') {
    // With no white space inside, an empty slot falls back to the latest events.
    // prettier-ignore
    return html`<pg-table part="table" .view=${view} .viewer=${viewer} .events=${events} .marks=${marks} .winners=${outcome?.winners} .people=${people} .deck=${deck}>${aside}${status}</pg-table>`;
  }
  const label = (action: Action): string =>
    view.labels && Object.hasOwn(view.labels, action) ? words.text(view.labels[action] ?? action) : action;
  return html`<div class="lines stack" tabindex="-1">
    ${view.lines.map((line) => html`<p>${words.text(line)}</p>`)}
    <div class="row">${[...new Set(actions)].map((action) => button(label(action), () => pick?.(action)))}</div>
  </div>`;
}

/** Chooses whose cards are shown. */
export function viewerSelect(
  words: Words,
  seats: View['seats'],
  viewer: Viewer,
  change: (viewer: Viewer) => void,
): TemplateResult {
  const choices: [string, string][] = [
    ['all', words.say('viewer.all')],
    ['public', words.say('viewer.public')],
    ...seats.map(({ name }, seat): [string, string] => [String(seat), words.text(name)]),
  ];
  return select(words.say('viewer'), String(viewer), choices, (value) =>
    change(value === 'all' || value === 'public' ? value : Number(value)),
  );
}
