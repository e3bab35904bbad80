import stringWidth from 'string-width';

const ESCAPE = '\u001b';
const RESET = `${ESCAPE}[0m`;
const CODE = `${ESCAPE}\\[[\\d;]*m`;
const WIDE = '\\u2e80-\\ud7a3\\uff00-\\uffef';
const CODES = new RegExp(CODE, 'g');
const LETTERS = new RegExp(`${CODE}|.`, 'gsu');
/** What a line never breaks inside: a wide character or a word, each with its punctuation, or a run of spaces. */
const WORDS = new RegExp(
  `(?:${CODE}|[（【“])*(?:[${WIDE}]|(?:${CODE}|[^\\s${WIDE}])+)(?:${CODE}|[，。、：；！？）】”])*|\\s+`,
  'gu',
);

/** Measuring takes most of the time of drawing a screen, whose words and lines are mostly those of the last. */
const widths = new Map<string, number>();
const KEPT_WIDTHS = 10_000;

/** How many columns text takes. Colour takes none, and a Chinese character two. */
export function widthOf(text: string): number {
  if (widths.size > KEPT_WIDTHS) widths.clear();
  const width = widths.get(text) ?? stringWidth(text);
  widths.set(text, width);
  return width;
}

/** Text filled with spaces to a width. */
export function pad(text: string, width: number, align: 'left' | 'right' | 'center' = 'left'): string {
  const room = Math.max(0, width - widthOf(text));
  const before = align === 'right' ? room : align === 'center' ? room >> 1 : 0;
  return ' '.repeat(before) + text + ' '.repeat(room - before);
}

/** Text cut to a width, with an ellipsis if anything was lost. */
export function clip(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  let kept = '';
  let used = 0;
  for (const letter of text.match(LETTERS) ?? []) {
    if ((used += widthOf(letter)) >= width)
      return `${kept}${width > 0 ? '…' : ''}${kept.includes(ESCAPE) ? RESET : ''}`;
    kept += letter;
  }
  return kept;
}

/** As `wrap`, with the later lines of indented text set in twice as far. */
export function hang(text: string, width: number): string[] {
  if (widthOf(text) <= width) return [text];
  const indent = /^ {0,4}/.exec(text)?.[0] ?? '';
  return wrap(text.trimStart(), width - 2 * indent.length).map((line, index) => indent.repeat(index ? 2 : 1) + line);
}

/** Breaks text into lines of at most a width, between words where it can. Colours carry over to the next line. */
export function wrap(text: string, width: number): string[] {
  if (widthOf(text) <= width) return [text];
  const lines: string[] = [];
  let [line, codes, gap, used] = ['', '', '', 0];
  const words = (text.match(WORDS) ?? []).flatMap((word) =>
    widthOf(word) > width ? (word.match(LETTERS) ?? []) : word,
  );
  for (const word of words) {
    if (!word.trim()) {
      gap += word;
      continue;
    }
    if (used + widthOf(gap + word) > width) {
      if (used) lines.push(codes ? line + RESET : line);
      [line, gap, used] = [codes, '', 0];
    }
    line += gap + word;
    used += widthOf(gap + word);
    codes += word.match(CODES)?.join('') ?? '';
    gap = '';
  }
  return [...lines, line];
}
