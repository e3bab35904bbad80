import { PASS, SKILL_PREFIX } from '@peachgarden/engine';
import type { Match, Message } from '@peachgarden/engine';

/** What became of one skill. A chance is a turn, of any seat, in which it was on offer. */
export interface SkillCounts {
  chances: number;
  /** The chances in which it was used. */
  taken: number;
  /** Every use, those that nobody was asked about included. */
  uses: number;
  /** The other seats that it was aimed at, by their true side. */
  onFriends: number;
  onFoes: number;
}

/** A skill that has not come up. */
export function noSkillCounts(): SkillCounts {
  return { chances: 0, taken: 0, uses: 0, onFriends: 0, onFoes: 0 };
}

/** Follows the skills of one seat through a match. */
export class SkillWatch {
  /** By skill, the turns in which it was on offer. */
  readonly #offers: Set<number>[];

  constructor(
    private readonly match: Match,
    private readonly seat: number,
    private readonly skills: readonly string[],
  ) {
    this.#offers = skills.map(() => new Set());
  }

  /** Call it before every pick. */
  readonly look = (): void => {
    const { match, seat } = this;
    if (match.toMove !== seat || match.drafted) return;
    const actions = match.actions();
    if (actions.length < 2) return;
    // A skill that asks for cards or seats is no pick itself, but its question names it.
    const view = actions.at(-1) === PASS && !match.quiet ? match.view(seat) : undefined;
    const asker = view?.shape === 'table' ? (view.prompt?.message.params?.cause as Message | undefined) : undefined;
    for (const [index, id] of this.skills.entries()) {
      // A conversion's pick is its id and the card that it makes.
      const picked = actions.some((action) => action === SKILL_PREFIX + id || action.startsWith(`${id}:`));
      if (picked || asker?.key === `skill.${id}.name`) this.#offers[index]?.add(match.turns);
    }
  };

  /** Once the match has ended: the counts of each skill. */
  counts(isFriend: (seat: number) => boolean): SkillCounts[] {
    const events = this.match.events('all');
    return this.skills.map((id, index) => {
      const offers = new Set(this.#offers[index]);
      const counts = { ...noSkillCounts(), chances: offers.size };
      let turn = 0;
      for (const [at, event] of events.entries()) {
        if (event.type === 'turn') turn = event.number;
        if (event.type !== 'activates' || event.by !== this.seat || event.skill.id !== id) continue;
        counts.uses++;
        if (offers.delete(turn)) counts.taken++;
        // A skill that makes one card of another is aimed where that card is.
        const next = events[at + 1];
        const converted = next?.type === 'uses' && next.by === this.seat && next.converted && next.aimed;
        for (const target of event.targets ?? (converted ? next.targets : []))
          if (target !== this.seat) counts[isFriend(target) ? 'onFriends' : 'onFoes']++;
      }
      return counts;
    });
  }
}
