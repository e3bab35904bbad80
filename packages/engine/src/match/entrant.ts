import { HUMAN } from '../plugins/opponent.js';
import type { Opponent } from '../plugins/opponent.js';
import { parseAssignments, parseOptions } from '../plugins/options.js';
import type { OptionValues, ReadFile } from '../plugins/options.js';
import type { Registry } from '../plugins/registry.js';

/** An opponent with its settings, or a person. */
export interface Entrant {
  /** Its id and settings, as in `mcts:iterations=5000`. */
  readonly name: string;
  /** Absent for a person. */
  readonly opponent?: Opponent;
  readonly settings: OptionValues;
}

/** Reads `id` or `id:name=value:name=value`. A colon inside a value, as in a Windows path, is kept. */
export function parseEntrant(registry: Registry, spec: string, readFile?: ReadFile): Entrant {
  const [, id = '', rest] = /^([^:]*)(?::(.*))?$/s.exec(spec.trim()) ?? [];
  const assignments = rest ? rest.split(/:(?=[a-z]\w*=)/i) : [];
  const opponent = id.toLowerCase() === HUMAN ? undefined : registry.opponent(id);
  const settings = parseOptions(opponent?.settings, parseAssignments(assignments), readFile);
  return { name: [opponent?.id ?? HUMAN, ...assignments].join(':'), opponent, settings };
}
