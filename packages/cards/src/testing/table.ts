import { Translator, eventFor } from '@peachgarden/engine';
import type { GameEvent, Position, Registry, TableView, Viewer } from '@peachgarden/engine';
import type { Script } from './script.js';
import { LETTERS } from './setup.js';
import type { Letter } from './setup.js';

/** What a scenario's seats share. Reading a result first declines whatever is still being asked. */
export class ScenarioTable {
  readonly #script: Script;

  /** @internal */
  constructor(
    script: Script,
    /** The plugins that are loaded. */
    readonly registry: Registry,
    /** What has happened up to now, secrets included. Reading this declines nothing. */
    readonly events: readonly GameEvent[],
  ) {
    this.#script = script;
  }

  /** The game itself, as it stands. Reading this declines nothing. */
  get position(): Position {
    return this.#script.position;
  }

  /** What a viewer sees as things stand, even in the middle of a card. This declines nothing. */
  view(viewer: Viewer = 'all'): TableView {
    return this.position.view(viewer) as TableView;
  }

  /** Declines everything up to the next play phase prompt, or a choice that must be made. Gives the view from there. */
  settle(): TableView {
    this.#script.declineUntil();
    return this.view();
  }

  /** The draw pile, top card first. */
  get pile(): string[] {
    return this.settle().drawPile.cards.map((card) => card.name);
  }

  /** The discard pile, oldest first. */
  get discards(): string[] {
    return this.settle().discards.map((card) => card.name);
  }

  /** Whose turn it is. */
  get turn(): Letter | undefined {
    return LETTERS[this.settle().turn?.seat ?? -1];
  }

  /** The phase that the turn is in. */
  get phase(): string | undefined {
    return this.settle().turn?.phase;
  }

  /** The seats that won: none in a draw, and undefined while the game goes on. */
  get winners(): Letter[] | undefined {
    this.settle();
    return this.position.result?.winners.map((seat) => LETTERS[seat] as Letter);
  }

  /** Who was asked what, in order, as `B: respond`. The second part is the id of the prompt. */
  get asked(): string[] {
    this.settle();
    return this.#script.asked.slice();
  }

  /** The log in English, as a viewer may know it; by default with every secret. */
  log(viewer: Viewer = 'all'): string[] {
    const translator = new Translator('en', this.registry.catalog);
    this.settle();
    return this.events.map((event) => translator.text(eventFor(event, viewer)));
  }
}
