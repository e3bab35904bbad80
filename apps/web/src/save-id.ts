/** A series gets a new save each time that it is carried on. Their ids all begin alike, with that of the first. */
export function seriesOf(saveId: string): string {
  return saveId.replace(/\/.*/, '');
}
