import type { Estimate } from '@peachgarden/arena';
import type { Message } from '@peachgarden/engine';

/** A rating or a difference of ratings, with its sign. */
export function elo(value: number): string {
  const whole = Math.round(value);
  return whole ? `${whole < 0 ? '−' : '+'}${Math.abs(whole)}` : '0';
}

/** The two ends of an interval. */
export function interval({ low, high }: Estimate, show: (value: number) => string): Message {
  return { key: 'cli.job.interval', params: { low: show(low), high: show(high) } };
}
