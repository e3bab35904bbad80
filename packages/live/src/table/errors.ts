import { InputError } from '@peachgarden/engine';
import type { Params } from '@peachgarden/engine';

const messages = {
  en: {
    'live.error.seat': 'There is no seat {seat}: this table has seats 0 to {last}.',
    'live.error.unfinished': 'That round has not finished.',
    'live.error.version': 'This save is of version {version}, and this release reads version {known}.',
  },
  'zh-CN': {
    'live.error.seat': '没有 {seat} 号座位：本桌的座位为 0 到 {last}。',
    'live.error.unfinished': '那一局还没有结束。',
    'live.error.version': '这份存档的版本是 {version}，而本程序读取的是版本 {known}。',
  },
};

export function refusal(reason: 'seat' | 'unfinished' | 'version', params?: Params): InputError {
  return new InputError(`live.error.${reason}`, params, messages);
}

export function checkSeat(seat: number, seats: number): void {
  if (!Number.isInteger(seat) || seat < 0 || seat >= seats)
    throw refusal('seat', { seat: String(seat), last: seats - 1 });
}
