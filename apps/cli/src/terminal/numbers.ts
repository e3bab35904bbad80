/** A whole number with its thousands marked. `Intl` would do it too, but takes long to start. */
export function grouped(number: number): string {
  return String(Math.round(number)).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** A share of a whole, as in `54.7%`. */
export function percent(part: number, whole = 1): string {
  return `${(whole ? (100 * part) / whole : 0).toFixed(1)}%`;
}

/** Seconds as on a clock: `0:07`, `12:30`, `3:05:00`. */
export function clock(seconds: number): string {
  const whole = Math.ceil(seconds);
  const two = (number: number): string => String(number).padStart(2, '0');
  const minutes = Math.floor(whole / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes % 60)}`}:${two(whole % 60)}`;
}
