import { InputError, Translator, engineMessages } from '@peachgarden/engine';
import type { Catalog } from '@peachgarden/engine';
import type { Library } from '@peachgarden/live/library';
import { callServer, joinRoom, parseInvite, roomMessages } from '@peachgarden/live/room';
import type { JoinOptions } from '@peachgarden/live/room';
import type { Context } from '../../frame/command.js';
import { Failure } from '../../frame/errors.js';
import { frameMessages } from '../../frame/messages.js';
import { invocation } from '../../terminal/invocation.js';
import { shellWord } from '../../terminal/shell-word.js';
import type { Generals } from '../../views/reference.js';
import { play } from '../play/command.js';
import { Quit, attend } from '../play/frontend.js';
import { scoreLine } from '../play/score.js';
import { RoomDevice } from './device.js';
import { Guest } from './guest.js';
import { RoomLines } from './lines.js';
import { joinMessages } from './messages.js';
import { RoomScreen } from './screen.js';

/** A server's texts and generals, as data. They are filled in again if it comes back with other plugins. */
class ServerContent {
  readonly catalog: Catalog = {};
  readonly players: Generals[number][] = [];
  #edition: string | undefined;

  constructor(private readonly server: string) {}

  async load(edition?: string): Promise<void> {
    if (edition !== undefined && edition === this.#edition) return;
    const answer = await callServer<{ edition: string; library: Library }>(this.server, 'library');
    const { catalog, players = {} } = answer.library.content;
    this.#edition = answer.edition;
    Object.assign(this.catalog, catalog);
    this.players.splice(0, Infinity, ...Object.entries(players).map(([id, { kingdom }]) => ({ id, kingdom })));
  }
}

/** The call was right, whatever the server has said. */
function asFailure(error: unknown): Error {
  return error instanceof InputError
    ? new Failure(error.detail.key, error.detail.params, error.catalog)
    : (error as Error);
}

/** Plays in a room, on the whole screen or by lines, until the person leaves or is put out. */
export async function main(context: Context<JoinOptions>): Promise<number | undefined> {
  const { name, token, watch } = context.flags;
  const [invite = ''] = context.args;
  const content = new ServerContent(parseInvite(invite).server);
  const far = await content
    .load()
    .then(() => joinRoom(invite, { name, token, watch }))
    .catch((error: unknown) => Promise.reject(asFailure(error)));

  // The server's texts come first, so that they cannot replace the terminal's own.
  const catalogs = [engineMessages, content.catalog, frameMessages, roomMessages, play.messages, joinMessages];
  const translator = new Translator(context.out.translator.locale, ...catalogs);
  const [out, err] = [context.out.using(translator), context.err.using(translator)];
  const command = err.text(`${invocation()} join ${shellWord(far.privateLink)}`);
  const showWayBack = (): void => err.paragraphs({ key: 'join.come-back', params: { command } });
  // Now, in case the process is killed, and again at the end, where it is looked for.
  showWayBack();
  const guest = new Guest(far);
  const onScreen = process.stdin.isTTY && out.isTerminal;
  const frontend = onScreen
    ? new RoomScreen(new RoomDevice(process.stdin, process.stdout, out, guest), out, guest, content.players)
    : new RoomLines(process.stdin, out, err, guest, content.players);
  const stopListening = far.listenToRoom(({ edition }) => {
    if (far.ended)
      frontend.interrupt(
        guest.gone || far.ended.detail.key === 'room.error.closed' ? new Quit() : asFailure(far.ended),
      );
    // Without them, the texts that it has will do until the room next changes.
    else content.load(edition).catch(() => undefined);
  });
  process.stdout.once('error', () => frontend.interrupt(new Quit()));

  return attend(frontend, () => {
    stopListening();
    far.close();
    const now = guest.seat.present;
    if (now && (onScreen || !now.outcome)) out.line(scoreLine(now, [...now.opponents.keys()]));
    if (!guest.gone && far.ended?.detail.key === 'room.error.closed') showWayBack();
  });
}
