import { LOCALES, Translator } from '@peachgarden/engine/text';
import type { Param } from '@peachgarden/engine/text';
import { inviteLink, joinRoom, parseInvite } from '@peachgarden/live/room';
import type { Invite, JoinOptions, RoomSeat } from '@peachgarden/live/room';
import type { Joined } from '../../protocol.js';
import { forgetPlace, keepPlace, keepTabToken, placesOn, tabToken } from './places.js';
import type { Place } from './places.js';
import { askServer, explain, reasonOf } from './server.js';
import type { ServerInfo } from './server.js';

const RETRY_MS = 1500;
/** The failures that time may mend. */
const PASSING = ['unreachable', 'busy', 'rate'];
/** Those after which a token is worth nothing. */
const FINAL = ['unknown', 'token', 'removed'];

/** One tab's part in a room: going in, coming back, and leaving. */
export class Membership {
  /** Set while it is in the room. */
  joined: Joined | undefined;
  info: ServerInfo | undefined;
  entering = false;
  /** Why it is not in the room, and the stable name of that. */
  problem: Param | undefined;
  reason: string | undefined;
  readonly #invite: Invite | undefined;
  #seat: RoomSeat | undefined;
  #stopListening: (() => void) | undefined;
  #kept = '';
  #closed = false;

  constructor(
    link: string,
    private readonly changed: () => void,
  ) {
    try {
      this.#invite = parseInvite(link);
    } catch (error) {
      this.#fail(error);
      return;
    }
    const token = this.#invite.token ?? tabToken(this.#link);
    if (token) void this.enter({ token });
  }

  /** The places that this browser has in the room already. */
  get known(): Place[] {
    const { server = '', room = '' } = this.#invite ?? {};
    return placesOn(server).filter(({ key, code }) => key === room || code === room.toUpperCase());
  }

  /** With a token it keeps trying for as long as the server is away. */
  async enter(options: JoinOptions): Promise<void> {
    if (this.entering || this.joined || !this.#invite) return;
    const { server, room } = this.#invite;
    this.entering = true;
    this.problem = this.reason = undefined;
    this.changed();
    while (this.entering && !this.#closed) {
      try {
        const info = (this.info = await askServer(server));
        // A code expires, so a place is found again by its room's key.
        const { key = room } = placesOn(server).find(({ token }) => token === options.token) ?? {};
        this.#sit(await joinRoom(inviteLink({ server, room: key }), options), info);
      } catch (error) {
        this.#fail(error, options.token);
        this.entering = Boolean(options.token) && PASSING.includes(this.reason ?? '');
        this.changed();
        if (this.entering) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }

  /** A seat that a bot is keeping in mid-round, or that cannot be given up just now, can still be found on Home. */
  async leave(): Promise<void> {
    const seat = this.#seat;
    if (!seat) return;
    const forGood = seat.connected && !seat.room.trouble;
    const kept = !forGood || (seat.room.stage === 'playing' && seat.seat !== undefined);
    this.#stopListening?.();
    this.#seat = undefined;
    if (forGood) await seat.leave().catch(() => undefined);
    seat.close();
    if (!kept) forgetPlace(seat.token);
    for (const link of [this.#link, seat.invite]) keepTabToken(link);
    this.joined = undefined;
    this.changed();
  }

  /** Drops the connection, and keeps the place. */
  close(): void {
    this.#closed = true;
    this.#stopListening?.();
    this.#seat?.close();
  }

  get #link(): string {
    return inviteLink({ ...(this.#invite as Invite), token: undefined });
  }

  #sit(seat: RoomSeat, { library }: ServerInfo): void {
    this.entering = false;
    this.problem = this.reason = undefined;
    this.#seat = seat;
    this.joined = { seat, library };
    for (const link of [this.#link, seat.invite]) keepTabToken(link, seat.token);
    this.#stopListening = seat.listenToRoom(() => this.#hear(seat));
    if (this.#closed) this.close();
  }

  #hear(seat: RoomSeat): void {
    if (seat.ended) {
      this.joined = this.#seat = undefined;
      this.#fail(seat.ended, seat.token);
    } else {
      this.#remember(seat);
      if (seat.connected && seat.room.edition !== this.info?.edition) void this.#refresh(seat);
    }
    this.changed();
  }

  /** The server came back with other plugins. If it has gone again, its next word brings this here again. */
  async #refresh(seat: RoomSeat): Promise<void> {
    const info = await askServer((this.#invite as Invite).server).catch(() => undefined);
    if (!info || seat !== this.#seat || info.edition === this.info?.edition) return;
    this.info = info;
    this.joined = { seat, library: info.library };
    this.changed();
  }

  #remember({ room: { key, code, members, you, setup }, token }: RoomSeat): void {
    const catalog = this.info?.library.content.catalog ?? {};
    const title = { key: `game.${setup.game}.name` };
    const place: Place = {
      server: (this.#invite as Invite).server,
      key,
      code,
      token,
      name: members.find(({ id }) => id === you)?.name ?? '',
      game: Object.fromEntries(LOCALES.map((locale) => [locale, new Translator(locale, catalog).text(title)])),
      others: members.filter(({ id }) => id !== you).map(({ name }) => name),
    };
    if (JSON.stringify(place) !== this.#kept) keepPlace(place);
    this.#kept = JSON.stringify(place);
  }

  #fail(error: unknown, token?: string): void {
    this.problem = explain(error);
    this.reason = reasonOf(error);
    if (!token || !FINAL.includes(this.reason ?? '')) return;
    forgetPlace(token);
    keepTabToken(this.#link);
  }
}
