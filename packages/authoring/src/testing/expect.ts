/** What can be claimed about a value. Each throws, showing the value, if it does not hold. */
export interface Matchers<T> {
  /** It is this very value. */
  toBe(expected: T): void;
  /** It has the same content, at any depth. */
  toEqual(expected: T): void;
  /** It is a list with this item, or text with this part. */
  toContain(part: unknown): void;
  /** It is a list or text of this length. */
  toHaveLength(length: number): void;
  /** It is a number above this one. */
  toBeGreaterThan(bound: number): void;
  /** It is a number below this one. */
  toBeLessThan(bound: number): void;
  /** It is a function that throws, with a message that has or matches this. */
  toThrow(message?: string | RegExp): void;
}

/** The claims about a value, and under `not` their opposites. */
export interface Expectation<T> extends Matchers<T> {
  /** The opposite claims. */
  readonly not: Matchers<T>;
}

function content(value: object): [string, unknown][] {
  const listed = value instanceof Map || value instanceof Set ? [...(value as Iterable<unknown>)] : value;
  const dated = value instanceof Date || value instanceof RegExp || value instanceof Error ? [String(value)] : listed;
  return Object.entries(dated).filter(([, item]) => item !== undefined);
}

function equal(one: unknown, other: unknown): boolean {
  if (Object.is(one, other)) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  const sort = (value: object): string => Object.prototype.toString.call(value);
  if (sort(one) !== sort(other) || (one as unknown[]).length !== (other as unknown[]).length) return false;
  const [ours, theirs] = [content(one), new Map(content(other))];
  return ours.length === theirs.size && ours.every(([field, item]) => equal(item, theirs.get(field)));
}

function shown(value: unknown): string {
  if (typeof value === 'function') return 'the function';
  if (typeof value === 'number' || typeof value === 'bigint' || value instanceof RegExp) return String(value);
  try {
    return (JSON.stringify(value) ?? 'undefined').slice(0, 400);
  } catch {
    return 'the object';
  }
}

function throws(run: () => unknown, wanted: string | RegExp): boolean {
  try {
    run();
    return false;
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    return typeof wanted === 'string' ? message.includes(wanted) : wanted.test(message);
  }
}

function matchers<T>(value: T, wanted: boolean): Matchers<T> {
  const claim = (holds: boolean, words: string, expected: unknown): void => {
    if (holds !== wanted)
      throw new Error(`Expected ${shown(value)} ${wanted ? '' : 'not '}to ${words} ${shown(expected)}.`);
  };
  const need = (fits: boolean, sort: string): void => {
    if (!fits) throw new Error(`Expected ${sort}, but got ${shown(value)}.`);
  };
  const list = (): readonly unknown[] => {
    need(Array.isArray(value) || typeof value === 'string', 'a list or text');
    return value as readonly unknown[];
  };
  const number = (): number => {
    need(typeof value === 'number', 'a number');
    return value as number;
  };
  return {
    toBe: (expected) => claim(Object.is(value, expected), 'be', expected),
    toEqual: (expected) => claim(equal(value, expected), 'equal', expected),
    toContain: (part) => claim(list().includes(part), 'contain', part),
    toHaveLength: (length) => claim(list().length === length, 'have the length', length),
    toBeGreaterThan: (bound) => claim(number() > bound, 'be greater than', bound),
    toBeLessThan: (bound) => claim(number() < bound, 'be less than', bound),
    toThrow(message = '') {
      need(typeof value === 'function', 'a function');
      claim(throws(value as () => unknown, message), 'throw', message);
    },
  };
}

/** Makes claims about a value in a test, with nothing else installed: `expect(B.hp).toBe(3)`. */
export function expect<T>(value: T): Expectation<T> {
  return { ...matchers(value, true), not: matchers(value, false) };
}
