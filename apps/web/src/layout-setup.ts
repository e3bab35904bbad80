import type { TableLayout } from '@peachgarden/engine';
import type { Setup } from './protocol.js';

/** The set-up that plays on from a laid-out position. By default a person has seat A, and bots the rest. */
export function layoutSetup(layout: TableLayout, opponents?: readonly string[]): Setup {
  return { game: 'position', opponents, options: { layout: JSON.stringify(layout) } };
}
