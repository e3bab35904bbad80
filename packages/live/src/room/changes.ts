// Most of a view stays as it was, so a room sends only what has changed since that connection's last update.

/** A new value in brackets, nothing in brackets for a field that has gone, or else the changes of each field. */
export type Changes = readonly [value?: unknown] | { readonly [field: string]: Changes };

type Data = Record<string, unknown>;

const isData = (value: unknown): value is Data => typeof value === 'object' && value !== null;

/** Brings one field of a copy up to date, and gives what that took. */
function follow(copy: Data, field: string | number, value: unknown): Changes | undefined {
  const before = copy[field];
  if (before === value) return undefined;
  if (!isData(before) || !isData(value) || Array.isArray(before) !== Array.isArray(value)) {
    copy[field] = isData(value) ? JSON.parse(JSON.stringify(value)) : value;
    return value === undefined ? [] : [value];
  }
  let changes: Record<string, Changes> | undefined;
  let change: Changes | undefined;
  if (Array.isArray(value)) {
    if ((change = follow(before, 'length', value.length))) changes = { length: change };
    for (let index = 0; index < value.length; index++)
      if ((change = follow(before, index, value[index] ?? null))) (changes ??= {})[index] = change;
    return changes;
  }
  let present = 0;
  for (const name in value) {
    const item = value[name];
    if (item !== undefined) present++;
    if (item !== before[name] && (change = follow(before, name, item))) (changes ??= {})[name] = change;
  }
  if (Object.keys(before).length === present) return changes;
  for (const name in before)
    if (!(name in value) && (change = follow(before, name, undefined))) (changes ??= {})[name] = change;
  return changes;
}

/** The data that `changes` lead to. `before` is left as it is, and shares whatever has not changed. */
export function applyChanges(before: unknown, changes: Changes): unknown {
  if (Array.isArray(changes)) return changes[0];
  const after = (Array.isArray(before) ? before.slice() : { ...(before as Data) }) as Data;
  for (const [field, change] of Object.entries(changes as Record<string, Changes>)) {
    const value = applyChanges(after[field], change);
    if (value === undefined) delete after[field];
    else after[field] = value;
  }
  return after;
}

/** Gives a function that turns each value into the JSON of its changes. It keeps a copy, since a plugin may reuse its objects. */
export function changeWriter(): (value: object) => string {
  const copy = {};
  return (value) => JSON.stringify(follow(copy, 'sent', value) ?? {});
}
