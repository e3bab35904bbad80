import { safeText } from '@peachgarden/engine';
import type { Catalog, Locale } from '@peachgarden/engine';
import { parseHTML } from 'linkedom';
import type { BalanceResult } from '../balance/result.js';
import { intervalChart, useCharts } from './charts.js';
import type { Page } from './charts.js';
import { describeBalance } from './describe.js';
import type { Description, Section } from './describe.js';
import { STYLE } from './style.js';

const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

/** Markup that is safe as it is. Everything else that goes into `html` is text. */
class Markup {
  constructor(readonly source: string) {}
}

type Content = string | Markup | readonly Content[];

function serialise(content: Content): string {
  if (typeof content === 'string') return safeText(content).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
  return content instanceof Markup ? content.source : content.map(serialise).join('');
}

function markup(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(parts.map((part, index) => part + serialise(values[index] ?? '')).join(''));
}

/** The nodes of a chart, as far as they are read here. */
interface Drawn {
  readonly nodeType: number;
  readonly localName: string;
  readonly textContent: string;
  readonly attributes: Iterable<{ readonly name: string; readonly value: string }>;
  readonly childNodes: Iterable<Drawn>;
}

/** Charts are written out here, and not by the DOM library, so that names are escaped in this one way everywhere. */
function drawn(chart: unknown): Markup {
  const { nodeType, localName, textContent, attributes, childNodes } = chart as Drawn;
  if (nodeType !== 1) return markup`${textContent}`;
  const role = localName === 'svg' ? markup` role="img"` : '';
  // Plot labels each group of marks, which is not allowed without a role. The table says the same in words.
  const kept = [...attributes].filter(({ name }) => localName === 'svg' || name !== 'aria-label');
  return markup`<${localName}${role}${kept.map(({ name, value }) => markup` ${name}="${value}"`)}>${[...childNodes].map(drawn)}</${localName}>`;
}

function table({ nameColumn, header, rows }: Section): Markup {
  const align = (column: number): string => (column === nameColumn || column === header.length - 1 ? 'words' : '');
  const body = rows.map(
    ({ cells, onTrial }) =>
      markup`<tr class="${onTrial ? 'trial' : ''}">${cells.map((cell, column) => markup`<td class="${align(column)}">${cell}</td>`)}</tr>\n`,
  );
  const head = header.map((cell, column) => markup`<th scope="col" class="${align(column)}">${cell}</th>`);
  return markup`<div class="wide" tabindex="0"><table><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table></div>`;
}

function section(page: Page, shown: Section, result: BalanceResult, say: Description['say']): Markup {
  const [about = '', ...found] = shown.notes;
  const legend = say(shown.rows.some(({ onTrial }) => onTrial) ? 'legend.trial' : 'legend');
  const uses = shown.kind === 'cards' ? useCharts(page, shown, result, say).map(drawn) : [];
  return markup`<section>
<h2>${shown.title}</h2>
<p class="faint">${about}</p>
${found.map((note) => markup`<p>${note}</p>`)}
<figure><div class="wide" tabindex="0">${drawn(intervalChart(page, shown, say))}</div><figcaption>${legend}</figcaption></figure>
${uses.length ? markup`<figure class="pair">${uses}</figure>` : ''}
<details><summary>${say('figures')}</summary>${table(shown)}</details>
</section>\n`;
}

/** The report as one HTML document, with no script and nothing to fetch. */
export function renderReport(result: BalanceResult, locale: Locale, catalog: Catalog): string {
  const { title, method, notes, verdicts, sections, say } = describeBalance(result, locale, catalog);
  const page = { document: (parseHTML('<!doctype html><html></html>') as unknown as Page).document };
  const { aborted, forfeited } = result.mishaps;
  return markup`<!doctype html>
<html lang="${locale}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${new Markup(STYLE)}</style>
</head>
<body><main>
<h1>${title}</h1>
<p class="faint">${method}</p>
${aborted + forfeited ? markup`<p>${say('left-out', { count: aborted + forfeited })}</p>` : ''}
${verdicts.map(({ placing, headline, detail, lines }) => markup`<div class="verdict ${placing}"><p class="headline">${headline}</p>${[detail, ...lines].map((line) => markup`<p>${line}</p>`)}</div>\n`)}
${notes.map((note) => markup`<p class="faint">${note}</p>\n`)}
${sections.map((shown) => section(page, shown, result, say))}
</main></body>
</html>
`.source;
}
