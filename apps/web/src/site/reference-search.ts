import type { Entry } from './reference-entries.js';

/** The ways to spell a name in pinyin, with a space between syllables. */
export type Spell = (name: string) => string[];

/** A name as its words. Each Chinese character is one. */
type Name = readonly string[];

/** How well a term fits a name. Each grade is better than any below it, whatever was matched. */
const GRADE = { whole: 60, words: 50, initials: 40, start: 30, inside: 20, rule: 10 };

/** Without letter case, accents, tones or full-width forms. */
const fold = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
const wordsOf = (text: string): Name => fold(text).match(/\p{Script=Han}|[^\p{Script=Han}\p{P}\p{S}\s]+/gu) ?? [];

function fit(name: Name, term: string): number {
  if (name.join('') === term) return GRADE.whole;
  let best = name.join('').includes(term) ? GRADE.inside : 0;
  for (const from of best ? name.keys() : []) {
    let run = '';
    for (let to = from; to < name.length && run.length < term.length; to++) run += name[to];
    if (run === term) return GRADE.words;
    if (run.startsWith(term)) best = GRADE.start;
  }
  return name.length > 1 && name.map(([initial]) => initial).join('') === term ? GRADE.initials : best;
}

/** One entry's texts in every language, ready to be searched. */
export class Searchable {
  readonly #names: Name[];
  readonly #skills: Name[];
  readonly #labels: Name[];
  readonly #rules: string;

  constructor(translations: readonly Entry[], spell: Spell = () => []) {
    const names = (of: (entry: Entry) => readonly string[]): Name[] =>
      [...new Set(translations.flatMap(of))].flatMap((name) => [name, ...spell(name)]).map(wordsOf);
    this.#names = names(({ id, name }) => [id, name]);
    this.#skills = names(({ rules }) => rules.flatMap(({ id, name }) => (id ? [id, name] : [])));
    this.#labels = names(({ group, facts, traits }) => [group, ...facts, ...traits]);
    this.#rules = fold(translations.flatMap(({ rules }) => rules.map(({ rule }) => rule)).join('\n'));
  }

  /** Higher for a better match, and 0 for none. The query is one name, or else words that must all be found. */
  score(query: string): number {
    const terms = query.split(/\s+/).flatMap((term) => wordsOf(term).join('') || []);
    const scores = terms.map((term) => this.#score(term));
    const apart = scores.includes(0) ? 0 : scores.reduce((sum, score) => sum + score / scores.length, 0);
    return terms.length ? Math.max(apart, this.#score(terms.join(''))) : GRADE.rule;
  }

  /** Within a grade, its own name comes before a skill's, and that before a label. */
  #score(term: string): number {
    const best = (names: readonly Name[]): number => Math.max(0, ...names.map((name) => fit(name, term)));
    const label = best(this.#labels);
    // A label is shared by many entries, so it never outranks a name, and its initials mean nothing.
    const shared = label >= GRADE.words ? GRADE.words : label === GRADE.start ? GRADE.inside : 0;
    const fits = [shared, best(this.#skills), best(this.#names)].map((grade, rank) => grade && grade + rank);
    return Math.max(...fits, this.#rules.includes(term) ? GRADE.rule : 0);
  }
}
