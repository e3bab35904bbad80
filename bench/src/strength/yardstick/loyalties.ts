import type { Message, Param, TableView } from 'peachgarden';

const HOSTILE = /kill$|^(duel|dismantle|snatch|indulgence|supply-shortage|fire-attack)$/;

function seatsIn(param: Param | undefined): number[] {
  if (Array.isArray(param)) return (param as Param[]).flatMap(seatsIn);
  return typeof param === 'object' && 'seat' in param ? [param.seat] : [];
}

/** A running count of how each seat has behaved: above 0 for the lord, below 0 against. */
export class Loyalties {
  readonly #scores: number[] = [];

  note({ key, params = {} }: Message, lord: number): void {
    const card = typeof params.card === 'object' && 'card' in params.card ? params.card.card.id : '';
    const hostile = key.startsWith('rules.uses-on') && HOSTILE.test(card);
    if (!hostile && !/^table\.(recovers|gives)/.test(key)) return;
    const [actor] = seatsIn(hostile ? params.by : params.from);
    for (const target of seatsIn(hostile ? params.targets : params.to)) {
      if (actor === undefined || actor === target) continue;
      const side = target === lord ? 2 : Math.sign(this.#scores[target] ?? 0);
      this.#scores[actor] = (this.#scores[actor] ?? 0) + (hostile ? -side : side);
    }
  }

  /** How a seat stands to each seat, from -1 (a sure enemy) to 1 (a sure friend). */
  attitudes({ seats, roles }: TableView, me: number): number[] {
    const left = (role: string): number =>
      roles.filter((dealt) => dealt === role).length - seats.filter((seat) => !seat.alive && seat.role === role).length;
    const [rebels, loyalists] = [left('rebel'), left('loyalist')];
    const alive = seats.filter((seat) => seat.alive).length;
    const mine = seats[me]?.role;
    return seats.map(({ role, hp }, seat) => {
      const score = this.#scores[seat] ?? 0;
      const loyal = Math.max(-0.9, Math.min(0.9, score * 0.4));
      if (seat === me) return 1;
      if (mine === 'rebel') return role === 'lord' ? -1 : rebels === 1 ? -0.6 : -0.7 * loyal;
      if (mine === 'renegade') {
        // It needs the lord alive until the others are gone, and meanwhile leans against the larger side.
        if (role === 'lord') return alive === 2 ? -1 : 0.6;
        if (rebels === 0) return -0.8;
        return rebels > loyalists ? (score > 0 ? 0.1 : loyal - 0.1) : -0.1 - Math.max(0, loyal);
      }
      if (role === 'lord') return 1;
      if (loyalists === (mine === 'loyalist' ? 1 : 0)) return Math.min(-0.3, loyal);
      // A lord who kills a loyalist loses every card, so he spares a stranger's last HP.
      if (mine === 'lord' && score >= 0 && hp <= 1) return loyal;
      return rebels === 0 ? Math.min(-0.1, loyal - 0.5) : score === 0 ? -0.2 : loyal;
    });
  }
}
