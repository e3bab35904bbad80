import { safeText } from '@peachgarden/engine';
import type { Params, Translator } from '@peachgarden/engine';
import type { Estimate } from '../statistics/estimate.js';

export const whole = (number: number): string => Math.round(number).toLocaleString('en');
export const percent = (share: number, digits = 1): string => `${(100 * share).toFixed(digits)}%`;
export const signed = (number: number): string =>
  Math.abs(number) < 0.05 ? '0.0' : `${number < 0 ? '−' : '+'}${Math.abs(number).toFixed(1)}`;
export const points = ({ value, low, high }: Estimate): Estimate => ({
  value: 100 * value,
  low: 100 * low,
  high: 100 * high,
});
export const margin = ({ low, high }: Estimate): number => (high - low) / 2;

/** A change in a chance, as the parameters of a message. */
export function inPoints({ value, low, high }: Estimate): Params {
  return { value: signed(100 * value), low: signed(100 * low), high: signed(100 * high) };
}

/** The report's text in one language. */
export class Words {
  constructor(private readonly translator: Translator) {}

  readonly say = (key: string, params: Params = {}): string => this.translator.text({ key: `report.${key}`, params });

  name(type: string, id: string): string {
    return type === 'seat'
      ? this.say('seat', { seat: id })
      : safeText(this.translator.text({ key: `${type}.${id}.name` }));
  }

  /** Joins those that are there. */
  sentences(...sentences: (string | false | null | undefined)[]): string {
    return sentences.filter(Boolean).join(this.translator.locale === 'en' ? ' ' : '');
  }
}
