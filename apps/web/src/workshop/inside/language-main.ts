// The worker of the editor. The build puts TypeScript before this, and a call of `start` after it.
import { createBirpc } from 'birpc';
import { languageCommands } from './language.js';
import { post } from './news.js';

export function start(...given: Parameters<typeof languageCommands>): void {
  createBirpc(languageCommands(...given), {
    post,
    on: (listener) => addEventListener('message', ({ data }) => listener(data)),
    proxify: false,
  });
}
