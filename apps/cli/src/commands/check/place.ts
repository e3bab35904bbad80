import type { Node } from '@babel/types';
import type { Finding } from '@peachgarden/authoring/check';
import type { LoadError } from '@peachgarden/authoring/load';
import { definedAt, stackPlace } from '../../plugins/locate.js';
import { nameOf } from '../../plugins/source.js';
import type { Source } from '../../plugins/source.js';
import type { Placed } from './protocol.js';

type Sources = ReadonlyMap<string, Source>;

/** Where `find` first has a result in the file of a definition. */
function beside(
  definition: string | undefined,
  sources: Sources,
  find: (source: Source) => Node | undefined,
): string | undefined {
  for (const source of sources.values()) {
    const node = find(source);
    const where = node && source.where(node);
    if (where && where.replace(/\d+$/, '') === definition?.replace(/\d+$/, '')) return where;
  }
  return undefined;
}

/** State outside the table is most often a variable at the top of the plugin's file. */
function variableBeside(definition: string | undefined, sources: Sources): string | undefined {
  return beside(definition, sources, (source) =>
    source.all('VariableDeclaration').find((node) => node.kind !== 'const' && source.parent(node)?.type === 'Program'),
  );
}

/** A role is a plain field, so reading one leaves no stack. */
function roleBeside(definition: string | undefined, sources: Sources): string | undefined {
  return beside(definition, sources, (source) =>
    source.all('MemberExpression').find(({ property }) => nameOf(property) === 'role'),
  );
}

/** Gives a finding the line at fault or, failing that, the line where its plugin is defined. */
export function place({ stack, skill, ...finding }: Finding, sources: Sources): Placed {
  const definition = definedAt(sources, skill ?? finding.plugin);
  const variable = finding.kind === 'state' ? variableBeside(definition, sources) : undefined;
  const role = finding.kind === 'leak' ? roleBeside(definition, sources) : undefined;
  return { ...finding, where: stackPlace(stack ?? '', sources.keys()) ?? variable ?? role ?? definition };
}

/** A mistake at load as a finding. `plugin` is the name to give if it lies in no one definition. */
export function loadFinding({ place: { where, subject }, problem }: LoadError, plugin: string): Placed {
  return { kind: 'load', plugin: subject?.id ?? plugin, detail: problem, where };
}
