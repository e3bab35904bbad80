/**
 * What a living seat adds to the score of a side. `frailty` is 1 / health. `few` is 2 / (seats alive), by which an
 * input is multiplied, since one seat matters more at a smaller table. `shortfall` lets the worth of a weak seat level
 * off, or it would come to count for less than a dead one. Each has how far from 0 its weight is likely to be.
 */
const INPUTS = {
  strength: 0.02,
  alive: 0.15,
  frailty: 0.15,
  'strength-few': 0.05,
  'alive-few': 0.25,
  'frailty-few': 0.25,
  health: 0.02,
  'health-few': 0.04,
  shortfall: 0.2,
};
/** These count again for each stage of a game: an ally of convenience is a rival once the common enemy is out. */
const STAGE_INPUTS = { strength: 0.02, frailty: 0.12, shortfall: 0.05 };
/** A side's score before any seat is counted: always, times `few`, and once all its seats are out. Then its stage. */
const BASES = { base: 1, 'base-few': 1, out: 2 };

export const ROW_SPREADS = [...Object.values(INPUTS), ...Object.values(STAGE_INPUTS)];
export const BASE_SPREADS = [...Object.values(BASES), 0.4];

/** The strength below which a seat has a shortfall. */
const LOW = 2;

/** Weights that belong together, with the names that they are stored under. */
export interface Row {
  readonly names: readonly string[];
  readonly values: Float64Array;
}

/** What a stage is called, given the role of each living seat. */
export function stageName(roles: readonly string[]): string {
  const named = (role: string): string => (roles.indexOf(role) === roles.lastIndexOf(role) ? role : `${role}*`);
  return [...new Set(roles)].map(named).sort().join('+');
}

/** The names of the weights by which a seat of some role counts for a side. */
export function rowNames(side: string, role: string, stage: string): string[] {
  const staged = Object.keys(STAGE_INPUTS).map((input) => `${input}@${stage}`);
  return [...Object.keys(INPUTS), ...staged].map((input) => `${side}/${role}/${input}`);
}

export function baseNames(side: string, stage: string): string[] {
  return [...Object.keys(BASES), `base@${stage}`].map((name) => `${side}/${name}`);
}

/** How far a strength is below `LOW`, with the corner rounded off. */
function shortfall(strength: number): number {
  const lack = LOW - strength;
  return (lack + Math.sqrt(lack * lack + 4)) / 2;
}

/** Writes what each weight of a row is multiplied by for one seat. */
export function rowInputs(into: Float64Array, strength: number, health: number, few: number): Float64Array {
  into[0] = into[9] = strength;
  into[1] = 1;
  into[2] = into[10] = 1 / health;
  into[3] = strength * few;
  into[4] = few;
  into[5] = few / health;
  into[6] = health;
  into[7] = health * few;
  into[8] = into[11] = shortfall(strength);
  return into;
}

/** The same for a side's base. */
export function baseInputs(into: Float64Array, out: boolean, few: number): Float64Array {
  into[0] = into[3] = 1;
  into[1] = few;
  into[2] = Number(out);
  return into;
}

export function scoreOf({ values }: Row, inputs: Float64Array): number {
  let score = 0;
  for (let at = 0; at < values.length; at++) score += (values[at] as number) * (inputs[at] as number);
  return score;
}

/** How fast a row's score rises with a seat's strength, at some strength or for a seat that is well. */
export function stakeOf({ values }: Row, few: number, strength?: number): number {
  const stake = (values[0] as number) + (values[3] as number) * few + (values[9] as number);
  if (strength === undefined) return stake;
  const lack = LOW - strength;
  return stake - (((values[8] as number) + (values[11] as number)) * (1 + lack / Math.sqrt(lack * lack + 4))) / 2;
}
