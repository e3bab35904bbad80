import { InputError } from '../errors.js';
import type { Localized } from '../text/message.js';
import { findId } from './find-id.js';

interface Described {
  /** What it sets, in a few words. */
  readonly text: Localized;
}

/** A number within bounds. With no default it may be left unset. */
export interface NumberOption extends Described {
  readonly type: 'integer' | 'number';
  readonly min: number;
  readonly max: number;
  readonly default?: number;
}

/** On or off. */
export interface BooleanOption extends Described {
  readonly type: 'boolean';
  readonly default: boolean;
}

/** Free text, or one of `choices`. A `file` is given as a path, and its value is the text in that file. */
export interface TextOption extends Described {
  readonly type: 'text' | 'file';
  readonly choices?: readonly string[];
  readonly default?: string;
}

/** A list, typed with commas. It is empty by default. */
export interface ListOption extends Described {
  readonly type: 'list';
  readonly max: number;
  /** What each entry may be; any text if absent. */
  readonly choices?: readonly string[];
  /** Where the choices' names are found: `player` means `player.ID.name`. */
  readonly of?: string;
  /** Entry n belongs to seat n, and an empty entry leaves that seat alone. */
  readonly perSeat?: boolean;
  /** Lets `all` stand for every choice. */
  readonly all?: boolean;
  /** The choice that the game takes an empty list for. A form shows it as ticked. */
  readonly whenEmpty?: string;
}

/** Declares one option. Help text, set-up forms and checks are all made from it. */
export type OptionSpec = NumberOption | BooleanOption | TextOption | ListOption;

/** Options by name. */
export type OptionSpecs = Readonly<Record<string, OptionSpec>>;

type Unset<Spec> = Spec extends { readonly default: unknown } ? never : undefined;

/** The type of an option's value. */
export type OptionValue<Spec extends OptionSpec = OptionSpec> = Spec extends NumberOption
  ? number | Unset<Spec>
  : Spec extends BooleanOption
    ? boolean
    : Spec extends TextOption
      ? string | Unset<Spec>
      : readonly string[];

/** Checked values for a set of options. */
export type OptionValues<Specs extends OptionSpecs = OptionSpecs> = {
  readonly [Name in keyof Specs]: OptionValue<Specs[Name]>;
};

/** Gives the text of a file. Only a host that acts for its own user supplies one. */
export type ReadFile = (path: string) => string;

const MAX_TEXT = 40;
const MAX_LONG_TEXT = 4096;
const TRUTH = new Map(
  Object.entries({ true: true, yes: true, on: true, 1: true, false: false, no: false, off: false, 0: false }),
);

function shown(value: unknown): string {
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'string' || typeof value === 'number') return String(value).slice(0, 80);
  try {
    return String(JSON.stringify(value)).slice(0, 80);
  } catch {
    return typeof value;
  }
}

function parseNumber(name: string, { type, min, max }: NumberOption, value: unknown): number {
  const typed = typeof value === 'string' && /^\s*[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?\s*$/i.test(value);
  const number = typeof value === 'number' || typed ? Number(value) : NaN;
  if (number >= min && number <= max && (type === 'number' || Number.isInteger(number))) return number;
  throw new InputError(`error.option.${type}`, { name, min, max, value: shown(value) });
}

function parseText(name: string, value: unknown, max: number, choices?: readonly string[]): string {
  if (typeof value !== 'string' || value.length > max) throw new InputError('error.option.text', { name, max });
  return choices ? findId({ key: 'type.value' }, value, choices) : value;
}

function meansAll(spec: OptionSpec | undefined, value: unknown): spec is ListOption {
  return spec?.type === 'list' && spec.all === true && /(^|[,，])\s*all\s*($|[,，])/i.test(String(value));
}

function parseList(name: string, spec: ListOption, value: unknown): string[] {
  const { max, choices, perSeat } = spec;
  if (choices && meansAll(spec, value)) return [...choices];
  const entries: unknown[] = Array.isArray(value) ? value : typeof value === 'string' ? value.split(/[,，]/) : [value];
  const trimmed = entries.map((entry) => (typeof entry === 'string' ? entry.trim() : entry));
  const kept = perSeat
    ? trimmed.slice(0, trimmed.findLastIndex((entry) => entry !== '') + 1)
    : trimmed.filter((entry) => entry !== '');
  if (kept.length > max) throw new InputError('error.option.list', { name, max });
  return kept.map((entry) => (entry === '' ? '' : parseText(name, entry, choices ? MAX_LONG_TEXT : MAX_TEXT, choices)));
}

function parseOption(name: string, spec: OptionSpec, value: unknown, readFile?: ReadFile): OptionValue {
  if (value === undefined) return spec.type === 'list' ? [] : spec.default;
  switch (spec.type) {
    case 'integer':
    case 'number':
      return parseNumber(name, spec, value);
    case 'boolean': {
      const truth = TRUTH.get(shown(value).trim().toLowerCase());
      if (truth === undefined) throw new InputError('error.option.boolean', { name, value: shown(value) });
      return truth;
    }
    case 'text':
      return parseText(name, value, MAX_LONG_TEXT, spec.choices);
    case 'file':
      if (!readFile) throw new InputError('error.option.file', { name });
      return readFile(parseText(name, value, MAX_LONG_TEXT));
    case 'list':
      return parseList(name, spec, value);
  }
}

/** Checks given values, typed or as text, against their specifications, and fills in the defaults. */
export function parseOptions(
  specs: OptionSpecs = {},
  given: Readonly<Record<string, unknown>> = {},
  readFile?: ReadFile,
): OptionValues {
  const names = Object.keys(specs);
  const values = new Map(
    Object.entries(given).map(([name, value]) => [findId({ key: 'type.option' }, name, names), value]),
  );
  return Object.fromEntries(
    Object.entries(specs).map(([name, spec]) => [name, parseOption(name, spec, values.get(name), readFile)]),
  );
}

/** Options as they were given, with each `all` spelled out, so that they mean the same once more choices exist. */
export function spellOut<Given extends Readonly<Record<string, unknown>> | undefined>(
  specs: OptionSpecs = {},
  given: Given,
): Given {
  const entries = Object.entries(given ?? {}).map(([name, value]) => {
    const spec = specs[findId({ key: 'type.option' }, name, Object.keys(specs))];
    return [name, meansAll(spec, value) ? spec.choices?.join() : value];
  });
  return given && (Object.fromEntries(entries) as Given);
}

/** Splits settings written as `name=value`. A later one overrides an earlier one. */
export function parseAssignments(settings: readonly string[]): Record<string, string> {
  const pairs = settings.map((setting): [string, string] => {
    const equals = setting.indexOf('=');
    if (equals < 1) throw new InputError('error.setting', { setting: shown(setting) });
    return [setting.slice(0, equals).trim(), setting.slice(equals + 1)];
  });
  return Object.fromEntries(new Map(pairs.map((pair) => [pair[0].toLowerCase(), pair])).values());
}
