// The same two games on boardgame.io, written as its documentation would have them and with no needless work:
// a hand is three counts, and a seat is asked only when it has a choice.
import type { AiEnumerate, FnContext, Game } from 'boardgame.io';

/** A game that can list its legal moves. */
export type RivalGame<G> = Game<G> & {
  ai: { enumerate: (G: G, ctx: FnContext['ctx'], player: string) => AiEnumerate };
};

const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'].map((line) => [...line].map(Number));

/** Tic-tac-toe. */
export const ticTacToe: RivalGame<{ cells: (string | null)[] }> = {
  disableUndo: true,
  deltaState: false,
  setup: () => ({ cells: Array<null>(9).fill(null) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    mark: ({ G, playerID }, cell: number) => {
      if (G.cells[cell] !== null) return 'INVALID_MOVE';
      G.cells[cell] = playerID;
    },
  },
  endIf: ({ G: { cells }, ctx: { currentPlayer } }) => {
    if (LINES.some((line) => line.every((cell) => cells[cell] === currentPlayer))) return { winner: currentPlayer };
    if (!cells.includes(null)) return { draw: true };
  },
  ai: {
    enumerate: ({ cells }) => cells.flatMap((owner, cell) => (owner === null ? { move: 'mark', args: [cell] } : [])),
  },
};

type Kind = 'kill' | 'flash' | 'peach';

interface Seat extends Record<Kind, number> {
  hp: number;
}

interface Duel {
  pile: Kind[];
  discards: Kind[];
  seats: Seat[];
  killed: boolean;
  discarding: boolean;
}

type Turn = FnContext<Duel>;

const HP = 4;
const COPIES: Record<Kind, number> = { kill: 30, flash: 15, peach: 8 };
const KINDS = Object.keys(COPIES) as Kind[];
const DECK = KINDS.flatMap((kind) => Array<Kind>(COPIES[kind]).fill(kind));

const user = (G: Duel, ctx: Turn['ctx']): Seat => G.seats[ctx.playOrderPos]!;
const target = (G: Duel, ctx: Turn['ctx']): Seat => G.seats[1 - ctx.playOrderPos]!;
const usable = (G: Duel, seat: Seat, kind: Kind): number =>
  (kind === 'kill' ? !G.killed : kind === 'peach' && seat.hp < HP) ? seat[kind] : 0;

function draw({ G, random }: Pick<Turn, 'G' | 'random'>, seat: Seat, count: number): void {
  for (; count > 0; count--) {
    if (!G.pile.length) [G.pile, G.discards] = [random.Shuffle(G.discards), []];
    seat[G.pile.pop()!]++;
  }
}

function spend(G: Duel, seat: Seat, kind: Kind): void {
  seat[kind]--;
  G.discards.push(kind);
}

/** Goes on to the next real choice. */
function advance({ G, ctx, events }: Turn): void {
  const seat = user(G, ctx);
  G.discarding ||= !usable(G, seat, 'kill') && !usable(G, seat, 'peach');
  if (G.discarding && seat.kill + seat.flash + seat.peach <= seat.hp) events.endTurn();
}

/** The duel with its default options. */
export const duel: RivalGame<Duel> = {
  disableUndo: true,
  deltaState: false,
  setup: ({ random }) => {
    const seats = [0, 1].map(() => ({ hp: HP, kill: 0, flash: 0, peach: 0 }));
    const G = { pile: random.Shuffle(DECK), discards: [], seats, killed: false, discarding: false };
    for (const seat of seats) draw({ G, random }, seat, 4);
    return G;
  },
  turn: {
    onBegin: (turn) => {
      turn.G.killed = turn.G.discarding = false;
      draw(turn, user(turn.G, turn.ctx), 2);
      advance(turn);
    },
    stages: {
      answer: {
        moves: {
          answer: (turn, flash: boolean) => {
            if (flash) spend(turn.G, target(turn.G, turn.ctx), 'flash');
            else target(turn.G, turn.ctx).hp--;
            if (target(turn.G, turn.ctx).hp > 0) advance(turn);
          },
        },
      },
    },
  },
  moves: {
    use: (turn, kind: Kind) => {
      const { G, ctx, events } = turn;
      if (!usable(G, user(G, ctx), kind)) return 'INVALID_MOVE';
      spend(G, user(G, ctx), kind);
      G.killed ||= kind === 'kill';
      if (kind === 'peach') user(G, ctx).hp++;
      else if (target(G, ctx).flash) return events.setActivePlayers({ others: 'answer', maxMoves: 1 });
      else if (--target(G, ctx).hp === 0) return;
      advance(turn);
    },
    pass: (turn) => {
      turn.G.discarding = true;
      advance(turn);
    },
    discard: (turn, kind: Kind) => {
      if (!user(turn.G, turn.ctx)[kind]) return 'INVALID_MOVE';
      spend(turn.G, user(turn.G, turn.ctx), kind);
      advance(turn);
    },
  },
  endIf: ({ G, ctx }) => (target(G, ctx).hp === 0 ? { winner: ctx.currentPlayer } : undefined),
  ai: {
    enumerate: (G, ctx, player) => {
      const seat = G.seats[Number(player)]!;
      const copies = (count: number, move: string, arg: unknown): AiEnumerate =>
        Array<AiEnumerate[number]>(count).fill({ move, args: [arg] });
      if (player !== ctx.currentPlayer) return [...copies(seat.flash, 'answer', true), ...copies(1, 'answer', false)];
      if (G.discarding) return KINDS.flatMap((kind) => copies(seat[kind], 'discard', kind));
      return [...KINDS.flatMap((kind) => copies(usable(G, seat, kind), 'use', kind)), { move: 'pass', args: [] }];
    },
  },
};
