import type { Node } from '@babel/types';
import type { LoadError } from '../load/load-error.js';
import type { Loader } from '../source/loader.js';
import { definedAt } from '../source/locate.js';
import { nameOf } from '../source/source.js';
import type { Source } from '../source/source.js';
import type { Finding } from './finding.js';

/** A finding, with the file and line where they are known. */
export interface Placed extends Omit<Finding, 'stack' | 'skill'> {
  readonly where?: string;
}

/** Where to look in a plugin's file for a fault that leaves no stack. */
const LIKELY: Partial<Record<Finding['kind'], (source: Source) => Node | undefined>> = {
  // State outside the table is most often a variable at the top.
  state: (source) =>
    source.all('VariableDeclaration').find((node) => node.kind !== 'const' && source.parent(node)?.type === 'Program'),
  // A role is a plain field.
  leak: (source) => source.all('MemberExpression').find(({ property }) => nameOf(property) === 'role'),
};

/** Gives a finding the line at fault or, failing that, the line where its plugin is defined. */
export function place({ stack, skill, ...finding }: Finding, loader: Loader): Placed {
  const definition = definedAt(loader.sources, skill ?? finding.plugin);
  const source = [...loader.sources.values()].find(({ name }) => name === definition?.replace(/:\d+$/, ''));
  const likely = source && LIKELY[finding.kind]?.(source);
  return { ...finding, where: loader.placeOf(stack) ?? (likely ? source.where(likely) : definition) };
}

/** A mistake at load as a finding. `plugin` is the name to give if it lies in no one definition. */
export function loadFinding({ place: { where, subject }, problem }: LoadError, plugin: string): Placed {
  return { kind: 'load', plugin: subject?.id ?? plugin, detail: problem, where };
}
