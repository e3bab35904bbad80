/** The report's whole style sheet. */
export const STYLE = `
:root { color-scheme: light dark; --paper: #faf6ee; --panel: #fffdf8; --ink: #26211c; --faint: #6a6157; --line: #e0d7c6;
  --trial: #b5281c; --helps: #1d6f5c; --hurts: #9a5b00; --unclear: #857c70; }
@media (prefers-color-scheme: dark) {
  :root { --paper: #1b1815; --panel: #25211d; --ink: #eee6d8; --faint: #b0a698; --line: #3d362e;
    --trial: #ff8070; --helps: #62c9ae; --hurts: #e8ac52; --unclear: #968c7f; }
}
body { margin: 0; background: var(--paper); color: var(--ink); font: 16px/1.55 system-ui, 'Noto Sans CJK SC', sans-serif; }
main { max-width: 54rem; margin: 0 auto; padding: 2rem 1rem 4rem; }
h1, h2 { font-family: Georgia, 'Noto Serif CJK SC', serif; line-height: 1.2; }
h1 { margin: 0 0 .5rem; font-size: 2rem; }
h2 { margin: 2.75rem 0 .75rem; padding-top: 1rem; border-top: 1px solid var(--line); }
p { margin: .4rem 0; overflow-wrap: anywhere; }
.faint, figcaption, th { color: var(--faint); }
.verdict { margin: 1.25rem 0; padding: .9rem 1.2rem; background: var(--panel); border: 1px solid var(--line);
  border-left: 6px solid var(--unclear); border-radius: 6px; }
.verdict.above, .verdict.below { border-left-color: var(--trial); }
.verdict.within { border-left-color: var(--helps); }
.headline { font-size: 1.2rem; font-weight: 650; }
figure { margin: 1rem 0; padding: .75rem; background: var(--panel); border: 1px solid var(--line); border-radius: 6px; }
figcaption { margin-top: .4rem; font-size: .85rem; }
.wide { overflow-x: auto; }
.wide > svg { min-width: 620px; }
.pair { display: flex; flex-wrap: wrap; justify-content: center; }
summary { cursor: pointer; }
table { width: 100%; margin-top: .5rem; border-collapse: collapse; font-size: .9rem; font-variant-numeric: tabular-nums; }
th, td { padding: .3rem .5rem; border-bottom: 1px solid var(--line); text-align: right; white-space: nowrap; }
th { font-weight: 500; }
.words { text-align: left; }
tr.trial { color: var(--trial); font-weight: 650; }
`;
