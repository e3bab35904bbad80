import type { Decision, SeenEvent } from '@peachgarden/engine';

type Guess = NonNullable<Parameters<Decision['imagine']>[1]>;

/** A player is taken to have made this many true claims and false ones before it has made any. */
const PRIOR_CLAIMS = { true: 3, false: 1 };

interface Hand {
  fresh: number;
  kept: boolean;
  /** The cards that have hurt it since its last turn, with no answer from it. */
  unanswered: string[];
}

/** Reads what the hidden hands are likely to hold from the card table's events. It knows no card until it sees it. */
export class HandReader {
  readonly #hands: Hand[] = [];
  /** For each card, those that its targets have been seen to answer it with. */
  readonly #answers = new Map<string, Set<string>>();
  readonly #claims: { true: number; false: number }[] = [];
  #claim: { readonly by: number; readonly id: string } | undefined;
  #use: { readonly id: string; readonly targets: readonly number[]; silent: readonly number[] } | undefined;
  /** The seat whose turn it is, unless it skips its play. */
  #playing: number | undefined;

  read(event: SeenEvent): void {
    const use = this.#use;
    switch (event.type) {
      case 'turn':
        if (this.#playing !== undefined) this.#hands[this.#playing] = { fresh: 0, kept: true, unanswered: [] };
        this.#playing = event.by;
        return void (this.#use = undefined);
      case 'skips':
        if (event.phase === 'play') this.#playing = undefined;
        return;
      case 'enters':
        return void (this.#hands[event.to] = { fresh: 0, kept: false, unanswered: [] });
      case 'draws':
      case 'gains':
      case 'gives':
      case 'takes':
        if (event.to !== undefined) this.#hand(event.to).fresh += event.count;
        return;
      case 'uses':
        return void (this.#use = { id: event.card.id, targets: event.targets, silent: event.targets });
      case 'plays':
      case 'answers':
        if (!use?.targets.includes(event.by)) return;
        use.silent = use.silent.filter((seat) => seat !== event.by);
        return void this.#answers.set(use.id, (this.#answers.get(use.id) ?? new Set<string>()).add(event.card.id));
      case 'activates':
        // A skill may be what leaves no chance to answer.
        if (use && event.by === this.#playing) use.silent = [];
        return;
      case 'damage':
        if (!use?.silent.includes(event.to)) return;
        this.#hand(event.to).unanswered.push(use.id);
        this.#hand(event.to).fresh = 0;
        return;
      case 'claims':
        return void (this.#claim = { by: event.by, id: event.card.id });
      case 'reveals':
        if (this.#claim) this.#record(this.#claim.by)[event.cards?.[0]?.id === this.#claim.id ? 'true' : 'false']++;
        return void (this.#claim = undefined);
    }
  }

  /** For `Guess.hands`. */
  get hands(): NonNullable<Guess['hands']> {
    return Array.from(this.#hands, (hand: Hand | undefined) => {
      const lacks = hand?.unanswered.flatMap((id) => [...(this.#answers.get(id) ?? [])]) ?? [];
      return hand && { fresh: hand.fresh, kept: hand.kept, lacks };
    });
  }

  /** The chance that a card that lies face down is what it is said to be; 0 if there is none. */
  get honesty(): number {
    const claims = this.#claim && this.#record(this.#claim.by);
    return claims ? claims.true / (claims.true + claims.false) : 0;
  }

  #hand(seat: number): Hand {
    return (this.#hands[seat] ??= { fresh: 0, kept: false, unanswered: [] });
  }

  #record(seat: number): { true: number; false: number } {
    return (this.#claims[seat] ??= { ...PRIOR_CLAIMS });
  }
}
