import { onlyPass } from '../position/actions.js';
import type { Action } from '../position/actions.js';
import type { GameEvent } from '../position/events.js';
import type { Position } from '../position/position.js';
import type { Choice } from '../record/format.js';
import { storedEvent } from '../record/log.js';
import type { Param } from '../text/message.js';

/** The prompt name of a game that has only one kind of choice. */
export const MOVE_PROMPT = 'move';

/** Writes down a match's choices and events. A match that nobody watches or records has none. */
export class Journal {
  readonly events: GameEvent[] = [];
  readonly choices: Choice[] = [];
  readonly #stored: GameEvent[] = [];
  readonly #draft: Action[] = [];

  constructor(private readonly names: readonly Param[]) {}

  /** The events as a record holds them. A live table asks after every choice, so each is converted once. */
  stored(): GameEvent[] {
    for (const event of this.events.slice(this.#stored.length)) this.#stored.push(storedEvent(event));
    return this.#stored.slice();
  }

  /** Applies a legal pick. A choice that makes a plugin throw is still written, so that the record reproduces it. */
  apply(position: Position, action: Action): void {
    const { toMove: seat, prompt = MOVE_PROMPT, drafted = 0 } = position;
    const forced = drafted === 0 && onlyPass(position.actions());
    this.#draft.length = drafted;
    this.#draft.push(action);
    let drafting = false;
    try {
      position.apply(action);
      drafting = Boolean(position.drafted);
    } finally {
      if (!drafting && !position.listen) {
        const name = this.names[seat] ?? seat;
        const params = { seat: { seat, name }, action: this.#draft.join(' ') };
        this.events.push({ type: 'pick', key: 'match.move', params });
      }
      if (!drafting && !forced) this.choices.push({ seat, prompt, picks: this.#draft.slice() });
    }
  }
}
