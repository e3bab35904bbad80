const Z = 1.96;

/** An estimate with its 95% interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** A share of independent trials, with Wilson's interval. */
export function share(hits: number, trials: number): Estimate {
  const value = hits / trials;
  const scale = 1 + (Z * Z) / trials;
  const middle = (value + (Z * Z) / (2 * trials)) / scale;
  const half = (Z * Math.sqrt((value * (1 - value)) / trials + (Z * Z) / (4 * trials * trials))) / scale;
  return { value, low: middle - half, high: middle + half };
}

/** The mean of all the values. Those of one deal share their luck, so the interval counts deals, not values. */
export function meanByDeal(deals: readonly (readonly number[])[]): Estimate {
  const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
  const count = sum(deals.map((values) => values.length));
  const value = sum(deals.map(sum)) / count;
  const squares = sum(deals.map((values) => (sum(values) - value * values.length) ** 2));
  const half = (Z * Math.sqrt((squares * deals.length) / Math.max(1, deals.length - 1))) / count;
  return { value, low: value - half, high: value + half };
}

/** Such as `61.2% (60.5 to 61.9)`. */
export function percent({ value, low, high }: Estimate): string {
  return `${(100 * value).toFixed(1)}% (${(100 * low).toFixed(1)} to ${(100 * high).toFixed(1)})`;
}

/** A difference of two shares, such as `+7.1 points (4.0 to 10.2)`. */
export function points({ value, low, high }: Estimate): string {
  return `${value < 0 ? '' : '+'}${(100 * value).toFixed(1)} points (${(100 * low).toFixed(1)} to ${(100 * high).toFixed(1)})`;
}
