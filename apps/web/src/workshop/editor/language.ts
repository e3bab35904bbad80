import { autocompletion } from '@codemirror/autocomplete';
import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import type { Diagnostic } from '@codemirror/lint';
import type { EditorState, Extension } from '@codemirror/state';
import { hoverTooltip } from '@codemirror/view';
import type { Tooltip } from '@codemirror/view';
import type { Locale } from '@peachgarden/engine/text';
import { html, render } from 'lit';
import type { Answer, Part, Program, Questions } from '../sandbox/protocol.js';
import { Sandbox } from '../sandbox/sandbox.js';

/** CodeMirror's icon for each of TypeScript's kinds, where their names differ. */
const ICONS: Readonly<Record<string, string>> = { const: 'constant', let: 'variable', parameter: 'variable' };

function card({ signature, docs }: NonNullable<Answer<'describe'>>): HTMLElement {
  const box = Object.assign(document.createElement('div'), { className: 'docs' });
  render(html`${docs && html`<p>${docs}</p>`}<code>${signature}</code>`, box);
  return box;
}

/** TypeScript's help for an editor. It starts when first asked, and the editor works without it. */
export class Language {
  #sandbox: Sandbox | undefined;

  /** `context` gives the draft as an editor's state has it, and which part of it that is. */
  constructor(private readonly context: (state: EditorState) => [Program, Part]) {}

  get extension(): Extension {
    return [
      autocompletion({ override: [(context) => this.#complete(context)] }),
      hoverTooltip(({ state }, at) => this.#hover(state, at)),
    ];
  }

  async diagnose(state: EditorState, locale: Locale): Promise<Diagnostic[]> {
    const found = (await this.#ask('diagnose', ...this.context(state), locale)) ?? [];
    return found.map((each) => ({ ...each, severity: 'error', source: 'TypeScript' }));
  }

  close(): void {
    this.#sandbox?.terminate();
  }

  #ask<Name extends keyof Questions>(command: Name, ...args: Questions[Name]): Promise<Answer<Name> | undefined> {
    if (!this.#sandbox) {
      this.#sandbox = new Sandbox('language');
      this.#sandbox.addEventListener('ended', () => (this.#sandbox = undefined));
    }
    return this.#sandbox.call(command, ...args).catch(() => undefined);
  }

  async #complete(context: CompletionContext): Promise<CompletionResult | null> {
    const { state, pos, explicit } = context;
    if (!explicit && !context.matchBefore(/[\w$.'"]/)) return null;
    const place = [...this.context(state), pos] as const;
    const info = async ({ label }: Completion): Promise<HTMLElement | null> => {
      const about = await this.#ask('describe', ...place, label);
      return about ? card(about) : null;
    };
    const found = (await this.#ask('complete', ...place)) ?? [];
    const options = found.map(({ type, ...entry }) => ({ ...entry, type: ICONS[type] ?? type, info }));
    // A string, such as an id, may have hyphens.
    const word = found[0]?.type === 'string' ? /[^'"]*$/ : /[\w$]*$/;
    return { from: context.matchBefore(word)?.from ?? pos, options, validFor: /^[\w$]*$/ };
  }

  async #hover(state: EditorState, at: number): Promise<Tooltip | null> {
    const about = await this.#ask('describe', ...this.context(state), at);
    return about ? { pos: about.from, end: about.to, above: true, create: () => ({ dom: card(about) }) } : null;
  }
}
