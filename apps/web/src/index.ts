// The public face of the page: `peachgarden/web`, and the script that other people's pages load.
import { Host, pluginUrls } from './client/host.js';
import type { Content } from './protocol.js';

export { BoardElement } from './elements/board/board.js';
export { CardElement } from './elements/cards/card.js';
export { HandElement } from './elements/cards/hand.js';
export { GameElement } from './elements/game/game.js';
export { LogElement } from './elements/game/log.js';
export { ScoreboardElement } from './elements/game/scoreboard.js';
export { ReplayElement } from './elements/replay/replay.js';
export { TableElement } from './elements/table/table.js';
export type { PeachEvents } from './elements/base/events.js';
export type { Content } from './protocol.js';

/** The text and the looks of every built-in plugin and of any packs at these URLs, for an element's `content`. */
export async function loadContent(...plugins: readonly string[]): Promise<Content> {
  const host = new Host(plugins.flatMap(pluginUrls));
  try {
    return (await host.call('library', true)).content;
  } finally {
    host.close();
  }
}
