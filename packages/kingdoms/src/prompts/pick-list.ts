import type { Action } from '@peachgarden/engine';

/**
 * Collects the picks of a prompt. An array grown by `push` reserves room for 17 entries and most prompts have two or
 * three, so they are gathered here and copied out at their exact size. Listing never nests, so one serves every table.
 */
class PickList {
  readonly #picks: Action[] = [];
  #size = 0;

  start(): void {
    this.#size = 0;
  }

  add(action: Action): void {
    this.#picks[this.#size++] = action;
  }

  finish(): readonly Action[] {
    const picks = this.#picks as [Action, Action, Action, Action];
    switch (this.#size) {
      case 1:
        return [picks[0]];
      case 2:
        return [picks[0], picks[1]];
      case 3:
        return [picks[0], picks[1], picks[2]];
      case 4:
        return [picks[0], picks[1], picks[2], picks[3]];
      default:
        return picks.slice(0, this.#size);
    }
  }
}

export const pickList = new PickList();
