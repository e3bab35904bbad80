// A card to hold in the hand: its picture, name and rules, 63 by 88 mm at 300 dots an inch.
import { PEACH } from '../../elements/base/icons.js';
import { cardInk, playerInk } from '../../elements/cards/looks.js';
import type { Entry } from '../../site/reference-entries.js';
import type { Words } from '../../text/words.js';

const [WIDTH, HEIGHT, EDGE, PADDING] = [744, 1040, 24, 26];
const [PAPER, INK] = ['#fcf8ec', '#231d17'];
const FONT = "'Iowan Old Style', 'Palatino Linotype', Georgia, 'Noto Serif CJK SC', 'Songti SC', serif";
/** A word, or one Chinese character, with what may not start a line after it. */
const UNBROKEN = /[【（“]*(?:\p{Script=Han}|[^\s\p{Script=Han}【（“]+)[，。、；：！？】）”]*\s*/gu;

type Pen = CanvasRenderingContext2D;

/** A canvas of some size. */
export function newPen(width: number, height: number): Pen {
  return Object.assign(document.createElement('canvas'), { width, height }).getContext('2d') as Pen;
}

/** Fills a canvas with a picture, as the table crops it. Rejects if it is none. */
export async function cover(pen: Pen, src: string): Promise<void> {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  const { width, height } = pen.canvas;
  const scale = Math.max(width / image.width, height / image.height);
  const [across, down] = [image.width * scale, image.height * scale];
  pen.fillStyle = PAPER;
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, (width - across) / 2, (height - down) / 2, across, down);
}

function wrap(pen: Pen, text: string, width: number): string[] {
  const lines = [''];
  for (const word of text.match(UNBROKEN) ?? []) {
    const longer = `${lines.at(-1)}${word}`;
    if (lines.at(-1) && pen.measureText(longer.trimEnd()).width > width) lines.push(word);
    else lines[lines.length - 1] = longer;
  }
  return lines;
}

/** The rules as lines, in the largest type that leaves half of the picture. */
function typeset(pen: Pen, rules: readonly string[], width: number, size = 34): { lines: string[]; leading: number } {
  pen.font = `${size}px ${FONT}`;
  const lines = rules.flatMap((rule) => wrap(pen, rule, width));
  const leading = size * 1.3;
  return size > 16 && lines.length * leading > HEIGHT * 0.4 ? typeset(pen, rules, width, size - 2) : { lines, leading };
}

/** Each of an entry's rules, after its skill's name. */
export function rulesOf(words: Words, { rules }: Entry): string[] {
  return rules.map(({ name, rule }) => (name ? words.say('workshop.skill', { name, rule }) : rule)).filter(Boolean);
}

/** Gives the card as a `data:` URL of a PNG. */
export async function drawPrint(words: Words, entry: Entry): Promise<string> {
  const { content } = words;
  const { type, id, name, facts } = entry;
  const player = type === 'player' ? content.players?.[id] : undefined;
  const info = player ?? content.cards?.[id];
  const pen = newPen(WIDTH, HEIGHT);
  const drawn = (await import('../../art/urls.js')).faceUrl(type, id, info);
  await cover(pen, info?.picture ?? drawn).catch(() => cover(pen, drawn));

  const [left, width] = [EDGE + PADDING, WIDTH - 2 * (EDGE + PADDING)];
  const { lines, leading } = typeset(pen, rulesOf(words, entry).slice(0, 12), width);
  const top = HEIGHT - EDGE - 2 * PADDING - lines.length * leading;
  pen.textBaseline = 'middle';
  pen.fillStyle = PAPER;
  pen.fillRect(0, top, WIDTH, HEIGHT);
  pen.fillStyle = INK;
  lines.forEach((line, index) => pen.fillText(line, left, top + PADDING + (index + 0.5) * leading, width));

  const tone = player ? playerInk(content, id) : cardInk(content, id);
  pen.fillStyle = pen.strokeStyle = tone;
  pen.fillRect(0, top - 92, WIDTH, 92);
  pen.lineWidth = 2 * EDGE;
  pen.strokeRect(0, 0, WIDTH, HEIGHT);
  pen.fillStyle = PAPER;
  pen.font = `bold 58px ${FONT}`;
  pen.fillText(name, left, top - 44, width * 0.64);
  pen.font = `30px ${FONT}`;
  pen.textAlign = 'right';
  pen.fillText(facts.slice(0, 2).join(' · '), left + width, top - 42, width * 0.33);

  Object.assign(pen, { fillStyle: '#b02a1f', strokeStyle: PAPER, lineWidth: 1 });
  for (let point = 0; point < Math.min(player?.hp ?? 0, 10); point++) {
    pen.setTransform(5, 0, 0, 5, EDGE + 14, EDGE + 12 + point * 62);
    pen.fill(new Path2D(PEACH));
    pen.stroke(new Path2D(PEACH));
  }
  return pen.canvas.toDataURL('image/png');
}

/** A page with nine of a card, which fits A4 and Letter. It holds no text of the draft's. */
export function printSheet(png: string): string {
  const card = (index: number): string =>
    `<use href="#card" x="${(index % 3) * 63}" y="${Math.floor(index / 3) * 88}"/>`;
  return `<!doctype html><meta charset="utf-8"><title>Peach Garden</title>
<style>@page { margin: 6mm } body { margin: 0 } svg { display: block; margin: auto }</style>
<svg width="189mm" height="264mm" viewBox="0 0 189 264"><defs><image id="card" width="62.7" height="87.7" href="${png}"/></defs>
${Array.from({ length: 9 }, (_, index) => card(index)).join('')}</svg>
`;
}
