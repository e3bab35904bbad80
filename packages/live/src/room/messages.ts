import { InputError } from '@peachgarden/engine';
import type { Catalog, Params } from '@peachgarden/engine';

const TEXTS = {
  'phrase.hello': ['Hello, everyone!', '大家好！'],
  'phrase.ready': ['I am ready.', '我准备好了。'],
  'phrase.hurry': ['Your move!', '该你啦！'],
  'phrase.thanks': ['Thank you!', '多谢！'],
  'phrase.sorry': ['Sorry!', '抱歉！'],
  'phrase.help': ['Help me!', '救救我！'],
  'phrase.loyal': ['I am on your side!', '我是自己人！'],
  'phrase.well-played': ['Well played.', '打得好。'],
  'phrase.again': ['One more game?', '再来一局？'],
  'error.invite': [
    'That is not an invite. It is a link such as http://127.0.0.1:7700/#/room/KEY, with a key or a short code at its end.',
    '这不是邀请。邀请是形如 http://127.0.0.1:7700/#/room/KEY 的链接，末尾是房间的密钥或短码。',
  ],
  'error.unreachable': ['No Peach Garden server answers at {url}.', '{url} 上没有桃园服务器响应。'],
  'error.closed': ['You are not in the room any more.', '你已不在房间里。'],
  'error.protocol': [
    'This client and the server are of different releases. Reload the page, or upgrade.',
    '客户端与服务器的版本不同。请重新加载页面或升级。',
  ],
  'error.message': ['The server did not understand that: {reason}', '服务器无法理解这条消息：{reason}'],
  'error.unknown': ['There is no such room. Its code may have expired.', '没有这个房间，短码可能已过期。'],
  'error.token': [
    'That token is not for this room, or its member was removed.',
    '这个凭证不属于该房间，或其成员已被移出。',
  ],
  'error.removed': ['The host has removed you from the room.', '房主已将你移出房间。'],
  'error.full': ['The room is full.', '房间已满。'],
  'error.rate': ['That was too much at once. Wait a little.', '操作太频繁，请稍候。'],
  'error.rooms': [
    'Too many rooms have been made from this address. Try again later.',
    '这个地址创建的房间太多，请稍后再试。',
  ],
  'error.busy': ['The room is not ready. Try again in a moment.', '房间尚未就绪，请稍后再试。'],
  'error.host': ['Only the host can do that.', '只有房主可以这样做。'],
  'error.forbidden': ['That cannot be done in a room.', '在房间里不能这样做。'],
  'error.stage': ['That cannot be done at this point of the game.', '当前阶段不能这样做。'],
  'error.member': ['There is no such member or seat.', '没有这个成员或座位。'],
  'error.nobody': ['At least one seat must be a person’s.', '至少要有一个座位留给真人。'],
  'error.plugin': ['The plugin {plugin} failed: {reason}', '插件 {plugin} 出错：{reason}'],
  'error.storage': [
    'The server cannot save, and its disk may be full. Play goes on as soon as it can.',
    '服务器无法保存，磁盘可能已满。恢复后对局会自动继续。',
  ],
  'error.version': ['This room was saved by a later release.', '这个房间是由更新的版本保存的。'],
} as const;

const column = (index: 0 | 1): Record<string, string> =>
  Object.fromEntries(Object.entries(TEXTS).map(([key, texts]) => [`room.${key}`, texts[index]]));

/** The text of a room's phrases and errors. */
export const roomMessages: Catalog = { en: column(0), 'zh-CN': column(1) };

type Reason<Key = keyof typeof TEXTS> = Key extends `error.${infer Name}` ? Name : never;

export function roomError(reason: Reason, params?: Params): InputError {
  return new InputError(`room.error.${reason}`, params, roomMessages);
}
