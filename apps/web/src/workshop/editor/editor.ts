import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { linter } from '@codemirror/lint';
import type { Diagnostic } from '@codemirror/lint';
import { Compartment, EditorState, StateEffect } from '@codemirror/state';
import type { Extension } from '@codemirror/state';
import { EditorView, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import type { ViewUpdate } from '@codemirror/view';
import { css } from 'lit';
import type { PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { PeachElement, define, differs } from '../../elements/base/element.js';
import type { Part, Program } from '../sandbox/protocol.js';
import { Language } from './language.js';
import { look } from './look.js';

/** Something to say about a line. */
export interface Note {
  readonly line: number;
  readonly message: string;
}

const refresh = StateEffect.define();
const wording = new Compartment();

function underline({ doc }: EditorState, { line, message }: Note): Diagnostic {
  const { from, to, text } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  return { from: to - text.trimStart().length || from, to, message, severity: 'error' };
}

/**
 * Edits one part of a draft at a time, and keeps the history of each. It fires `edit` with the new text.
 * @internal
 */
export class EditorElement extends PeachElement {
  static override styles = css`
    :host {
      display: block;
      min-width: 0;
    }
  `;

  @property({ attribute: false }) program!: Program;
  @property() shown: Part = 'code';
  @property({ attribute: false, hasChanged: differs }) notes: readonly Note[] = [];

  readonly #language = new Language(({ doc }) => {
    const { name, code, tests } = this.program;
    return [{ name, code, tests, [this.shown]: String(doc) }, this.shown];
  });
  readonly #states = new Map<Part, EditorState>();
  #view: EditorView | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#view?.destroy();
    this.#view = undefined;
    this.#language.close();
  }

  /** Puts the cursor on a line. */
  reveal(line: number): void {
    const view = this.#view;
    if (!view) return;
    const { from: anchor } = underline(view.state, { line, message: '' });
    view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
    view.focus();
  }

  protected override updated(changed: PropertyValues): void {
    if (!this.isConnected) return;
    const root = this.renderRoot as ShadowRoot;
    const [insert, left] = [this.program[this.shown], changed.get('shown') as Part | undefined];
    const fresh = (): EditorState => EditorState.create({ doc: insert, extensions: this.#extensions() });
    const view = (this.#view ??= new EditorView({ state: fresh(), root, parent: root }));
    if (left) {
      this.#states.set(left, view.state);
      view.setState(this.#states.get(this.shown) ?? fresh());
    }
    const { doc } = view.state;
    if (String(doc) !== insert) view.dispatch({ changes: { from: 0, to: doc.length, insert } });
    // With no property changed, it is the language that has.
    if (changed.size !== 1 || !changed.has('program'))
      view.dispatch({ effects: [refresh.of(null), wording.reconfigure(this.#wording())] });
  }

  #wording(): Extension {
    return [
      EditorView.contentAttributes.of({ 'aria-label': this.say(`workshop.${this.shown}`), tabindex: '0' }),
      EditorState.phrases.of({ Completions: this.say('workshop.completions') }),
    ];
  }

  #extensions(): Extension {
    const needsRefresh = ({ transactions }: ViewUpdate): boolean =>
      transactions.some(({ effects }) => effects.some((effect) => effect.is(refresh)));
    return [
      [lineNumbers(), highlightActiveLine(), highlightSpecialChars(), EditorView.lineWrapping, look],
      [history(), indentOnInput(), bracketMatching(), closeBrackets(), javascript({ typescript: true })],
      keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
      wording.of(this.#wording()),
      this.#language.extension,
      linter(({ state }) => this.notes.map((note) => underline(state, note)), { needsRefresh }),
      linter(({ state }) => this.#language.diagnose(state, this.words.locale)),
      EditorView.updateListener.of(({ docChanged, state }) => {
        const detail = docChanged && String(state.doc);
        if (docChanged && detail !== this.program[this.shown]) this.dispatchEvent(new CustomEvent('edit', { detail }));
      }),
    ];
  }
}

define('pg-editor', EditorElement);

declare global {
  interface HTMLElementTagNameMap {
    'pg-editor': EditorElement;
  }
}
