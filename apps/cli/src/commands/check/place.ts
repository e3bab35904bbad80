import type { Finding } from '@peachgarden/authoring/check';
import type { LoadError } from '@peachgarden/authoring/load';
import { definedAt, stackPlace } from '../../plugins/locate.js';
import type { Source } from '../../plugins/source.js';
import type { Placed } from './protocol.js';

type Sources = ReadonlyMap<string, Source>;

/** State outside the table is most often a variable at the top of the plugin's file. */
function variableBeside(definition: string | undefined, sources: Sources): string | undefined {
  for (const source of sources.values()) {
    const variable = source
      .all('VariableDeclaration')
      .find((node) => node.kind !== 'const' && source.parent(node)?.type === 'Program');
    const where = variable && source.where(variable);
    if (where && where.replace(/\d+$/, '') === definition?.replace(/\d+$/, '')) return where;
  }
  return undefined;
}

/** Gives a finding the line at fault or, failing that, the line where its plugin is defined. */
export function place({ stack, skill, ...finding }: Finding, sources: Sources): Placed {
  const definition = definedAt(sources, skill ?? finding.plugin);
  const variable = finding.kind === 'state' ? variableBeside(definition, sources) : undefined;
  return { ...finding, where: stackPlace(stack ?? '', sources.keys()) ?? variable ?? definition };
}

/** A mistake at load as a finding. `plugin` is the name to give if it lies in no one definition. */
export function loadFinding({ place: { where, subject }, problem }: LoadError, plugin: string): Placed {
  return { kind: 'load', plugin: subject?.id ?? plugin, detail: problem, where };
}
