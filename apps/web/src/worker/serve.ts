import { InputError, LOCALES, PluginError, Translator, engineMessages } from '@peachgarden/engine';
import type { Param } from '@peachgarden/engine';
import type { Reply, Request } from '../protocol.js';
import { createHandlers } from './commands.js';
import type { Packs } from './packs.js';

/** The page has the text of its own keys. The rest is translated here, into every language that it may switch to. */
function explain(error: unknown, place: string | undefined): Param {
  if (error instanceof PluginError) {
    const result = { key: 'web.error.plugin', params: { plugin: error.plugin, reason: error.message } };
    return place ? { key: 'web.result.thrown', params: { result, place } } : result;
  }
  if (!(error instanceof InputError)) {
    return { key: 'web.error.failed', params: { reason: error instanceof Error ? error.message : String(error) } };
  }
  if (error.detail.key.startsWith('web.')) return error.detail;
  const words = LOCALES.map((locale) => new Translator(locale, engineMessages, error.catalog));
  return { text: Object.fromEntries(words.map((each) => [each.locale, each.text(error.detail)])) };
}

/** Answers the page's commands, one at a time and in order, even while an opponent answers asynchronously. */
export function serve(packs: Packs): void {
  const post = (reply: Reply): void => postMessage(reply);
  const handlers = createHandlers(packs, post);
  const answer = async ({ id, command, args }: Request): Promise<void> => {
    try {
      post({ id, result: await (handlers[command] as (...values: readonly unknown[]) => unknown)(...args) });
    } catch (error) {
      post({ id, problem: explain(error, packs.thrownAt?.(error)) });
    }
  };
  let queue = Promise.resolve();
  addEventListener('message', ({ data }: MessageEvent<Request>) => {
    queue = queue.then(() => answer(data));
  });
}
