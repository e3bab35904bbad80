import { safeJson, safeText } from '@peachgarden/engine/text';
import type { Param, TextPart, Translator } from '@peachgarden/engine';
import picocolors from 'picocolors';

/** Functions that colour text, or leave it as it is where colour is not wanted. */
export type Colors = ReturnType<typeof picocolors.createColors>;

/** As much of a stream as output needs. */
export interface Sink {
  readonly isTTY?: boolean;
  readonly columns?: number;
  write(text: string): unknown;
}

const SEAT_COLORS = [
  'cyan',
  'yellow',
  'green',
  'magenta',
  'blueBright',
  'cyanBright',
  'yellowBright',
  'greenBright',
] as const;

function wantsColor({ isTTY }: Sink, { NO_COLOR, FORCE_COLOR, TERM }: NodeJS.ProcessEnv): boolean {
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== '0' : Boolean(isTTY) && TERM !== 'dumb';
}

/** One stream, in one language. A `Param` is a message, a plain string, a number or a list of them. */
export class Output {
  readonly colors: Colors;

  constructor(
    private readonly sink: Sink,
    readonly translator: Translator,
  ) {
    this.colors = picocolors.createColors(wantsColor(sink, process.env));
  }

  /** The same stream, with other texts. */
  using(translator: Translator): Output {
    return new Output(this.sink, translator);
  }

  /** Whether a person is watching a screen that can be redrawn. */
  get isTerminal(): boolean {
    return Boolean(this.sink.isTTY) && process.env.TERM !== 'dumb';
  }

  /** The width to lay text out in. */
  get columns(): number {
    return this.sink.columns || 100;
  }

  /** Translated, on one line, safe for a terminal, and without colour. */
  text(param: Param): string {
    return safeText(this.translator.text(param));
  }

  /** As `text`, with seats and cards in colour. */
  styled(param: Param): string {
    return this.translator
      .parts(param)
      .map((part) => this.#paint(part))
      .join('');
  }

  /** Gives text the colour that stands for a seat. */
  seatColor(seat: number, text: string): string {
    return this.colors[SEAT_COLORS[seat % SEAT_COLORS.length] ?? 'cyan'](text);
  }

  /** Prints one line. */
  line(param: Param = ''): void {
    this.write(`${this.styled(param)}\n`);
  }

  /** Prints text whose own line breaks are kept. */
  paragraphs(param: Param): void {
    this.write(`${this.translator.text(param).split(/\r?\n/).map(safeText).join('\n')}\n`);
  }

  /** Prints the one object of a `--json` call. */
  json(value: object): void {
    this.write(`${safeJson(value)}\n`);
  }

  /** Prints text as it is. Build it from `text`, `styled` and `colors` only. */
  write(text: string): void {
    this.sink.write(text);
  }

  #paint({ text, seat, card }: TextPart): string {
    const safe = safeText(text);
    if (seat !== undefined) return this.seatColor(seat, safe);
    if (!card) return safe;
    return this.colors.bold(card.suit === 'heart' || card.suit === 'diamond' ? this.colors.red(safe) : safe);
  }
}
