import { pageHost } from '@peachgarden/authoring/page';
import { Loader, filesInMemory } from '@peachgarden/authoring/source';
import { expect, test } from '@peachgarden/authoring/testing';
import { scenario } from '@peachgarden/cards/testing';
import type { Pack, Registry } from '@peachgarden/engine';
import { checkGame } from '@peachgarden/engine/testing';
import { builtinPacks, createRegistry } from '@peachgarden/packs';
import { API } from '../../worker/api.js';
import type { Program } from '../sandbox/protocol.js';
import { tell } from './news.js';

const modules = [...API, ['peachgarden/testing', { expect, test, scenario, checkGame }] as const];
const api = new Map(modules.map(([name, module]) => [name, () => module]));

/** A draft as two files, which load as they would with `--plugin`. */
export class Draft {
  readonly file: string;
  readonly loader: Loader;
  #loaded: Promise<{ packs: readonly Pack[]; registry: Registry }> | undefined;

  constructor(readonly program: Program) {
    const { name, code, tests } = program;
    this.file = `${name}.ts`;
    const files = filesInMemory({ [this.file]: code, ...(tests.trim() && { [`${name}.test.ts`]: tests }) });
    this.loader = new Loader(pageHost({ files, api, builtins: builtinPacks }, (where) => tell('looping', where)));
  }

  /** Rejects with `LoadError`. */
  load(): Promise<{ packs: readonly Pack[]; registry: Registry }> {
    return (this.#loaded ??= this.loader
      .load([this.file])
      .then(({ packs }) => ({ packs, registry: createRegistry(...packs) })));
  }
}
