import type { Look } from '@peachgarden/kingdoms';

export const maneuveringCards: Readonly<Record<string, Look>> = {
  'fire-kill': ['flames', 'sabre black gold'],
  'thunder-kill': ['bolts', 'sabre silver navy'],
  wine: ['jar'],
  'fire-attack': ['flames orange', 'boat'],
  'iron-chain': ['chain'],
  'supply-shortage': ['bowl'],
  'ancient-blade': ['cleaver'],
  'vermilion-fan': ['fan red gold'],
  'vine-armor': ['cuirass'],
  'silver-lion': ['lion'],
  hualiu: ['clouds jade', 'horse-head orange crimson'],
};
