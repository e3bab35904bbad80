import type { Content } from '../../protocol.js';

const TRAIT_INKS: Readonly<Record<string, string>> = {
  attack: '#a8261c',
  defence: '#27538a',
  healing: '#b23a66',
  trick: '#63418f',
  equipment: '#20664f',
};
const KINGDOM_INKS: Readonly<Record<string, string>> = {
  wei: '#2c4f86',
  shu: '#a32d21',
  wu: '#27693f',
  qun: '#6a5a42',
};
const ROLE_INKS: Readonly<Record<string, string>> = {
  lord: '#a8261c',
  loyalist: '#86560e',
  rebel: '#20664f',
  renegade: '#27538a',
};
const OTHER_INKS = ['#86560e', '#1d6470', '#8a3f1c', '#4a4f8c', '#56651c', '#7d3560'];

/** A small number that is always the same for the same text. */
function hash(text: string): number {
  return [...text].reduce((sum, char) => (sum * 31 + char.charCodeAt(0)) % 65521, 7);
}

const anyInk = (id: string): string => OTHER_INKS[hash(id) % OTHER_INKS.length] as string;

/** A card's colour follows from its kind and traits, so a new card looks like its relatives with no code for it. */
export function cardInk({ cards }: Content, id: string): string {
  const { kind, traits = [] } = cards?.[id] ?? {};
  const known = [kind, ...traits].find((trait) => trait && Object.hasOwn(TRAIT_INKS, trait));
  return TRAIT_INKS[known ?? ''] ?? anyInk(id);
}

/** The colour behind a role's name. */
export function roleInk(role: string): string {
  return Object.hasOwn(ROLE_INKS, role) ? (ROLE_INKS[role] as string) : anyInk(role);
}

/** A player's colour follows from its kingdom; one with none takes its seat's. */
export function playerInk(
  { players }: Content,
  id: string | undefined,
  seat = 0,
  kingdom = players?.[id ?? '']?.kingdom,
): string {
  if (kingdom) return Object.hasOwn(KINGDOM_INKS, kingdom) ? (KINGDOM_INKS[kingdom] as string) : anyInk(kingdom);
  return id ? (['#a32d21', '#2c4f86', ...OTHER_INKS][seat % 8] as string) : '#5d564c';
}
