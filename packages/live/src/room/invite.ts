import { roomError } from './messages.js';

/** What a link to a room holds. The secrets come after the `#`, which a browser never sends and no proxy logs. */
export interface Invite {
  /** The server's address, with its path and a closing slash. */
  readonly server: string;
  /** A room's key, or its short code. */
  readonly room: string;
  /** Only in a private link, which leads to one member's seat. */
  readonly token?: string;
}

/** A server's address as people type it, in the form that an invite has. */
export function serverOf(address: string): string {
  const typed = address.trim();
  const link = /^\w+:\/\//.test(typed) ? typed : `http://${typed}`;
  if (!/^https?:/i.test(link)) throw roomError('invite');
  try {
    const { origin, pathname } = new URL(link);
    return origin + pathname.replace(/\/(index\.html)?$|$/, '/');
  } catch {
    throw roomError('invite');
  }
}

export function parseInvite(link: string): Invite {
  const [, server, room, token] = /^([^#]*)#\/room\/([\w-]+)(?:\/([\w-]+))?\/?$/.exec(link.trim()) ?? [];
  if (!server || !room) throw roomError('invite');
  return { server: serverOf(server), room, token };
}

export function inviteLink({ server, room, token }: Invite): string {
  return `${server}#/room/${room}${token ? `/${token}` : ''}`;
}
