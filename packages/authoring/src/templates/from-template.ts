import { Revision, identifierOf, pluginType, titleOf } from './draft.js';
import type { Draft, Texts } from './draft.js';

/** The tutorial's plugin of each type. Its id is a word that its files use for nothing else. */
const TEMPLATES = {
  card: { id: 'ambush', chinese: '伏击' },
  player: { id: 'veteran', chinese: '老兵' },
  opponent: { id: 'gambler', chinese: '赌徒' },
  game: { id: 'sticks', chinese: '取棍' },
  mode: { id: 'alliance', chinese: '结盟' },
} as const;

/** The tutorial's plugin of a type, and its test, under another name. */
export function fromTemplate(sources: Texts, template: keyof typeof TEMPLATES, id: string): Draft {
  const type = pluginType(template);
  const { id: old, chinese } = TEMPLATES[template];
  const parsed = ['ts', 'test.ts'].map((end) => new Revision(sources, `examples/tutorial/${old}.${end}`));
  const [code = '', test = ''] = parsed.map(({ text }) => text);
  const identifier = identifierOf(id, type, (name) => name !== old && parsed.some((file) => file.mentions(name)[0]));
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
