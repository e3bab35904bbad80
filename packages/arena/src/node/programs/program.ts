import { Forfeit, Translator, defineOpponent, wordingOf } from '@peachgarden/engine';
import type { Action, Decision, Locale, Opponent, Seating, Strategy } from '@peachgarden/engine';
import { arenaMessages } from '../../messages.js';
import { BotProcess, Misconduct } from './process.js';
import { Worlds } from './worlds.js';
import type { Request } from './worlds.js';

const PROTOCOL = 1;
const MAX_QUOTED = 80;

/** A program to play as an opponent. */
export interface ProgramOptions {
  /** The opponent's id. */
  readonly id: string;
  /** Run by the system's shell, once for each seat of each game. Take it from nobody but the user. */
  readonly command: string;
  /** The language of the reason for a forfeit; English by default. */
  readonly locale?: Locale;
  /** Given each line of the program's standard error, if its `log` setting is on. */
  readonly log?: (line: string) => void;
}

type Settings = { readonly seconds: number; readonly log: boolean };

function parseRequest(line: string): Request {
  try {
    return (JSON.parse(line) ?? {}) as Request;
  } catch {
    return {};
  }
}

class ProgramStrategy implements Strategy {
  readonly #process: BotProcess;
  #eventsSent = 0;

  constructor(
    private readonly options: ProgramOptions,
    private readonly seating: Seating<Settings>,
  ) {
    const { seat, seats, game, settings } = seating;
    const log = (text: string): void =>
      text
        .split(/\r?\n/)
        .filter(Boolean)
        .forEach((line) => options.log?.(line));
    this.#process = new BotProcess(options.command, settings.log ? log : undefined);
    this.#process.send({ type: 'start', protocol: PROTOCOL, game: game.id, seat, seats });
  }

  async choose(decision: Decision): Promise<Action> {
    try {
      return await this.#converse(decision);
    } catch (error) {
      if (!(error instanceof Misconduct)) throw error;
      const translator = new Translator(this.options.locale ?? 'en', arenaMessages);
      throw new Forfeit(translator.text({ key: `arena.forfeit.${error.code}`, params: error.params }));
    }
  }

  close(): void {
    this.#process.stop();
  }

  async #converse(decision: Decision): Promise<Action> {
    const {
      seats,
      settings: { seconds },
    } = this.seating;
    const { actions } = decision;
    const deadline = performance.now() + seconds * 1000;
    const events = decision.events(this.#eventsSent).map(wordingOf);
    const worlds = new Worlds(decision, seats);
    this.#eventsSent += events.length;
    this.#process.send({
      type: 'choose',
      view: decision.view(),
      events,
      actions,
      seed: decision.random.below(2 ** 31),
    });
    for (let line; (line = await this.#process.line(deadline)) !== undefined;) {
      const request = parseRequest(line);
      if (request.type === 'pick') {
        const pick = actions.find((action) => action === request.action);
        if (pick === undefined) throw new Misconduct('illegal', { line: line.slice(0, MAX_QUOTED) });
        return pick;
      }
      const reply = worlds.answer(request);
      if (!reply) throw new Misconduct('garbled', { line: line.slice(0, MAX_QUOTED) });
      this.#process.send(reply);
    }
    throw new Misconduct('slow', { seconds });
  }
}

/**
 * An opponent that is another program, speaking JSON lines on its standard input and output. The command is fixed
 * here and is not a setting, so nothing that merely names opponents (a record, a link, a queued job) can choose one.
 */
export function programOpponent(options: ProgramOptions): Opponent {
  const { id } = options;
  return defineOpponent({
    id,
    text: { en: { name: id, rule: 'An outside program.' }, 'zh-CN': { name: id, rule: '外部程序。' } },
    settings: {
      seconds: {
        type: 'number',
        min: 0.01,
        max: 86_400,
        default: 10,
        text: { en: 'Time for one pick, after which it forfeits', 'zh-CN': '每次选择的时限（秒），超时判负' },
      },
      log: {
        type: 'boolean',
        default: false,
        text: { en: 'Show its standard error', 'zh-CN': '显示它的标准错误输出' },
      },
    },
    create: (seating) => new ProgramStrategy(options, seating),
  });
}
