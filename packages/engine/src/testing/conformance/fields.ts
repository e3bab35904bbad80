import type { Viewer } from '../../position/events.js';
import type { Position } from '../../position/position.js';

/** The values in some data by field, with list positions left out of the field's name: all the roles in order, say. */
export function fields(data: unknown): Map<string, unknown[]> {
  const found = new Map<string, unknown[]>();
  const visit = (value: unknown, path: string): void => {
    if (Array.isArray(value)) for (const item of value) visit(item, path);
    else if (value && typeof value === 'object') {
      for (const [field, item] of Object.entries(value)) visit(item, `${path}.${field}`);
    } else if (value !== undefined && !found.get(path)?.push(value)) found.set(path, [value]);
  };
  visit(data, 'view');
  return found;
}

/** The fields of which another viewer sees more than a seat does. */
export function hiddenFields(position: Position, seat: number, viewer: Viewer = 'all'): [string, unknown[]][] {
  const known = fields(position.view(seat));
  return [...fields(position.view(viewer))].filter(([path, values]) => values.join() !== known.get(path)?.join());
}
