// The worker in which a draft runs. The draft can do all that this code can, so nothing here is a guard.
import { PluginCheck, checkMessages } from '@peachgarden/authoring/check';
import type { Placed } from '@peachgarden/authoring/check';
import { LoadError, loadMessages } from '@peachgarden/authoring/load';
import { definedAt } from '@peachgarden/authoring/source';
import { newPlugin } from '@peachgarden/authoring/templates';
import { proveLesson } from '@peachgarden/cards/lessons';
import { scenario } from '@peachgarden/cards/testing';
import { LOCALES, Translator, engineMessages } from '@peachgarden/engine';
import type { Message, Param } from '@peachgarden/engine';
import { conformanceMessages } from '@peachgarden/engine/testing';
import type { Table } from '@peachgarden/live';
import { contentOf, describe } from '@peachgarden/live/library';
import { createRegistry } from '@peachgarden/packs';
import { serve } from '../../worker/serve.js';
import type { Handlers } from '../sandbox/protocol.js';
import { Draft } from './draft.js';
import { withKeptTest } from './kept-test.js';
import { post, tell, working } from './news.js';
import { trialCommands } from './trial.js';

const TYPES = ['player', 'card', 'game', 'opponent'] as const;

let draft: Draft;
let table: Table | undefined;

/** The page has none of these texts, and may change its language. */
function inEveryLanguage(message: Message): Param {
  const catalogs = [engineMessages, createRegistry().catalog, conformanceMessages, loadMessages, checkMessages];
  return {
    text: Object.fromEntries(LOCALES.map((locale) => [locale, new Translator(locale, ...catalogs).text(message)])),
  };
}

const commands: Handlers<'create' | 'take' | 'look' | 'check' | 'keep'> = {
  create(beginning, originals) {
    const sources = JSON.parse(originals) as Record<string, string>;
    const { id, files } = newPlugin({ registry: createRegistry(), sources, scenario, version: '' }, beginning);
    return { name: id, code: files[`${id}.ts`] ?? '', tests: files[`${id}.test.ts`] ?? '' };
  },
  take(program) {
    draft = new Draft(program);
  },
  async look() {
    working();
    try {
      const { packs, registry } = await draft.load();
      const plugins = TYPES.flatMap((type) =>
        registry[`${type}s`]
          .filter((plugin) => packs.some((pack) => pack === registry.packOf(plugin)))
          .map(({ id }) => ({ type, id, where: definedAt(draft.loader.sources, id) })),
      );
      return { plugins, content: contentOf(registry) };
    } catch (error) {
      if (!(error instanceof LoadError)) throw error;
      return { plugins: [], finding: { message: inEveryLanguage(error.problem), where: error.place.where } };
    }
  },
  check() {
    const report = ({ detail, where }: Placed): void => tell('found', { message: inEveryLanguage(detail), where });
    const progress = (done: number, total: number): void => tell('progress', done / total);
    return new PluginCheck(draft.loader, { beat: working, progress, report, prove: proveLesson }).run([draft.file], 0);
  },
  async keep(title) {
    const exports = (await draft.loader.import(`/${draft.file}`)) as Record<string, unknown>;
    return withKeptTest(draft.program, exports, title, table?.save.round?.record);
  },
};

Object.assign(Error, { stackTraceLimit: 16 });
serve(
  {
    library: async () => describe((await draft.load()).registry),
    registry: async () => (await draft.load()).registry,
    thrownAt: (error) => draft.loader.thrownAt(error),
    opened: (opened) => (table = opened),
  },
  { post, commands: { ...commands, ...trialCommands(() => draft) } },
);
