import * as Plot from '@observablehq/plot';
import type { BalanceResult } from '../balance/result.js';
import type { Description, Row, Section } from './describe.js';

const WIDTH = 820;
const ROW_HEIGHT = 22;
const LABEL_EMS = 13;

/** What gives Plot a document to draw into. The DOM's own types are not in scope here. */
export interface Page {
  readonly document: never;
}

const colourOf = ({ onTrial, effect }: Row): string => `var(--${onTrial ? 'trial' : effect})`;

/** Each row's figure and interval, against a line at par. Shape repeats what colour says. */
export function intervalChart(page: Page, { kind, title, rows, range }: Section, say: Description['say']): unknown {
  const names = new Map(rows.map(({ id, name }) => [id, name]));
  const band = range ? [range] : [];
  // Generals differ in their par, since they held different roles, so their chart shows the distance from it.
  const shift = (row: Row): number => (kind === 'generals' ? row.par : 0);
  const x = (end: keyof Row['figure']) => (row: Row) => row.figure[end] - shift(row);
  const symbol = ({ onTrial, effect }: Row): string =>
    onTrial ? 'diamond' : effect === 'unclear' ? 'circle' : 'square';
  return Plot.plot({
    ...page,
    ariaLabel: title,
    width: WIDTH,
    height: rows.length * ROW_HEIGHT + 56,
    marginLeft: 170,
    marginTop: 44,
    marginBottom: 12,
    style: { fontSize: '13px', fontFamily: 'inherit' },
    x: { axis: 'top', grid: true, nice: true, label: say(`axis.${kind}`), labelAnchor: 'center', labelArrow: 'none' },
    y: { domain: [...names.keys()], axis: null },
    color: { type: 'identity' },
    symbol: { type: 'identity' },
    r: { type: 'identity' },
    marks: [
      Plot.rect(band, {
        x1: ({ low }: { low: number }) => 100 * low,
        x2: ({ high }: { high: number }) => 100 * high,
        fill: 'currentColor',
        fillOpacity: 0.08,
      }),
      Plot.axisY({
        tickFormat: (id: string) => names.get(id),
        tickSize: 0,
        label: null,
        lineWidth: LABEL_EMS,
        textOverflow: 'ellipsis',
      }),
      Plot.ruleX([kind === 'generals' ? 0 : (rows[0]?.par ?? 0)], { strokeOpacity: 0.7 }),
      Plot.ruleY(rows, { y: 'id', x1: x('low'), x2: x('high'), stroke: colourOf, strokeWidth: 2.5 }),
      Plot.dot(rows, {
        y: 'id',
        x: x('value'),
        fill: colourOf,
        symbol,
        r: ({ onTrial }: Row) => (onTrial ? 7 : 5),
        title: ({ cells }: Row) => cells.join(' · '),
      }),
    ],
  });
}

/** How often each card was used, beside what it did to the length of the game. */
export function useCharts(page: Page, { rows }: Section, { cards }: BalanceResult, say: Description['say']): unknown[] {
  const data = cards.map((card, index) => ({ ...card, row: rows[index] as Row }));
  type Datum = (typeof data)[number];
  const names = new Map(rows.map(({ id, name }) => [id, name]));
  const fill = ({ onTrial }: Datum): string => `var(--${onTrial ? 'trial' : 'unclear'})`;
  const chart = (label: string, x: Plot.ScaleOptions, marks: Plot.Markish[]): unknown =>
    Plot.plot({
      ...page,
      ariaLabel: label,
      width: WIDTH / 2,
      height: rows.length * ROW_HEIGHT + 56,
      marginLeft: 150,
      marginTop: 44,
      marginBottom: 12,
      style: { fontSize: '13px', fontFamily: 'inherit' },
      x: { axis: 'top', grid: true, ticks: 4, label, labelAnchor: 'center', labelArrow: 'none', ...x },
      y: { domain: [...names.keys()], type: 'band', axis: null, padding: 0.35 },
      color: { type: 'identity' },
      marks: [
        Plot.axisY({
          tickFormat: (id: string) => names.get(id),
          tickSize: 0,
          label: null,
          lineWidth: LABEL_EMS - 2,
          textOverflow: 'ellipsis',
        }),
        ...marks,
      ],
    });
  return [
    chart(say('axis.used'), { domain: [0, 100] }, [
      Plot.barX(data, { y: 'id', x: ({ used }: Datum) => 100 * used, fill }),
    ]),
    chart(say('axis.turns'), { nice: true }, [
      Plot.ruleX([0], { strokeOpacity: 0.7 }),
      Plot.ruleY(data, {
        y: 'id',
        x1: ({ turns }: Datum) => turns.low,
        x2: ({ turns }: Datum) => turns.high,
        stroke: fill,
        strokeWidth: 2,
      }),
      Plot.dot(data, { y: 'id', x: ({ turns }: Datum) => turns.value, fill, r: 4 }),
    ]),
  ];
}
