/**
 * One pick, by a stable readable name: `b2`, `kill♠7`, `seat:1`, `skill:jizhi`, `pass`.
 * Two identical cards are two entries with the same name.
 */
export type Action = string;

/** Declines, or ends the play phase. Where it is legal, it is the last pick listed. */
export const PASS = 'pass';

/** Closes a set of cards or seats that could have taken more. */
export const DONE = 'done';

/** Starts the name of a pick that activates a skill, as opposed to one that uses or answers with a card. */
export const SKILL_PREFIX = 'skill:';

/** Whether passing is the only pick. Such a prompt is answered by the driver and left out of records. */
export function onlyPass(actions: readonly Action[]): boolean {
  return actions.length === 1 && actions[0] === PASS;
}
