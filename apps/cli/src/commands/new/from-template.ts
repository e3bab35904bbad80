import type { PluginType } from '@peachgarden/engine';
import { identifierOf, titleOf } from './draft.js';
import type { Draft } from './draft.js';
import { shippedSources } from './shipped-sources.js';

/** The tutorial's plugin of each type. Its id is a word that its files use for nothing else. */
const TEMPLATES = {
  card: { id: 'ambush', chinese: '伏击' },
  player: { id: 'veteran', chinese: '老兵' },
  opponent: { id: 'gambler', chinese: '赌徒' },
  game: { id: 'sticks', chinese: '取棍' },
} as const;

/** The tutorial's plugin of a type, and its test, under another name. */
export function fromTemplate(type: PluginType, id: string): Draft {
  const { id: old, chinese } = TEMPLATES[type];
  const [code = '', test = ''] = ['ts', 'test.ts'].map((end) => shippedSources()[`examples/tutorial/${old}.${end}`]);
  const identifier = identifierOf(id, type, (code + test).replaceAll(old, ''));
  const words = new RegExp(`(?<=['/])(${old})|(${old})|${titleOf(old)}|${chinese}`, 'g');
  const rename = (text: string): string =>
    id === old ? text : text.replace(words, (_, quoted, bare) => (quoted ? id : bare ? identifier : titleOf(id)));
  return {
    type,
    id,
    identifier,
    entry: `${id}.ts`,
    files: { [`${id}.ts`]: rename(code), [`${id}.test.ts`]: rename(test) },
  };
}
