import { InputError, LOCALES, PluginError, Translator, engineMessages } from '@peachgarden/engine';
import type { Param } from '@peachgarden/engine';
import { createBirpc } from 'birpc';
import type { News } from '../protocol.js';
import { createHandlers } from './commands.js';
import type { Packs } from './packs.js';

/** The page has the text of its own keys and of the rules. The rest is translated here, into every language that it may switch to. */
async function explain(error: unknown, packs: Packs): Promise<Param> {
  if (error instanceof PluginError) {
    const place = packs.thrownAt?.(error);
    const result = { key: 'web.error.plugin', params: { plugin: error.plugin, reason: error.message } };
    return place ? { key: 'web.result.thrown', params: { result, place } } : result;
  }
  if (!(error instanceof InputError)) {
    return { key: 'web.error.failed', params: { reason: error instanceof Error ? error.message : String(error) } };
  }
  if (error.detail.key.startsWith('web.')) return error.detail;
  await packs.parts?.errors().catch(() => undefined);
  const words = LOCALES.map((locale) => new Translator(locale, engineMessages, error.catalog));
  if (!words[0]?.has(error.detail.key)) return error.detail;
  return { text: Object.fromEntries(words.map((each) => [each.locale, each.text(error.detail)])) };
}

/** Answers the page's commands, and any further `commands`. One that fails is answered with its cause, ready to show. */
export function serve(packs: Packs, { post = (message: unknown) => postMessage(message), commands = {} } = {}): void {
  const handlers = createHandlers(packs, (name, ...args) => void page.$callEvent(name, ...(args as never)));
  const page = createBirpc<News, object, false>(
    { ...handlers, ...commands },
    {
      post,
      on: (listener) => addEventListener('message', ({ data }) => listener(data)),
      proxify: false,
      resolver:
        (_, handler) =>
        async (...args: unknown[]) => {
          try {
            return await handler(...args);
          } catch (error) {
            // eslint-disable-next-line @typescript-eslint/only-throw-error -- it crosses to the page as plain data
            throw await explain(error, packs);
          }
        },
    },
  );
}
