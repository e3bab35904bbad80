// A room in words, for both front ends.
import { HUMAN } from '@peachgarden/engine';
import type { Param } from '@peachgarden/engine';
import type { ChatLine, Member } from '@peachgarden/live/room';
import type { Guest } from './guest.js';

function noted(name: Param, notes: Readonly<Record<string, boolean | undefined>>): Param {
  const held = Object.keys(notes).flatMap((note) => (notes[note] ? { key: `join.${note}` } : []));
  return held.length ? { key: 'join.noted', params: { name, notes: held } } : name;
}

function memberName({ far, seat: { present } }: Guest, { id, name, seat = -1, connected }: Member): Param {
  const { you, host } = far.room;
  return noted(name, { you: id === you, host: id === host, offline: !connected, away: present?.away.includes(seat) });
}

/** Who has each seat, and then who looks on. */
export function roster(guest: Guest): Param[] {
  const { members, setup } = guest.far.room;
  const seats = (guest.seat.present ?? setup).opponents.map((opponent, seat): Param => {
    const member = members.find((each) => each.seat === seat);
    const other =
      opponent === HUMAN ? { key: 'join.free' } : noted({ key: `opponent.${opponent}.name` }, { bot: true });
    return {
      key: 'join.seat',
      params: { number: seat, name: { seat, name: member ? memberName(guest, member) : other } },
    };
  });
  const names = members.filter(({ seat }) => seat === undefined).map((member) => memberName(guest, member));
  return names.length ? [...seats, { key: 'join.onlookers', params: { names } }] : seats;
}

/** What is to be played, and how others can come. The first line is the title. */
export function lobbyLines({ far }: Guest): Param[] {
  const { setup, code } = far.room;
  const { game, clock, options } = setup;
  return [
    { key: 'join.lobby', params: { game: { key: `game.${game}.name` } } },
    [
      clock === 'none' ? { key: 'join.clock.none' } : { key: 'join.clock', params: { ...clock } },
      ...Object.entries(options).map(([name, value]) => `${name}=${String(value)}`),
    ],
    { key: 'join.invite', params: { invite: far.invite } },
    ...(code ? [{ key: 'join.code', params: { code } }] : []),
  ];
}

export function chatLine({ name, text }: ChatLine): Param {
  return name === undefined ? text : { key: 'join.said', params: { name, text } };
}

/** Why this member cannot play just now, if anything is in the way. */
export function hindrance({ far, seat, isAway }: Guest): Param | undefined {
  if (!far.connected) return { key: 'join.reconnecting' };
  return (
    far.room.trouble ?? (isAway ? { key: 'join.kept' } : seat.present?.paused ? { key: 'join.paused' } : undefined)
  );
}

/** Who is asked, and for how much longer. `brief` is the key of the text for a brief window. */
export function clockLine({ far, seat, seconds }: Guest, brief: string): Param | undefined {
  const { ask, waitingFor = [], away = [] } = seat.present ?? {};
  const clock = seconds === undefined ? '' : { key: 'join.seconds', params: { seconds } };
  if (ask) return { key: ask.brief ? brief : 'join.asked', params: { clock, seconds: seconds ?? 0 } };
  const names = far.room.members.flatMap(({ seat = -1, name }) =>
    waitingFor.includes(seat) && seat !== far.seat && !away.includes(seat) ? { seat, name } : [],
  );
  return names.length ? { key: 'join.waiting', params: { names, clock } } : undefined;
}
