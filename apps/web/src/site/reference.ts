import { css, html } from 'lit';
import type { TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { select } from '../elements/base/controls.js';
import { PeachElement, define } from '../elements/base/element.js';
import { theme } from '../elements/base/theme.js';
import type { Content } from '../protocol.js';
import { screens } from '../text/screens.js';
import { addText } from '../text/words.js';
import { entriesOf, translationsOf } from './reference-entries.js';
import type { Entry } from './reference-entries.js';
import { Searchable } from './reference-search.js';
import type { Spell } from './reference-search.js';

/** Entries are drawn this many at a time, so that no frame takes long however many plugins there are. */
const BATCH = 12;

const styles = css`
  .filters {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 10px;
    max-width: 780px;
    margin: 14px 0 4px;
  }
  .field {
    flex: 1 1 130px;
  }
  .field.search {
    flex: 4 1 340px;
  }
  h2 {
    margin: 22px 0 10px;
    font-size: 22px;
  }
  h3 {
    color: inherit;
    font-size: 17px;
    letter-spacing: 0;
    text-transform: none;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 330px), 1fr));
    gap: 12px;
  }
  li {
    --pg-card-width: 78px;
    display: flex;
    gap: 14px;
    align-items: start;
    padding: 12px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--raised);
    font-size: 14px;
    overflow-wrap: anywhere;
  }
  li p {
    margin-top: 3px;
  }
`;

function entryItem({ type, id, name, facts, rules }: Entry): TemplateResult {
  const note = facts.join(' · ');
  return html`<li>
    ${type === 'skill' ? '' : html`<pg-card inert .card=${type === 'card' ? { id } : undefined} .player=${type === 'player' ? id : undefined}></pg-card>`}
    <div>
      <h3>${name}</h3>
      ${note && html`<p class="muted">${note}</p>`}
      ${rules.map(({ name, rule }) => html`<p><b>${name}</b> ${rule}</p>`)}
    </div>
  </li>`;
}

/**
 * Every registered card, player and skill, searchable by name or rule in either language, and by pinyin.
 * @internal
 */
export class ReferenceElement extends PeachElement {
  static override styles = [theme, styles];

  @state() private query = '';
  @state() private set = '';
  @state() private kingdom = '';
  @state() private spell: Spell | undefined;
  @state() private drawn = BATCH;
  #index: { readonly content: Content; readonly spell?: Spell; readonly texts: Searchable[] } | undefined;

  protected override render(): TemplateResult {
    const { words } = this;
    const all = entriesOf(words);
    const searching = this.query.trim() !== '';
    const found = (searching ? this.#ranked(all) : all).filter(
      ({ sets, kingdom }) =>
        (!this.set || sets.some((set) => words.name('set', set) === words.name('set', this.set))) &&
        (!this.kingdom || kingdom === this.kingdom),
    );
    const shown = found.slice(0, this.drawn);
    if (shown.length < found.length) setTimeout(() => (this.drawn = shown.length + BATCH));
    const groupOf = ({ group }: Entry): string => (searching ? this.say('reference.best') : group);
    const sets = all.flatMap((entry) => entry.sets);
    const kingdoms = all.flatMap(({ kingdom }) => kingdom ?? []);
    return html`<div class="filters" role="search">
        <label class="field search">
          <span>${this.say('reference.search')}</span>
          <input type="search" maxlength="80" @input=${this.#type} />
        </label>
        ${this.#filter('set', sets, (id) => words.name('set', id))}
        ${this.#filter('kingdom', kingdoms, (id) => words.maybe(`kingdom.${id}`, id))}
      </div>
      <p class="muted" role="status">${this.say('reference.found', { count: found.length })}</p>
      ${[...new Set(shown.map(groupOf))].map(
        (group) =>
          html`<h2>${group}</h2>
            <ul>
              ${repeat(
                shown.filter((each) => groupOf(each) === group),
                ({ type, id }) => `${type} ${id}`,
                entryItem,
              )}
            </ul>`,
      )}`;
  }

  /** Ids that share a name are one choice, as the basic cards and the rest of Standard are. */
  #filter(by: 'set' | 'kingdom', ids: readonly string[], name: (id: string) => string): TemplateResult {
    const choices = [...new Map(ids.map((id) => [name(id), id]))].map(([text, id]) => [id, text] as const);
    return select(this.say(`reference.${by}`), this[by], [['', this.say('reference.any')], ...choices], (id) => {
      this[by] = id;
      this.drawn = BATCH;
    });
  }

  #type(event: Event): void {
    this.query = (event.target as HTMLInputElement).value;
    this.drawn = BATCH;
    // The dictionary is large. Until it comes, or if it cannot, everything but pinyin is found.
    if (/[a-z]/i.test(this.query)) import('./pinyin.js').then(({ spell }) => (this.spell = spell), console.warn);
  }

  #ranked(all: readonly Entry[]): Entry[] {
    const { spell, query } = this;
    const { content } = this.words;
    if (this.#index?.content !== content || this.#index.spell !== spell) {
      this.#index = { content, spell, texts: translationsOf(content).map((each) => new Searchable(each, spell)) };
    }
    return this.#index.texts
      .map((texts, at) => ({ entry: all[at] as Entry, score: texts.score(query) }))
      .filter(({ score }) => score)
      .sort((a, b) => b.score - a.score)
      .map(({ entry }) => entry);
  }
}

addText(screens);
define('pg-reference', ReferenceElement);
