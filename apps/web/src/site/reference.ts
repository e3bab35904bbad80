import { LOCALES } from '@peachgarden/engine/text';
import { css, html } from 'lit';
import type { TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { PeachElement, define } from '../elements/base/element.js';
import { theme } from '../elements/base/theme.js';
import { Words } from '../text/words.js';
import { screens } from '../text/screens.js';
import { addText } from '../text/words.js';

/** Entries are drawn this many at a time, so that no frame takes long however many plugins there are. */
const BATCH = 12;

const styles = css`
  .search {
    max-width: 460px;
    margin: 14px 0 4px;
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

interface Entry {
  readonly type: 'card' | 'player';
  readonly id: string;
  readonly group: string;
  readonly name: string;
  readonly note: string;
  readonly rules: readonly (readonly [string, string])[];
}

function entries(words: Words): Entry[] {
  const { cards = {}, players = {} } = words.content;
  return [
    ...Object.entries(cards)
      .sort(([, a], [, b]) => a.kind.localeCompare(b.kind))
      .map(([id, { kind }]): Entry => {
        const group = words.maybe(`kind.${kind}`, kind);
        return {
          type: 'card',
          id,
          group,
          name: words.name('card', id),
          note: '',
          rules: [['', words.rule('card', id)]],
        };
      }),
    ...Object.entries(players).map(([id, { hp, kingdom, skills }]): Entry => {
      const facts = [kingdom && words.maybe(`kingdom.${kingdom}`, kingdom), words.say('reference.hp', { hp })];
      const rules = skills.map((skill) => [words.name('skill', skill), words.rule('skill', skill)] as const);
      return {
        type: 'player',
        id,
        group: words.say('reference.players'),
        name: words.name('player', id),
        note: facts.filter(Boolean).join(' · '),
        rules: rules.length ? rules : [['', words.rule('player', id)]],
      };
    }),
  ];
}

/**
 * Every registered card and player, searchable by id, name or rule in either language.
 * @internal
 */
export class ReferenceElement extends PeachElement {
  static override styles = [theme, styles];

  @state() private query = '';
  @state() private drawn = BATCH;

  protected override render(): TemplateResult {
    const found = this.#found();
    const shown = found.slice(0, this.drawn);
    if (shown.length < found.length) setTimeout(() => (this.drawn = shown.length + BATCH));
    const entry = ({ type, id, name, note, rules }: Entry): TemplateResult =>
      html`<li>
        <pg-card
          inert
          .card=${type === 'card' ? { id } : undefined}
          .player=${type === 'player' ? id : undefined}
        ></pg-card>
        <div>
          <h3>${name}</h3>
          ${note && html`<p class="muted">${note}</p>`}
          ${rules.map(([skill, rule]) => html`<p><b>${skill}</b> ${rule}</p>`)}
        </div>
      </li>`;
    return html`<label class="field search">
        <span>${this.say('reference.search')}</span>
        <input type="search" @input=${(event: Event) => (this.query = (event.target as HTMLInputElement).value)} />
      </label>
      <p class="muted" role="status">${this.say('reference.found', { count: found.length })}</p>
      ${[...new Set(shown.map(({ group }) => group))].map(
        (group) =>
          html`<h2>${group}</h2>
            <ul>
              ${repeat(
                shown.filter((each) => each.group === group),
                ({ id }) => id,
                entry,
              )}
            </ul>`,
      )}`;
  }

  #found(): Entry[] {
    const terms = this.query.toLowerCase().split(/\s+/).filter(Boolean);
    const all = entries(this.words);
    if (!terms.length) return all;
    const languages = LOCALES.map((locale) => entries(new Words(locale, this.words.content)));
    const text = ({ id, group, name, note, rules }: Entry): string =>
      [id, group, name, note, ...rules.flat()].join(' ');
    return all.filter((_, index) => {
      const haystack = languages
        .map((each) => text(each[index] as Entry))
        .join(' ')
        .toLowerCase();
      return terms.every((term) => haystack.includes(term));
    });
  }
}

addText(screens);
define('pg-reference', ReferenceElement);
