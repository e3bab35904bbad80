import { DONE, PASS } from '@peachgarden/engine';
import type { Action, Position, PromptView, TableView, Translator } from '@peachgarden/engine';
import { comesFrom, resolve } from './names.js';
import type { Named } from './names.js';
import { LETTERS } from './setup.js';

const YES = 'option:yes';

/** A step that could not be taken, as opposed to a fault in a plugin. */
class WrongStep extends Error {
  override readonly name = 'WrongStep';
}

const spell = (named: Named): string => (typeof named === 'string' ? named : String(LETTERS[named.index]));
const spellAction = (action: Action): string =>
  action.replace(/^seat:(\d)$/, (_, seat: string) => spell({ index: Number(seat) }));

/** Drives a position by the steps of a test, and declines whatever comes up between them. */
export class Script {
  /** Every prompt that was answered, as `B: respond`. */
  readonly asked: string[] = [];
  /** The prompts that were declined since the last step, for the message if the next one fails. */
  #declined: string[] = [];

  constructor(
    readonly position: Position,
    private readonly translator: Translator,
  ) {}

  /** The open prompt, as the seat that is asked sees it. */
  get prompt(): PromptView | undefined {
    const { position } = this;
    return position.result ? undefined : (position.view(position.toMove) as TableView).prompt;
  }

  /** Declines until `wanted` holds, and says whether it does. It stops at a play phase, or a choice that must be made. */
  declineUntil(wanted: () => boolean = () => false): boolean {
    const { position } = this;
    while (!position.result) {
      if (wanted()) return true;
      const offered = position.actions();
      const pick = offered.includes(PASS) ? PASS : new Set(offered).size === 1 ? offered[0] : undefined;
      if (position.quiet || pick === undefined) break;
      this.#declined.push(this.#describe());
      this.#apply(pick);
    }
    return false;
  }

  /** Makes one whole choice for a seat, at the first prompt that offers its first pick. */
  choose(seat: number, picks: readonly Named[], where: () => boolean = () => true): void {
    const { position } = this;
    const [first] = picks;
    if (first === undefined) throw new Error('A step needs at least one pick.');
    const fail = (reason: string): never => {
      const declined = this.#declined.map((line) => `  Declined on the way: ${line}`);
      const step = `${LETTERS[seat]} cannot choose ${picks.map(spell).join(', ')}: ${reason}.`;
      throw new WrongStep([step, ...declined, `  Now: ${this.#describe()}`].join('\n'));
    };
    if (!this.#reach(seat, first, where, picks.length > 1)) {
      const plays = first === PASS && position.quiet && position.toMove === seat;
      fail(plays ? 'it has nothing to decline, and end() ends its play' : `${spell(first)} was not offered`);
    }

    const rest = resolve(first, position.actions()) ? picks : picks.length > 1 ? picks.slice(1) : [YES];
    const ordering = position.prompt === 'skill';
    rest.forEach((named, index) => {
      if (typeof named !== 'string' && !this.prompt?.picks.some(({ kind }) => kind === 'seat')) this.#finish();
      // A skill that was picked from several then asks for its own cards and seats.
      const goesOn = index === 1 && this.prompt !== undefined && comesFrom(this.prompt, first);
      if (index > 0 && !position.drafted && !(ordering && goesOn))
        fail(`the choice was complete before ${spell(named)}`);
      this.#apply(resolve(named, position.actions()) ?? fail(`${spell(named)} was not offered`));
    });
    // Once for the cards, and once more for the seats.
    this.#finish();
    this.#finish();
    if (position.drafted) fail('the choice needs more picks');
    this.#declined = [];
  }

  /** Whether `choose` would go through. Nothing changes. */
  allows(seat: number, picks: readonly Named[]): boolean {
    try {
      new Script(this.position.fork(), this.translator).choose(seat, picks);
      return true;
    } catch (error) {
      if (error instanceof WrongStep) return false;
      throw error;
    }
  }

  /** Whether a choice could begin with a pick. Nothing changes. */
  offers(seat: number, first: Named): boolean {
    return new Script(this.position.fork(), this.translator).#reach(seat, first, () => true, false);
  }

  /** Declines up to a prompt that offers a pick, or that comes from the skill which it names. */
  #reach(seat: number, first: Named, where: () => boolean, evenIfEmpty: boolean): boolean {
    const { position } = this;
    const offered = (): boolean => resolve(first, position.actions()) !== undefined;
    const fromSource = (): boolean =>
      comesFrom(this.prompt as PromptView, first) &&
      (evenIfEmpty || position.actions().some((action) => action !== PASS));
    return this.declineUntil(() => position.toMove === seat && where() && (offered() || fromSource()));
  }

  /** Closes a set of cards or a list of seats that could have gone on. */
  #finish(): void {
    if (this.position.drafted && this.position.actions().includes(DONE)) this.#apply(DONE);
  }

  #apply(action: Action): void {
    const { position } = this;
    if (!position.drafted) this.asked.push(`${LETTERS[position.toMove]}: ${position.prompt}`);
    position.apply(action);
    const broken = position.audit?.();
    if (broken) throw new Error(broken);
  }

  #describe(): string {
    const { prompt, position, translator } = this;
    if (!prompt) return 'the game is over.';
    const question = [prompt.message, prompt.step ?? []].flat().map((part) => translator.text(part));
    const draft = prompt.draft.length
      ? `, has picked ${prompt.draft.map(({ action }) => spellAction(action)).join(', ')},`
      : '';
    const picks = [...new Set(position.actions())].map(spellAction).join(', ');
    return `${LETTERS[position.toMove]} is asked "${question.join(' ')}"${draft} and is offered: ${picks}`;
  }
}
