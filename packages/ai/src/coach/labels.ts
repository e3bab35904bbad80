import type { Action, Param, Position } from '@peachgarden/engine';

/** How each pick of a choice is shown to the seat that makes it. */
export function labelsOf(world: Position, picks: readonly Action[]): Param[] {
  const position = world.fork();
  return picks.map((action, index) => {
    const view = position.view(position.toMove);
    if (index < picks.length - 1) position.apply(action);
    if (view.shape === 'table') return view.prompt?.picks.find((pick) => pick.action === action)?.label ?? action;
    return view.shape === 'text' && view.labels && Object.hasOwn(view.labels, action)
      ? (view.labels[action] ?? action)
      : action;
  });
}
