import type { SeenEvent } from '@peachgarden/engine';
import type { Words } from '../../text/words.js';

/** A word or a figure that an event puts on a seat for a moment. */
export interface Callout {
  readonly seat: number;
  readonly look: 'hurt' | 'fire' | 'thunder' | 'healed' | 'answer' | 'skill' | 'dying' | 'role';
  readonly text: string;
}

/** What an event says on a seat, if anything. */
export function calloutOf(words: Words, event: SeenEvent): Callout | undefined {
  switch (event.type) {
    case 'damage':
      return { seat: event.to, look: event.nature === 'normal' ? 'hurt' : event.nature, text: `−${event.amount}` };
    case 'loses-hp':
      return { seat: event.to, look: 'hurt', text: `−${event.amount}` };
    case 'recovers':
      return { seat: event.to, look: 'healed', text: `+${event.amount}` };
    case 'answers':
    case 'plays':
      return { seat: event.by, look: 'answer', text: words.name('card', event.card.id) };
    case 'prevented':
    case 'ineffective':
    case 'cancelled':
    case 'misses':
      return { seat: event.to, look: 'answer', text: words.say('seat.no-effect') };
    case 'hits':
      return { seat: event.to, look: 'thunder', text: words.name('card', event.card.id) };
    case 'activates':
      return { seat: event.by, look: 'skill', text: words.label(event.skill.name) };
    case 'dying':
      return { seat: event.to, look: 'dying', text: words.say('seat.dying') };
    case 'dies':
      return {
        seat: event.to,
        look: 'role',
        text: event.role ? words.name('role', event.role) : words.say('seat.dead'),
      };
    default:
      return undefined;
  }
}
