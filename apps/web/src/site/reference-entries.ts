import { LOCALES } from '@peachgarden/engine/text';
import type { Content } from '../protocol.js';
import { Words } from '../text/words.js';

/** A card, a general, or a skill that no general starts with, in one language. */
export interface Entry {
  readonly type: 'card' | 'player' | 'skill';
  readonly id: string;
  readonly group: string;
  readonly name: string;
  /** Such as its slot, kingdom, HP and sets. */
  readonly facts: readonly string[];
  readonly sets: readonly string[];
  readonly kingdom?: string;
  /** What else it is known by, which is searched and not shown. */
  readonly traits: readonly string[];
  /** Each of its skills, or else its own rule under no name. */
  readonly rules: readonly { readonly id?: string; readonly name: string; readonly rule: string }[];
}

function cardEntries(words: Words): Entry[] {
  return Object.entries(words.content.cards ?? {})
    .sort(([, a], [, b]) => a.kind.localeCompare(b.kind))
    .map(([id, { kind, traits, slot, sets = [] }]) => ({
      type: 'card',
      id,
      group: words.maybe(`kind.${kind}`, kind),
      name: words.name('card', id),
      facts: [
        slot ? words.maybe(`slot.${slot}`, slot) : words.maybe(`kind.${kind}`, kind),
        ...new Set(sets.map((set) => words.name('set', set))),
      ],
      sets,
      traits,
      rules: [{ name: '', rule: words.rule('card', id) }],
    }));
}

function playerEntries(words: Words): Entry[] {
  return Object.entries(words.content.players ?? {}).map(([id, { hp, kingdom, set, skills }]) => ({
    type: 'player',
    id,
    group: words.say('reference.players'),
    name: words.name('player', id),
    facts: [
      kingdom && words.maybe(`kingdom.${kingdom}`, kingdom),
      words.say('reference.hp', { hp }),
      set && words.name('set', set),
    ].flatMap((fact) => fact || []),
    sets: set ? [set] : [],
    kingdom,
    traits: [],
    rules: skills.length
      ? skills.map((skill) => ({ id: skill, name: words.name('skill', skill), rule: words.rule('skill', skill) }))
      : [{ name: '', rule: words.rule('player', id) }],
  }));
}

function skillEntries(words: Words): Entry[] {
  const { catalog, players = {} } = words.content;
  const printed = new Set(Object.values(players).flatMap(({ skills }) => skills));
  const keys = Object.values(catalog).flatMap((texts) => Object.keys(texts));
  return [...new Set(keys.flatMap((key) => /^skill\.(.+)\.rule$/.exec(key)?.[1] ?? []))]
    .filter((id) => !printed.has(id))
    .map((id) => ({
      type: 'skill',
      id,
      group: words.say('reference.skills'),
      name: words.name('skill', id),
      facts: [],
      sets: [],
      traits: [],
      rules: [{ name: '', rule: words.rule('skill', id) }],
    }));
}

/** Everything that is registered. The order is the same in every language. */
export function entriesOf(words: Words): Entry[] {
  return [...cardEntries(words), ...playerEntries(words), ...skillEntries(words)];
}

/** For each of `entriesOf`, that entry in every language. */
export function translationsOf(content: Content): Entry[][] {
  const languages = LOCALES.map((locale) => entriesOf(new Words(locale, content)));
  return (languages[0] ?? []).map((_, index) => languages.map((entries) => entries[index] as Entry));
}
