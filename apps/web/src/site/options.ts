import type { OptionSpec, Param } from '@peachgarden/engine';
import type { RoomSetup } from '@peachgarden/live/room';
import type { GameInfo } from '../protocol.js';
import type { Words } from '../text/words.js';
import { optionField } from './option-field.js';

/** The controls for all of a game's options. The short fields share the first rows; lists, which fold away, come last. */
export function optionFields(
  words: Words,
  game: GameInfo | undefined,
  values: RoomSetup['options'],
  seats: readonly Param[],
  change: (name: string, value: string) => unknown,
): unknown[] {
  const place = ({ type }: OptionSpec): number => ['boolean', 'list'].indexOf(type);
  return Object.entries(game?.options ?? {})
    .sort(([, a], [, b]) => place(a) - place(b))
    .map(([name, spec]) =>
      optionField(words, spec, String(values?.[name] ?? ''), seats, (value) => change(name, value)),
    );
}

/** Options with one of them changed. An empty value gives it its default again. */
export function withOption<Value>(
  values: Readonly<Record<string, Value>> | undefined,
  name: string,
  value: string,
): Record<string, Value | string> {
  const others = Object.entries<Value | string>(values ?? {}).filter(([each]) => each !== name);
  return Object.fromEntries(value ? [...others, [name, value]] : others);
}
