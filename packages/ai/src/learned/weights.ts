import { InputError } from '@peachgarden/engine';
import type { Catalog, Params, Weights } from '@peachgarden/engine';

const FORMAT = 'peachgarden-weights';
/** Version 2 added the network, and features that start from a guess other than 0, and which count for nothing under version 1. */
const VERSION = 2;
const MAX_MEGABYTES = 8;
/** No training gives a weight near this, and a larger one would only overflow. */
const MAX_WEIGHT = 1000;
const MAX_UNITS = 256;

const messages: Catalog = {
  en: {
    'error.weights.size': 'The weights file is larger than the limit of {limit} MB.',
    'error.weights.syntax': 'The weights file is damaged or cut short: it is not valid JSON.',
    'error.weights.foreign': 'This is not a weights file. Make one with "peachgarden train".',
    'error.weights.newer':
      'The weights file has format {version}, and this version reads up to {supported}. Upgrade peachgarden.',
    'error.weights.field': 'The weights file is damaged: its field "{field}" is missing or wrong.',
    'error.weights.game': 'The weights were trained for {trained}, not for {game}.',
  },
  'zh-CN': {
    'error.weights.size': '权重文件超过了 {limit} MB 的上限。',
    'error.weights.syntax': '权重文件已损坏或不完整：不是有效的 JSON。',
    'error.weights.foreign': '这不是权重文件。请用“peachgarden train”生成。',
    'error.weights.newer': '权重文件的格式为第 {version} 版，当前最高支持第 {supported} 版。请升级 peachgarden。',
    'error.weights.field': '权重文件已损坏：字段“{field}”缺失或有误。',
    'error.weights.game': '这份权重是为 {trained} 训练的，不适用于 {game}。',
  },
};

/** Weights that leave every feature at the game's own guess. */
export function untrained(game: string, sides: Weights['sides']): Weights {
  return { format: FORMAT, version: VERSION, game, training: { seed: 0, games: 0 }, sides, terms: {} };
}

function refusal(cause: string, params?: Params): InputError {
  return new InputError(`error.weights.${cause}`, params, messages);
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function areSides(value: unknown): boolean {
  if (!Array.isArray(value) || !value.every((side) => Array.isArray(side) && side.length > 0)) return false;
  const roles = (value as unknown[][]).flat();
  return roles.every((role) => typeof role === 'string') && new Set(roles).size === roles.length;
}

function damagedNetwork(network: unknown): string | undefined {
  if (!isRecord(network) || !isRecord(network.inputs)) return 'network';
  const { units, inputs } = network;
  if (typeof units !== 'number' || units % 2 !== 0 || units < 2 || units > MAX_UNITS) return 'network.units';
  const line = new RegExp(`^-?\\d{1,5}( -?\\d{1,5}){${2 * units - 1}}$`);
  const wrong = Object.entries(inputs).find(([, weights]) => typeof weights !== 'string' || !line.test(weights));
  return wrong && `network.inputs.${wrong[0].slice(0, 60)}`;
}

function damagedField({ version, game, training, sides, terms, network }: Record<string, unknown>): string | undefined {
  if (version !== 1 && version !== VERSION) return 'version';
  if (typeof game !== 'string' || !/^[a-z0-9-]+$/.test(game)) return 'game';
  if (!isRecord(training) || ![training.seed, training.games].every(Number.isSafeInteger)) return 'training';
  if (!areSides(sides)) return 'sides';
  if (!isRecord(terms)) return 'terms';
  const wrong = Object.entries(terms).find(([, term]) => typeof term !== 'number' || Math.abs(term) > MAX_WEIGHT);
  if (wrong) return `terms.${wrong[0].slice(0, 60)}`;
  return network === undefined ? undefined : damagedNetwork(network);
}

/** Reads the text of a weights file. Throws `InputError` if it is damaged, or is not for a `game` that is given. */
export function parseWeights(text: string, game?: string): Weights {
  if (text.length > MAX_MEGABYTES * 1024 * 1024) throw refusal('size', { limit: MAX_MEGABYTES });
  let data: unknown;
  try {
    // Trimming also takes off a byte order mark.
    data = JSON.parse(text.trim());
  } catch {
    throw refusal('syntax');
  }
  if (!isRecord(data) || data.format !== FORMAT) throw refusal('foreign');
  if (typeof data.version === 'number' && data.version > VERSION) {
    throw refusal('newer', { version: data.version, supported: VERSION });
  }
  const field = damagedField(data);
  if (field) throw refusal('field', { field });
  const weights = data as unknown as Weights;
  if (game !== undefined && weights.game !== game) throw refusal('game', { trained: weights.game.slice(0, 80), game });
  return weights;
}
