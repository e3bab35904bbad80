import type { Localized, Message, Param, PluginText, SeatParam } from '@peachgarden/engine';
import { shown } from '../table/face.js';
import type { Face } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';

export function seatParam({ index, name }: Seat): SeatParam {
  return { seat: index, name };
}

export function faceParam(face: Face): Param {
  return { card: shown(face) };
}

/** One field of a plugin's text in every language that has it. */
export function textField(text: Localized<PluginText> | undefined, field: string): Param | undefined {
  const found = Object.entries(text ?? {}).flatMap(([locale, fields]): [string, string][] => {
    const value = Object.hasOwn(fields, field) ? fields[field] : undefined;
    return value === undefined ? [] : [[locale, value]];
  });
  return found.length ? { text: Object.fromEntries(found) } : undefined;
}

/** Puts what face-down cards are said to be, if there are any, before a question. */
export function claimMessage(claim: State['claim'], message: Message): Message {
  if (!claim) return message;
  const { user, card, targets } = claim;
  const params = { by: seatParam(user), card: faceParam(card), targets: targets.map(seatParam) };
  const said = { key: targets.length ? 'rules.claims-on' : 'rules.claims', params };
  return { key: 'prompt.claim', params: { claim: said, message } };
}
