import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const wash = (colour: string, share: number): string => `color-mix(in srgb, var(${colour}) ${share}%, transparent)`;

/** The editor in the site's own inks, which follow its theme. */
export const look = [
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: 'var(--red)' },
      { tag: [tags.string, tags.regexp], color: 'var(--jade)' },
      { tag: [tags.number, tags.bool, tags.null, tags.typeName], color: 'var(--gold)' },
      { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], color: 'var(--blue)' },
      { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
    ]),
  ),
  EditorView.theme({
    '&': { height: '100%', background: 'var(--raised)' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { fontFamily: 'var(--code)', lineHeight: '1.5' },
    '.cm-content': { caretColor: 'var(--ink)' },
    '.cm-gutters': { background: 'var(--raised)', color: 'var(--muted)', borderColor: 'var(--line)' },
    '.cm-activeLine': { background: wash('--ink', 4) },
    '.cm-tooltip': { border: '1px solid var(--line)', background: 'var(--raised)', boxShadow: 'var(--shadow)' },
    '.cm-tooltip-autocomplete > ul > li[aria-selected]': { background: 'var(--seal)', color: 'var(--on-seal)' },
    '.cm-tooltip-hover': { maxWidth: 'min(560px, 92vw)', maxHeight: '260px', overflow: 'auto' },
    '.cm-tooltip.cm-completionInfo': { maxHeight: '260px', padding: 0, overflow: 'auto' },
    '.docs': { display: 'grid', gap: '6px', padding: '8px 10px', fontSize: '15px', whiteSpace: 'normal' },
    '.docs p': { margin: 0 },
    '.docs code': { font: '12px var(--code)', color: 'var(--muted)', whiteSpace: 'pre-wrap' },
  }),
];
