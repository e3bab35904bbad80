// Which sounds some events make. Others can hear a device, so only what the whole table knows may count.
import type { SeenEvent, Viewer } from '@peachgarden/engine';
import type { Content } from '../protocol.js';
import type { Cue } from './voices.js';

/** More at once would be noise. The latest are kept. */
const MOST = 4;
const BY_TRAIT: readonly (readonly [string, Cue])[] = [
  ['attack', 'attack'],
  ['defence', 'dodge'],
  ['trick', 'trick'],
];
const BY_TYPE: Readonly<Partial<Record<NonNullable<SeenEvent['type']>, Cue>>> = {
  pick: 'stone',
  draws: 'card',
  takes: 'card',
  gives: 'card',
  discards: 'card',
  strips: 'card',
  claims: 'card',
  equips: 'equip',
  judges: 'judge',
  rejudges: 'judge',
  'point-duel': 'judge',
  activates: 'skill',
  'loses-hp': 'hit',
  recovers: 'heal',
  dying: 'dying',
  dies: 'death',
};

/** Who listens, and who has won, if anyone has yet. */
export interface Audience {
  readonly viewer?: Viewer;
  readonly winners?: readonly number[];
}

function cueOf(event: SeenEvent, { cards }: Content, { viewer, winners = [] }: Audience): Cue | undefined {
  switch (event.type) {
    case 'uses':
    case 'plays':
    case 'answers': {
      const { kind, traits = [] } = cards?.[event.card.id] ?? {};
      return BY_TRAIT.find(([trait]) => trait === kind || traits.includes(trait))?.[1] ?? 'card';
    }
    case 'damage':
      return event.nature === 'normal' ? 'hit' : event.nature;
    case 'turn':
      return event.by === viewer ? 'turn' : undefined;
    case 'result':
      if (!winners.length) return 'turn';
      return typeof viewer !== 'number' || winners.includes(viewer) ? 'win' : 'lose';
    default:
      return event.type && BY_TYPE[event.type];
  }
}

/** The sounds of some events, in order. */
export function cuesOf(events: readonly SeenEvent[], content: Content, audience: Audience): Cue[] {
  return [...new Set(events.flatMap((event) => cueOf(event, content, audience) ?? []))].slice(-MOST);
}
