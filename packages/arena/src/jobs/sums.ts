/** Adds every number in some data to the same place in `total`, which gains any field that it lacks. */
export function addSums<T extends object>(total: T, part: T): void {
  const sums = total as Record<string, unknown>;
  for (const [field, value] of Object.entries(part) as [string, unknown][]) {
    // Results may come from other machines, and must not reach a prototype.
    if (field === '__proto__') continue;
    if (!Object.hasOwn(sums, field)) sums[field] = structuredClone(value);
    else if (typeof value === 'number') sums[field] = (sums[field] as number) + value;
    else addSums(sums[field] as object, value as object);
  }
}
