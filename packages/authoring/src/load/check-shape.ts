import type { Message, Param } from '@peachgarden/engine';
import type { core } from 'zod/mini';
import { nearest, slipOf } from '../nearest.js';
import { LoadError } from './load-error.js';
import { SHAPES } from './shapes.js';

type Issue = core.$ZodIssue;
type Loose = Readonly<Record<PropertyKey, unknown>>;

/** What an author can define. */
export type Definable = keyof typeof SHAPES;

const at = (value: unknown, path: readonly PropertyKey[]): unknown =>
  path.reduce((inner, field) => (inner as Loose | undefined)?.[field], value);

/** Of the alternatives of a union, the one that the author meant is the one whose faults lie inside the value. */
function narrow(issue: Issue): Issue[] {
  if (issue.code !== 'invalid_union') return [issue];
  const meant = issue.errors.find((branch) => branch.every((it) => it.path.length || it.code === 'unrecognized_keys'));
  return meant ? meant.flatMap((inner) => narrow({ ...inner, path: [...issue.path, ...inner.path] })) : [issue];
}

function expected(issue: Issue): Param {
  const oneOf = (values: readonly unknown[]): Message => ({
    key: 'load.expect.one-of',
    params: { values: values.map((value) => `'${String(value)}'`) },
  });
  if (issue.code === 'invalid_value') return oneOf(issue.values);
  if (issue.code === 'invalid_type') {
    return { key: `load.expect.${issue.expected === 'record' ? 'object' : issue.expected}` };
  }
  if (issue.code !== 'invalid_union') return { key: `load.expect.${issue.message}` };
  const [first, second] = issue.errors.map(([inner]) => expected(inner as Issue));
  if (first === undefined || second === undefined) return oneOf('options' in issue ? (issue.options ?? []) : []);
  return { key: 'load.expect.either', params: { first, second } };
}

function shown(value: unknown): Param {
  if (typeof value === 'function') return { key: 'load.value.function' };
  if (typeof value === 'object' && value) return { key: `load.expect.${Array.isArray(value) ? 'array' : 'object'}` };
  if (typeof value !== 'string') return String(value);
  // A suit typed as an emoji ends in an invisible character, and would look the same as the right one.
  const spelt = (character: string): string => `\\u{${character.codePointAt(0)?.toString(16)}}`;
  return `'${value.slice(0, 60).replace(/\p{Default_Ignorable_Code_Point}/gu, spelt)}'`;
}

interface Mistake {
  readonly path: readonly PropertyKey[];
  readonly problem: Message;
}

function unknownField(parent: readonly PropertyKey[], field: string, meant: string): Mistake {
  const path = [...parent, field];
  return { path, problem: { key: 'load.unknown-field', params: { field: path.join('.'), nearest: meant } } };
}

/** `lenient` is for an instance of a class, which may hold whatever it likes besides the fields of a plugin. */
function mistakes(issue: Issue, definition: unknown, lenient: boolean): Mistake[] {
  const { path } = issue;
  if (issue.code === 'unrecognized_keys') {
    const known = issue.message.split(',');
    return issue.keys.flatMap((field) => {
      const absent = known.filter((name) => at(definition, [name]) === undefined);
      const meant = lenient && !path.length ? slipOf(field, absent) : nearest(field, known);
      return meant === undefined ? [] : [unknownField(path, field, meant)];
    });
  }
  const value = at(definition, path);
  const params = { field: path.join('.'), expected: expected(issue), value: shown(value) };
  return [{ path, problem: { key: value === undefined ? 'load.missing-field' : 'load.wrong-type', params } }];
}

/** Text may have any fields, so only one that looks like a slip for a missing `name` or `rule` is refused. */
function textSlips(owner: unknown, path: readonly PropertyKey[]): Mistake[] {
  const { text, skills } = (owner ?? {}) as Loose;
  const own = Object.entries(text ?? {}).flatMap(([locale, texts]: [string, unknown]) => {
    const given = Object.keys(texts ?? {});
    const absent = ['name', 'rule'].filter((field) => !given.includes(field));
    return given.flatMap((field) => {
      const meant = slipOf(field, absent);
      return meant ? [unknownField([...path, 'text', locale], field, meant)] : [];
    });
  });
  const inner = Array.isArray(skills) ? skills.flatMap((skill, index) => textSlips(skill, ['skills', index])) : [];
  return [...own, ...inner];
}

/** Throws `LoadError` for the first field, at any depth, that is misspelt, missing or of the wrong type. */
export function checkShape(where: string, type: Definable, definition: object, lenient = false): void {
  const issues = SHAPES[type].safeParse(definition).error?.issues.flatMap(narrow) ?? [];
  // A misspelt field is often why another one is missing, so it is named first.
  const misspelt = (issue: Issue): number => Number(issue.code === 'unrecognized_keys');
  const [first] = [
    ...textSlips(definition, []),
    ...issues.sort((a, b) => misspelt(b) - misspelt(a)).flatMap((issue) => mistakes(issue, definition, lenient)),
  ];
  if (!first) return;
  const { id } = definition as Loose;
  const subject = { type, id: typeof id === 'string' ? id : '?' };
  throw new LoadError({ where, subject, path: first.path.map(String) }, first.problem);
}
