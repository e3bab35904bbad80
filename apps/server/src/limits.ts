/** Every limit that a server holds its clients to. `docs/server.md` states them. */
export const LIMITS = {
  messageBytes: 4096,
  /** For one connection. A pick that is accepted does not count, since the game itself bounds those. */
  messages: { points: 100, duration: 5 },
  chat: { points: 10, duration: 10 },
  /** For one address. */
  knocks: { points: 6000, duration: 60 },
  wrongGuesses: { points: 10, duration: 60 },
  roomsPerHour: 300,
  /** For all addresses together, which keeps the 30 bits of a short code out of reach of many of them too. */
  allWrongGuesses: { points: 300, duration: 60 },
  nameLength: 24,
  chatLength: 200,
  chatLines: 50,
  members: 40,
  connections: 64,
  /** What may wait to be sent to one connection before it is dropped, to come back when it can read. */
  unsentBytes: 4 * 2 ** 20,
  codeSeconds: 60 * 60,
  /** Until a room that nobody is connected to leaves memory, which also stops its clocks. */
  idleSeconds: 10,
  keptDays: 30,
  /**
   * Until a bot keeps the seat of someone who has gone, by closing their connection or by losing it, and another is host.
   * In the lobby a host has longer, since they are probably in another app, sending the invite.
   */
  graceSeconds: { closed: 3, lost: 30, lobby: 300 },
  /** Until a thread that is stuck in a plugin's code is stopped. */
  stuckSeconds: 5,
  threadMegabytes: 1024,
} as const;
