import './polyfill.js';
import * as tsyringe from 'tsyringe';
import type { DependencyContainer } from 'tsyringe';

// These are bound here, not re-exported, so that a bundler cannot reach tsyringe without the polyfill above.

/** Marks a class whose constructor the container fills. Every parameter needs `@inject` or `@injectAll`. */
export const injectable = tsyringe.injectable;
/** Asks the container for one thing, such as another `@injectable` class. */
export const inject = tsyringe.inject;
/** Asks the container for every plugin of a type, in order of id: `@injectAll(CARD, { isOptional: true })`. */
export const injectAll = tsyringe.injectAll;

/** The token of every registered `Card`. */
export const CARD = 'Card';
/** The token of every registered `Player`. */
export const PLAYER = 'Player';
/** The token of every registered `Opponent`. */
export const OPPONENT = 'Opponent';
/** The token of every registered `Game`. */
export const GAME = 'Game';

/** A container of its own. Nothing is ever registered in the root, so two never meet. */
export function createContainer(): DependencyContainer {
  return tsyringe.container.createChildContainer();
}
