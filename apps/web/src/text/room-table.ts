/** The text of a table in a room. A page that plays alone does not load it. */
export const room = {
  'room.waiting': ['Waiting for {names}', '等待{names}'],
  'room.others': ['Waiting for the others', '等待其他人'],
  'room.more-time': ['More time', '让我想想'],
  'room.seconds': ['{seconds} {seconds|second|seconds} left', '还剩 {seconds} 秒'],
  'room.your-turn': ['Your turn', '轮到你了'],
  'room.watching': ['You are watching.', '你正在旁观。'],
  'room.away': ['A bot is playing for you.', '电脑正在替你出牌。'],
  'room.come-back': ['I am back', '我回来了'],
  'room.paused': ['{name} has paused the game.', '{name}暂停了对局。'],
  'room.lost': ['The connection is lost. Coming back…', '连接已断开，正在重连…'],
  'room.rematch': ['{name} can deal again.', '等待{name}开始下一局。'],
  'room.leave': ['Leave the room', '离开房间'],
} as const;
