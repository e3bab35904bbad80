import { Seat, Table } from '@peachgarden/kingdoms/inspect';
import type { State } from '@peachgarden/kingdoms/inspect';
import { PASS, onlyPass, resumeMatch } from '@peachgarden/engine';
import type { MatchRecord, Registry } from '@peachgarden/engine';
import type { Finding } from './finding.js';

/** The conformance suite speaks of imagined worlds, which the author of a card never meets. */
const WORDING: Readonly<Record<string, string>> = {
  'finding.leak.pause': 'check.leak.pause',
  'finding.leak.event': 'check.leak.event',
  'finding.leak.shown': 'check.leak.shown',
};

/** Plays a record again. Gives a stack frame for each line that read a card or a mark hidden from a seat, latest first. */
function secretReads(registry: Registry, record: MatchRecord, viewer: number): string {
  const frames: string[] = [];
  // The first three lines are the message, this function and the method that was called.
  const note = (): unknown => frames.push(new Error().stack?.split('\n')[3] ?? '');
  const { face } = Table.prototype as { face: Table['face'] };
  const { count } = Seat.prototype as { count: Seat['count'] };
  Table.prototype.face = function (card) {
    const { known } = (this as unknown as { state: State }).state.cards;
    if (!((known[card] ?? 0) & (1 << viewer))) note();
    return face.call(this, card);
  };
  Seat.prototype.count = function (mark) {
    if (mark.secret && this.index !== viewer) note();
    return count.call(this, mark);
  };
  try {
    const match = resumeMatch(registry, record, { live: true });
    match.view(viewer);
    // A record leaves out lone passes, and the leak may lie beyond the last of them.
    if (!frames.length) while (onlyPass(match.actions())) match.apply(PASS);
  } finally {
    Table.prototype.face = face;
    Seat.prototype.count = count;
  }
  return [...new Set(frames.reverse())].join('\n');
}

/** Tells a leak in a card or a skill in its author's words, at the line that last read a secret. */
export function explainLeak(registry: Registry, finding: Finding): Finding {
  const { detail, record } = finding;
  const stack = record && secretReads(registry, record, Number(detail.params?.seat));
  return { ...finding, detail: { key: WORDING[detail.key] ?? 'check.leak.held' }, stack };
}
