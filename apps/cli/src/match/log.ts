import type { Match, MatchRecord, SeenEvent, View } from '@peachgarden/engine';
import type { Output } from '../terminal/output.js';
import { playThrough } from './play-through.js';

/** The game, its seed, and who sits where. */
export function printHeading(out: Output, { game, seed, seats }: Pick<MatchRecord, 'game' | 'seed' | 'seats'>): void {
  const title = out.text({ key: 'cli.log.title', params: { game: { key: `game.${game}.name` }, seed } });
  const seated = seats.map(({ name, opponent }, seat) => ({
    key: 'cli.log.seat',
    params: { seat: { seat, name }, opponent },
  }));
  out.write(`${out.colors.bold(title)}\n${out.styled(seated)}\n\n`);
}

/** Events as the lines of a log. Each turn and the result begin a paragraph. */
export function logLines(out: Output, events: readonly SeenEvent[]): string[] {
  return events.flatMap((event) => {
    if (event.type === 'turn' || event.type === 'result') return ['', out.colors.bold(out.styled(event))];
    return event.type === 'pick' ? out.styled(event) : `  ${out.styled(event)}`;
  });
}

/** As `logLines`, as one text. */
export function logText(out: Output, events: readonly SeenEvent[]): string {
  return logLines(out, events)
    .map((line) => `${line}\n`)
    .join('');
}

/** Draws how a game ended, where the log does not show it. */
export async function printFinalView(out: Output, view: View): Promise<void> {
  if (view.shape !== 'grid') return;
  const { gridLines } = await import('../views/grid.js');
  out.write(`\n${gridLines(out, view).join('\n')}\n`);
}

/** Plays a match between opponents, printing its log with every card open. Slow opponents are shown as they go. */
export async function printMatch(out: Output, match: Match): Promise<void> {
  printHeading(out, match.record());
  let shown = 0;
  const flush = (): void => {
    const events = match.events('all', shown);
    out.write(logText(out, events));
    shown += events.length;
  };
  await playThrough(match, flush);
  flush();
  await printFinalView(out, match.view('all'));
}
